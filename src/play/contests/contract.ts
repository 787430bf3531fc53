import { z } from "zod";
import {
  choice,
  id,
  idParams,
  listOf,
  listQuery,
  optional,
  type SocketRequests,
} from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";

export const column = z
  .object({ key: z.string(), label: z.string(), kind: z.enum(["number", "seconds", "milliseconds"]) })
  .meta({ id: "ResultColumn" });
export type Column = z.output<typeof column>;

const formatView = z
  .object({
    id: z.string(),
    feature: z.string(),
    title: z.string(),
    card: z
      .object({
        line: z.string().describe("What players do, in one short sentence"),
        kind: z.enum(["knowing", "drawing", "writing", "guessing", "reflexes", "patience"]),
        fewestPlayers: z.int().optional().describe("Where a party's round needs more than one"),
      })
      .optional()
      .describe("What a host reads when choosing a game"),
    plugin: z
      .object({
        url: z.string().describe("The folder of its files for the browser. It changes whenever they do"),
        picture: z.string().optional(),
        briefing: z.array(z.object({ text: z.string(), picture: z.string().optional() })),
      })
      .optional()
      .describe("Where the game is a plug-in. Pictures are addresses"),
    pausable: z.boolean().describe("The host can pause a party's round of it"),
    options: z.record(z.string(), z.unknown()).describe("A JSON Schema. Every option has a default"),
    columns: z.array(column).describe("The fields of a result"),
    partySeconds: z.int().describe("The usual length of a party's round"),
    partyPlayers: z.int().describe("The most players that a party's round of it holds"),
    partyOnly: z.boolean().describe("It cannot be played in an event"),
    selfTimed: z.boolean().describe("The game ends a party's round, whatever its seconds"),
  })
  .meta({ id: "Format" });
export type FormatView = z.output<typeof formatView>;
export const formatsQuery = listQuery(["position"], "asc", 100);
export const formatList = listOf(formatView);

export const result = z
  .record(z.string(), z.number())
  .describe("Has the fields that the format's columns name");

export const attemptReply = z.object({
  gameId: z.string(),
  link: z.string().describe("The page where it is played"),
});
export type AttemptReply = z.output<typeof attemptReply>;

export const standingsQuery = listQuery(["place"], "asc").extend({
  around: optional(choice(["me"])).describe("In place of page: the page that holds the caller"),
});
export type StandingsQuery = z.output<typeof standingsQuery>;

export const standingRow = z
  .object({
    place: z.int().describe("Equal results share one: 1, 2, 2, 4"),
    user: publicUser.pick({ id: true, username: true, nickname: true, image: true }),
    result: result.describe("Of the best attempt"),
    attempts: z.int(),
    link: z.string().nullable().describe("The best attempt's page. Until the close, only for its own player"),
    playing: z.boolean().describe("An attempt is in progress"),
    scored: z.boolean().describe("false for a result of nothing, which wins nothing"),
  })
  .meta({ id: "Standing" });
export type StandingRow = z.output<typeof standingRow>;
export const standingList = listOf(standingRow);

export const contestView = z
  .object({
    id,
    title: z.string().describe("A party's round is named in the caller's language"),
    link: z.string().describe("The page of the event, duel or party that it belongs to"),
    live: z.boolean().describe("Everyone plays at once, as in a party's round"),
    duel: z.boolean().describe("It is between two players"),
    leftMs: z.int().describe("Until the close, by the server's clock"),
    paused: z.boolean().describe("Its clock stands still. A match says this itself"),
    settled: z.boolean().describe("Every attempt has ended, and can be watched"),
    players: z.int(),
    place: z.int().nullable().describe("The caller's, once somebody has scored"),
  })
  .meta({ id: "Contest" });
export type ContestView = z.output<typeof contestView>;

export const requests = {
  "contest:watch": { access: "session", input: idParams, reply: z.object({}) },
} satisfies SocketRequests;
export type ContestRequests = typeof requests;

/** What the server sends to the sockets that watch a contest. */
export interface ContestNews {
  "contest:changed": { id: string };
}
