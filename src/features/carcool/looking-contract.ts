import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { choice, id, line, optional, whole } from "#platform/public/contract.ts";
import { car } from "./contract.ts";
import { CATEGORIES } from "./rules/marks.ts";
import { TABLE_ORDERS, WEIGHTS } from "./rules/table.ts";

export const tablePartQuery = z.object({ after: optional(id).describe("The `next` of the part before") });
export const tablePart = z.object({
  rows: z.array(
    z.object({
      id: z.string(),
      brand: z.string(),
      model: z.string(),
      key: z.string().describe("What a search looks in"),
      trims: z.string().optional().describe("A search looks in these too"),
      sortKey: z.string(),
      count: z.int().describe("Of its ratings"),
      sums: z.array(z.int()).describe(`Of its ratings' marks: ${CATEGORIES.join(", ")}`),
    }),
  ),
  next: z.string().nullable(),
});
export type TablePart = z.output<typeof tablePart>;

export const tableQuery = z.object({
  q: optional(line().max(100)),
  brand: optional(line().max(80)),
  minScore: optional(z.coerce.number().min(0).max(100)),
  minCount: optional(whole(0, 1_000_000)),
  weights: optional(z.string().regex(WEIGHTS, msg("Give ten digits from 0 to 5, one for each category."))),
  by: optional(choice(TABLE_ORDERS)),
  sort: optional(choice(["asc", "desc"])),
});

const category = z.enum(CATEGORIES);

export const insights = z.object({
  ratingCount: z.int().describe("How many ratings `splits` is taken from"),
  splits: z
    .array(
      z.object({
        category,
        votes: z.array(z.int()).describe("How many gave 0, 1, and so on"),
        deviation: z.number(),
      }),
    )
    .describe("The most disputed category first. Empty for a car with one rating"),
  trims: z
    .array(z.object({ trim: z.string().nullable(), ratingCount: z.int(), totalScore: z.number() }))
    .describe("The best first. Empty unless the ratings are of several"),
  similar: z.array(z.object({ car, distance: z.number().describe("The usual gap between their marks") })),
});
export type Insights = z.output<typeof insights>;

export const playerParams = z.object({ username: line().max(100) });
const verdict = z.object({ car, own: z.number(), club: z.number() });
export const taste = z.object({
  rated: z.int().describe("The cars that were looked at"),
  shared: z.int().describe("Those of them that others have rated too. The rest is about these"),
  categories: z.array(z.object({ category, own: z.number(), club: z.number() })),
  gap: z.number().describe("How much higher the member's totals are, on average"),
  higher: z.array(verdict),
  lower: z.array(verdict),
});
export type Taste = z.output<typeof taste>;
