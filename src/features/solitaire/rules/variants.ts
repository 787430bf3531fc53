import type { Random } from "#kernel/random.ts";
import { shuffleAndDeal } from "./deal.ts";
import { freecell } from "./freecell/variant.ts";
import { klondike } from "./klondike/variant.ts";
import { spider } from "./spider/variant.ts";
import type { State } from "./state.ts";
import type { Options, Variant } from "./variant.ts";

export const VARIANT_IDS = ["klondike", "freecell", "spider"] as const;
export type VariantId = (typeof VARIANT_IDS)[number];

export const VARIANTS: Record<VariantId, Variant> = { klondike, freecell, spider };

/** A saved state with the rules that it belongs to. */
export function readState(saved: { variant: VariantId; state: string }): { rules: Variant; state: State } {
  const rules = VARIANTS[saved.variant];
  return { rules, state: rules.decode(saved.state) };
}

export function randomState(rules: Variant, options: Options, random: Random): State {
  return rules.layOut(shuffleAndDeal(rules.deck(options), rules.layout.pileSizes, random), options);
}

/** Every win of FreeCell scores the same. */
export function isDecidedByTime(variant: VariantId): boolean {
  return variant === "freecell";
}
