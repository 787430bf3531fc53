import { type Claim, type Proved, proveRun } from "#play/public/tasks.ts";
import { type ClassicOutcome, classicSimulation, type Setup } from "./rules/classic/replay.ts";
import { type SurvivalSetup, survivalSimulation } from "./rules/survival/replay.ts";
import type { Summary } from "./rules/survival/summary.ts";

export type AnySetup = (Setup & { mode?: undefined }) | (SurvivalSetup & { mode: "survival" });
export type AnyOutcome = ClassicOutcome | Summary;

export function prove({ setup, ...claim }: Claim<AnySetup>): Proved<AnyOutcome> {
  return setup.mode === "survival"
    ? proveRun(survivalSimulation(setup), { ...claim, setup })
    : proveRun(classicSimulation(setup), { ...claim, setup });
}
