import { z } from "zod";
import { choice, date, id, listOf, listQuery, optional, translatable } from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";
import { column, result } from "../contests/contract.ts";
import { SIDES, STATUSES } from "./rules/duel.ts";

const person = publicUser.pick({ id: true, username: true, nickname: true, image: true, guest: true });

export const newDuelBody = z.object({
  format: z.string().max(100).describe("One of GET /api/formats that is not partyOnly"),
  options: optional(z.record(z.string(), z.unknown())),
  opponentId: optional(id).describe("Without it, the first to open the link takes the duel"),
});
export type NewDuel = z.output<typeof newDuelBody>;

export const newDuelReply = z.object({ id, url: z.string().describe("Its page, to send to the opponent") });

const player = z
  .object({
    user: person.nullable().describe("null once the account is deleted"),
    progress: z.enum(["waiting", "playing", "done"]),
    result: result.nullable().describe("While the duel is open, only for that player"),
    link: z.string().nullable().describe("Their game's page. While the duel is open, only for that player"),
  })
  .meta({ id: "DuelPlayer" });
export type DuelPlayer = z.output<typeof player>;

export const duel = z
  .object({
    id,
    link: z.string(),
    url: z.string().describe("The link, to send to someone"),
    status: z.enum(STATUSES).describe("expired: the week passed before both had played"),
    winnerId: id.nullable().describe("null until it is finished, and for a tie"),
    winner: z.enum([...SIDES, "tie"]).nullable(),
    format: z.string(),
    formatTitle: z.string(),
    subject: z.string().nullable().describe("The title of what the options name, such as a quiz"),
    gameText: translatable,
    options: z.record(z.string(), z.unknown()),
    rules: z.string(),
    rulesText: translatable,
    columns: z.array(column),
    challenger: player,
    opponent: player.nullable().describe("null until someone takes the link"),
    side: z.enum(SIDES).nullable().describe("The caller's"),
    mayDecline: z.boolean(),
    mayCancel: z.boolean(),
    rematchId: id.nullable().describe("Only for its players"),
    createdAt: date,
    closesAt: date,
    leftMs: z.int().describe("Until the close, by the server's clock"),
  })
  .meta({ id: "Duel" });
export type DuelView = z.output<typeof duel>;

export const duelsQuery = listQuery(["date"], "desc").extend({ status: optional(choice(["open", "over"])) });
export type DuelsQuery = z.output<typeof duelsQuery>;
export const duelList = listOf(duel);

export const playerParams = z.object({ username: z.string().max(200) });
export const record = z.object({
  user: person,
  wins: z.int().describe("The caller's"),
  losses: z.int(),
  ties: z.int(),
  blocked: z.boolean().describe("The caller has blocked them"),
});
export type DuelRecord = z.output<typeof record>;

export const blockParams = z.object({ userId: id });
export const blocksQuery = listQuery(["date"], "desc", 20);
export const blockList = listOf(z.object({ user: person, date }));
export type BlockList = z.output<typeof blockList>;
