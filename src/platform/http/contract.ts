import { z } from "zod";
import { type Message, msg } from "#kernel/messages.ts";
import { cleanLine, cleanParagraphs, isBlank } from "#kernel/text.ts";
import { listLanguages, negotiateLanguage } from "../languages/catalogues.ts";

export { isBlank };

const MAX_PAGE_SIZE = 100;
/** Paging and totals stop here: counting further would hold up every other request. */
export const MAX_LIST_LENGTH = 100_000;

export const errorReply = z
  .object({
    error: z.string().describe("A sentence that a player can act on"),
    code: z.string().describe("Stable, such as solitaire/stale-version"),
    fields: z.record(z.string(), z.string()).optional().describe("A message for each bad field"),
  })
  .meta({ id: "Error" });
export type ErrorReply = z.output<typeof errorReply>;

export const noContent = z.undefined().describe("No content");

export const date = z.string().meta({ format: "date-time" });

/** One line of a user's text, as `cleanLine` leaves it. */
export function line(): z.ZodString {
  return z.string().overwrite(cleanLine);
}

/** Likewise, but its line breaks stay. */
export function paragraphs(): z.ZodString {
  return z.string().overwrite(cleanParagraphs);
}

/** A form sends a field that was left empty as blank text or null. Both mean "not given". */
export function optional<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((input) => (input === null || isBlank(input) ? undefined : input), schema.optional());
}

/** One of some words, in any letter case. */
export function choice<const Word extends string>(words: readonly Word[]) {
  return z.preprocess((input) => {
    const typed = typeof input === "string" ? input.trim().toLowerCase() : undefined;
    return words.find((word) => word.toLowerCase() === typed) ?? input;
  }, z.enum(words));
}

/** A whole number, also as a form sends it: " 12 ". */
export function whole(min: number, max: number, error?: string) {
  const isDigits = (input: unknown): boolean => typeof input === "string" && /^\s*-?\d+\s*$/.test(input);
  return z.preprocess(
    (input) => (isDigits(input) ? Number(input) : input),
    z.int(error).min(min, error).max(max, error),
  );
}

/** Without its offset, a time could mean the server's zone or the sender's. */
export const moment = line()
  .toUpperCase()
  .overwrite((text) =>
    text.replace(/[T ](\d\d:\d\d)(:\d\d)?/, (_, time, seconds = ":00") => `T${time}${seconds}`),
  )
  .pipe(
    z.iso.datetime({
      offset: true,
      error: msg("Give a time with its zone, such as 2026-03-13T18:00:00Z or 2026-03-13T19:00:00+01:00."),
    }),
  );

/** One of the site's languages, in any letter case. `de-AT` means `de`. */
export const language = line()
  .max(35)
  .overwrite((tag) => (/^[\w-]+$/.test(tag) && negotiateLanguage(tag.replace("_", "-"))) || tag)
  .refine((tag) => listLanguages().includes(tag), msg("The site does not have that language."))
  .describe("A language tag: en, de, es, fr or pt-BR");

const message: z.ZodType<Message> = z
  .object({
    id: z.string(),
    get values() {
      return z
        .record(z.string(), z.union([z.string(), z.number(), z.boolean(), message]).nullish())
        .optional();
    },
  })
  .meta({ id: "Message" });

/** For a reply that a whole room gets, whatever their languages. */
export const translatable = z.union([z.string(), message]).meta({
  id: "Translatable",
  description: "English in ICU syntax, with its values. The pages translate it",
});

export const id = line().max(100);
export const idParams = z.object({ id });

/** The query of a list that can be sorted by `fields`, the first of them by default. */
export function listQuery<const By extends string>(
  fields: readonly [By, ...By[]],
  sort: "asc" | "desc",
  usualSize = 10,
) {
  return z.object({
    page: optional(whole(1, MAX_LIST_LENGTH)).transform((page) => page ?? 1),
    size: optional(whole(1, MAX_PAGE_SIZE)).transform((size) => size ?? usualSize),
    sort: optional(choice(["asc", "desc"])).transform((given) => given ?? sort),
    by: optional(choice(fields)).transform((by) => by ?? fields[0]),
  });
}

export interface ListQuery<By extends string> {
  page: number;
  size: number;
  sort: "asc" | "desc";
  by: By;
}

export interface List<Item> {
  items: Item[];
  page: number;
  size: number;
  total: number;
}

export function listOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), page: z.int(), size: z.int(), total: z.int() });
}
