import { z } from "zod";
import { id, type SocketRequests } from "#platform/public/contract.ts";

export const room = z
  .object({
    id: z.string(),
    game: z.string().describe("For a party's round, the format's id"),
    rulesVersion: z.int(),
    status: z.enum(["open", "paused", "ended", "void"]),
    restarts: z.int().describe("How often a party's round has started again, since its process died"),
    contestId: z.string().nullable(),
    setup: z.unknown(),
    seats: z.array(
      z.object({
        userId: z.string().optional().describe("Absent for a bot"),
        name: z.string().describe("Empty for someone who has gone"),
      }),
    ),
    seat: z.int().nullable().describe("The caller's, counted from 0"),
    showsOnlyTop: z.boolean().describe("No place below the fifth is to be shown, but one's own"),
  })
  .meta({ id: "LiveRoom" });
export type RoomView = z.output<typeof room>;

export const replay = room
  .extend({
    ticks: z.int(),
    outcome: z.unknown(),
    inputs: z.array(z.string()).describe("For each seat, its record in base64"),
  })
  .meta({ id: "LiveReplay" });
export type ReplayView = z.output<typeof replay>;

export const requests = {
  "live:join": {
    admitsOutsiders: true,
    input: z.object({ roomId: id }),
    reply: z.object({ room, driver: z.int().describe("The number by which snapshots name this connection") }),
  },
} as const satisfies SocketRequests;
export type LiveRequests = typeof requests;

export interface LiveNews {
  /** The difference from the one before on this connection. */
  "live:snapshot": Uint8Array;
  "live:changed": RoomView;
  /** An input was refused, or the viewer may stay no longer. */
  "live:refused": { error: string; code: string };
}
