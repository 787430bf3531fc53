import { plural } from "#platform/public/ui.ts";
import { verdict } from "../../rules/verdict.ts";
import type { Table } from "./referee.ts";
import type { Round } from "./use-round.ts";

/** What a screen reader says in place of the lights. A sequence leaves the page when its show ends. */
export function announcement({ phase, result }: Table, step: Round["step"]): string {
  if (!phase) return result ? `${verdict(result)} ${plural(result.score, "round")}.` : "";
  if (phase.name === "waiting") return `Your duel's code is ${[...phase.code].join(" ")}.`;
  if (phase.name === "countdown") return "Get ready.";
  if (phase.name === "show") return `Round ${phase.round}: ${phase.sequence.join(", ")}.`;
  return step === "sent" ? "" : `Repeat ${plural(phase.round, "symbol")}.`;
}
