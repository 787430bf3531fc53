// Apart from `sending.ts`, so that only a browser that holds a lap downloads that at every page.
import { RunStore, type UnsentRun } from "#play/public/client.ts";
import type { DriveView, NewDrive } from "../../driving/contract.ts";
import type { InputRun } from "../../rules/driving/lap.ts";

/** A drive that the server has made, for a lap to be sent to. */
export interface ReservedDrive extends DriveView {
  /** When the reply came, by the browser's clock. */
  madeAt: number;
}

export interface UnsentLap extends UnsentRun<InputRun> {
  order: Partial<NewDrive>;
  timeMs: number;
  drivenAt: number;
  /** It was driven on the offline page. It is sent without waiting for its drive to age, and so is not ranked. */
  isUntimed?: true;
  ticket?: ReservedDrive;
}

export const unsentLaps = new RunStore<UnsentLap>("pitstop.racer.lap.");
