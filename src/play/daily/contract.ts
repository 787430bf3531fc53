import { z } from "zod";
import { date, optional } from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";

const offer = z.object({
  key: z.string().describe("The same every day"),
  title: z.string(),
  link: z.string().describe("The page where today's is played"),
  unit: z.enum(["points", "milliseconds", "rounds"]).describe("Of its result"),
  membersOnly: z.boolean(),
  hasOneTry: z.boolean().describe("Only the first attempt of the day has a result"),
});
/** A game's part in the daily. */
export type DailyOffer = z.output<typeof offer>;

const game = offer.extend({
  feature: z.string().describe("As the FEATURES setting has it"),
  played: z.boolean().describe("By the caller, with or without a result"),
  result: z.int().nullable(),
  place: z.int().nullable(),
  points: z.int().describe("What that place adds to the caller's total"),
  players: z.int().describe("Those with a result"),
});
export type DailyGame = z.output<typeof game>;

export const dailyQuery = z.object({
  date: optional(z.iso.date("Give the date as 2026-03-11.")).describe("A past day; today by default"),
});

export const dailyReply = z
  .object({
    date: z.string().describe("In the site's time zone, as 2026-03-11"),
    today: z.string(),
    endsAt: date.describe("When today ends"),
    games: z.array(game),
    streak: z.int().describe("The days in a row on which the caller played any, up to today or yesterday"),
    points: z.int(),
    place: z.int().nullable().describe("The caller's, by the points of all games"),
    players: z.int(),
    leaders: z.array(z.object({ user: publicUser, place: z.int(), points: z.int() })),
    days: z
      .array(z.object({ date: z.string(), games: z.array(z.string()) }))
      .describe("What the caller played in that month, and in the six days before it"),
  })
  .meta({ id: "DailyCard" });
export type DailyView = z.output<typeof dailyReply>;
