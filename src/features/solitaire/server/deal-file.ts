// The deals that `pitstop solve` reads.
import { z } from "zod";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { parseInput, Refusal } from "#platform/public/http.ts";
import { newGameBody } from "../contract.ts";
import { LAST_DEAL_NUMBER, layOut, numberedDeal } from "../rules/freecell/deal.ts";
import { freecell } from "../rules/freecell/variant.ts";
import { VARIANTS, type VariantId } from "../rules/variants.ts";

const named = z.looseObject({ id: z.union([z.string(), z.number()]).nullish() });

/** What a file of many thousands holds. The whole schema is slow, since it tries each kind of deal in turn. */
const numbered = named
  .extend({ variant: z.literal("freecell"), deal: z.int().min(1).max(LAST_DEAL_NUMBER) })
  .strict();

export interface FiledDeal {
  id?: string | number | null;
  variant: VariantId;
  state: string;
}

function numberedAs(id: FiledDeal["id"], deal: number): FiledDeal {
  return { id, variant: "freecell", state: freecell.encode(layOut(numberedDeal(deal))) };
}

/** As a new game's body, except that `piles` and `stock` may stand beside the rest. */
function readDeal(value: unknown): Result<FiledDeal, string> {
  const { data } = numbered.safeParse(value);
  if (data) return ok(numberedAs(data.id, data.deal));
  try {
    const { id, piles, stock, ...rest } = parseInput(named, value);
    const { variant, options, deal } = parseInput(
      newGameBody,
      piles ? { ...rest, deal: { piles, stock } } : rest,
    );
    if (typeof deal === "string")
      return refuse("It needs piles and a stock, or in FreeCell the number of a deal.");
    if (typeof deal === "number") return ok(numberedAs(id, deal));
    const rules = VARIANTS[variant];
    return ok({ id, variant, state: rules.encode(rules.layOut(deal, options)) });
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.message);
    throw error;
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readDealLine(line: string): Result<FiledDeal, string> {
  if (!line.startsWith("{"))
    return refuse(
      "It is not a JSON object. The file must be UTF-8, with one deal a line or one array of them.",
    );
  const value = parse(line);
  return value === undefined ? refuse("It is not valid JSON.") : readDeal(value);
}

export interface ListedDeal {
  /** Of its line, or its place in the array, from 1. */
  number: number;
  where: string;
  read(): Result<FiledDeal, string>;
}

export function entriesOf(content: string): ListedDeal[] {
  const whole = parse(content);
  if (Array.isArray(whole))
    return whole.map((value, at) => ({
      number: at + 1,
      where: `deal ${at + 1}`,
      read: () => readDeal(value),
    }));
  return content
    .split(/\r\n|\r|\n/)
    .flatMap((line, at) =>
      line.trim() ? { number: at + 1, where: `line ${at + 1}`, read: () => readDealLine(line.trim()) } : [],
    );
}
