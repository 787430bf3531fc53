import { z } from "zod";
import { choice, date, id, listOf, listQuery, optional } from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";

export const PERIODS = ["all", "month", "week", "day"] as const;
export type Period = (typeof PERIODS)[number];

export const board = z
  .object({
    id: z.string(),
    game: z.string(),
    title: z.string(),
    play: z.string().describe("The page where one gets onto this board"),
    membersOnly: z.boolean(),
    columns: z
      .array(z.object({ key: z.string(), label: z.string(), kind: z.enum(["number", "seconds", "text"]) }))
      .describe("The fields that this board's entries have besides the common ones"),
    decidedBy: z
      .string()
      .optional()
      .describe("Where all entries score the same: the key of the column that orders them"),
  })
  .meta({ id: "Board" });
export type Board = z.output<typeof board>;

export const boardsReply = z.object({ boards: z.array(board) });

const entry = z
  .looseObject({
    id: z.string().describe("Within its board"),
    place: z.int().describe("Equal results share one: 1, 2, 2, 4"),
    rank: z.int().describe("The same as place"),
    position: z
      .int()
      .describe("Its line in the table: 1, 2, 3, 4. Of equal results, the earlier comes first"),
    user: publicUser,
    score: z.int(),
    date,
    link: z.string().describe("The page where the game can be watched"),
  })
  .meta({ id: "BoardEntry" });
export type RankedEntry = z.output<typeof entry>;

export const placesReply = z.object({ places: z.array(z.object({ board, entry })) });
export type Places = z.output<typeof placesReply>;

const periodQuery = z.object({ period: optional(choice(PERIODS)) });
const groupQuery = z.object({
  groupId: optional(id).describe("One of the caller's groups: only its people, placed among themselves"),
});

export const standingsQuery = periodQuery.extend(groupQuery.shape);

export const standings = z
  .object({
    top: z.array(entry),
    me: entry
      .extend({ above: z.array(entry), below: z.array(entry) })
      .nullable()
      .describe("The caller's best entry, with two neighbours on each side"),
  })
  .meta({ id: "Standings" });
export type Standings = z.output<typeof standings>;

function withDay(typed: unknown): unknown {
  return typeof typed === "string" ? typed.trim().replace(/^\d{4}-\d\d$/, "$&-01") : typed;
}

/** Names one of a board's tables. */
export const tableQuery = periodQuery.extend({
  date: optional(
    z.preprocess(withDay, z.iso.date("Give the date as 2026-03-11, or a month as 2026-03.")),
  ).describe("A day in the period; today by default"),
});
export type TableQuery = z.output<typeof tableQuery>;

export const fileQuery = tableQuery.extend(groupQuery.shape);
export const entriesQuery = listQuery(["place"], "asc").extend(fileQuery.shape);
export type EntriesQuery = z.output<typeof entriesQuery>;

export const entryList = listOf(entry);
