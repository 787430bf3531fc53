// The day's sequence: the same for everyone, and one try each.

import { randomInt } from "node:crypto";
import { msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import type { Transaction } from "#platform/public/store.ts";
import { type DailyRule, resultsOnBoard } from "#play/public/server.ts";
import { PAGES } from "../pages.ts";
import { TUNING } from "../rules/game.ts";
import { SETS, type SetName } from "../rules/symbols.ts";
import { boardOf, dailyScripts } from "./collections.ts";

export const daily: DailyRule = {
  key: "sequence",
  title: msg("The sequence"),
  link: `${PAGES.intro}?daily`,
  unit: "rounds",
  membersOnly: true,
  hasOneTry: true,
  results: resultsOnBoard(boardOf("daily")),
};

/** Which symbol each round adds, as a digit. */
export function drawScript(set: SetName): string {
  return range(TUNING.endlessRounds)
    .map(() => randomInt(SETS[set].length))
    .join("");
}

/** Two first games at once write the same document, so one of them begins again and finds the other's script. */
export async function scriptOfDay(tx: Transaction, day: string): Promise<string> {
  const drawn = await tx.get(dailyScripts, day);
  if (drawn) return drawn.script;
  const script = drawScript("classic");
  await tx.put(dailyScripts, { id: day, script });
  return script;
}
