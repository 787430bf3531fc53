import { t } from "#platform/public/ui.ts";
import { lengthOf, twistOf } from "../../rules/quick.ts";
import { verdict } from "../../rules/verdict.ts";
import { TWIST_NAMES } from "../../rules/words.ts";
import { symbolName } from "../symbols.tsx";
import type { Table } from "./referee.ts";
import type { Round } from "./use-round.ts";

/** What a screen reader says in place of the lights. A sequence leaves the page when its show ends. */
export function announcement({ phase, result }: Table, step: Round["step"]): string {
  if (!phase)
    return result
      ? `${t(verdict(result))} ${t("{count, plural, one {# round} other {# rounds}}.", { count: result.score })}`
      : "";
  if (phase.name === "waiting") return t("Your duel's code is {code}.", { code: [...phase.code].join(" ") });
  if (phase.name === "countdown") return t("Get ready.");
  const { round, mode } = phase;
  if (phase.name === "show")
    return t("Round {round}: {symbols}.", { round, symbols: phase.sequence.map(symbolName).join(", ") });
  if (step === "sent") return "";
  const twist = twistOf(round, mode);
  const task = t("Repeat {count, plural, one {# symbol} other {# symbols}}.", {
    count: lengthOf(round, mode),
  });
  return twist ? `${t(TWIST_NAMES[twist])} ${task}` : task;
}
