import { z } from "zod";
import { choice, date, line, optional } from "#platform/public/contract.ts";
import { KINDS, LIMITS } from "./rules/limits.ts";
import { REASONS } from "./rules/paste.ts";

const title = optional(line().max(LIMITS.title)).describe("Without one, it is named after its first items");
const text = z
  .string()
  .max(LIMITS.text)
  .describe("As it was pasted: an item to a line or a cell, and for words also between commas");

export const newList = z.object({ kind: choice(KINDS), title, text });
export type NewList = z.output<typeof newList>;

export const listEdit = z.object({ title, text: text.optional() });
export type ListEdit = z.output<typeof listEdit>;

export const listsQuery = z.object({ kind: optional(choice(KINDS)) });

const summary = z.object({
  id: z.string(),
  kind: z.enum(KINDS),
  title: z.string(),
  count: z.int(),
  changedAt: date,
});
export type ListSummary = z.output<typeof summary>;

export const summaries = z.object({ items: z.array(summary) });

export const wordList = summary.extend({ items: z.array(z.string()) }).meta({ id: "WordList" });
export type ListView = z.output<typeof wordList>;

export const savedList = summary.extend({
  skipped: z
    .array(z.object({ text: z.string(), reason: z.enum(REASONS) }))
    .describe(`What was left out of the text, up to ${LIMITS.skipped} items`),
});
export type SavedList = z.output<typeof savedList>;
