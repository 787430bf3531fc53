import { type ResumableRun, RunStore } from "#play/public/client.ts";
import type { InputRun } from "../../rules/driving/inputs.ts";

/** The Quick Races that were started in this browser, as far as they have been driven. No other browser can drive one. */
export const openRaces = new RunStore<ResumableRun<InputRun>>("pitstop.racer.race.");
