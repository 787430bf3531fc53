import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { date, id, type SocketRequests, schemaError } from "#platform/public/contract.ts";
import { ATTACHMENTS_AT_ONCE } from "./limits.ts";

const step = z.int().min(0).describe("The step that this is meant for");

export const stepBody = z.object({ step });
export const actionBody = stepBody.extend({ action: z.string().max(100), value: z.unknown().optional() });
export type ActionForm = z.output<typeof actionBody>;

const standing = z.object({ score: z.int(), place: z.int() });

export const match = z
  .object({
    id: z.string(),
    game: z.string().describe("The format's id"),
    phase: z.string(),
    step: z.int().describe("Counts the phases, from 0"),
    revision: z
      .int()
      .describe("Rises with every change that is not a player's act. Keep the view with the highest"),
    endsAt: date.nullable().describe("null while it is paused or waits for the host"),
    leftMs: z.int().nullable().describe("Of the phase, also while it is paused"),
    lengthMs: z.int().nullable().describe("Of the whole phase"),
    paused: z.boolean(),
    ended: z.boolean(),
    failed: z.boolean().describe("The game had a fault, which ends its match with no points"),
    view: z.unknown().describe("What the game shows this viewer"),
    selfPaced: z.boolean(),
    contestId: z.string(),
    isHost: z.boolean(),
    isPlayer: z.boolean(),
    done: z.boolean().describe("The caller has acted in this phase"),
    players: z.int(),
    leaders: z
      .array(standing.extend({ userId: z.string(), nickname: z.string() }))
      .describe("The first five who have scored"),
    me: standing.nullable().describe("null for those who do not play, and in an event until it has closed"),
    names: z
      .record(z.string(), z.string())
      .describe("The nicknames of the players whom the view names by id"),
  })
  .meta({ id: "Match" });
export type MatchView = z.output<typeof match>;

export const attachmentsQuery = z.object({
  keys: z
    .string()
    .max(2000)
    .refine(
      (keys) => keys.split(",").length <= ATTACHMENTS_AT_ONCE,
      schemaError(msg("Ask for at most {limit} at once.", { limit: ATTACHMENTS_AT_ONCE })),
    )
    .optional()
    .describe("Parted by commas"),
});

export const attachments = z.object({
  items: z.record(z.string(), z.unknown()).describe("By key. One that the caller may not have is left out"),
});

export const report = z
  .object({
    title: z.string(),
    questions: z.array(
      z.object({
        text: z.string(),
        asked: z.int().describe("How many players it was put to"),
        answered: z.int(),
        right: z.int().nullable().describe("null where there is no right answer"),
      }),
    ),
    hardest: z.array(z.int()).describe("Indexes into questions, the hardest first"),
    players: z.array(
      z.object({
        userId: z.string(),
        name: z.string(),
        score: z.int(),
        right: z.int(),
        answers: z.array(
          z.object({ text: z.string(), correct: z.boolean().nullable(), points: z.int() }).nullable(),
        ),
      }),
    ),
  })
  .meta({ id: "MatchReport" });
export type Report = z.output<typeof report>;

export const requests = {
  "match:watch": { admitsOutsiders: true, input: z.object({ matchId: id }), reply: match },
  "match:act": { access: "session", input: actionBody.extend({ matchId: id }), reply: match },
} as const satisfies SocketRequests;
export type MatchRequests = typeof requests;

export interface MatchNews {
  "match:changed": MatchView;
  /** To the host and the screen: how many players are done with that step, and how many it is meant for. */
  "match:acted": { id: string; step: number; done: number; of: number };
}
