// A contest's run goes to the server as it is played, so that most of it counts even if the network fails.
import { type HeldInput, sliceInputs, ticksOfRuns } from "#kernel/input-runs.ts";
import { dataOf, sendOnce } from "#platform/public/client.ts";

const PART_TICKS = 240;
/** A request that is to outlast its page must be small. */
const KEEPALIVE_LENGTH = 20_000;

/** Each part begins where the server last said that its own copy ends, so it makes up for any that was lost. */
export class PartSender {
  private ticksReceived = 0;

  constructor(private readonly url: string) {}

  sendIfDue(inputs: readonly HeldInput[]): void {
    if (ticksOfRuns(inputs) - this.ticksReceived >= PART_TICKS) this.send(inputs);
  }

  send(inputs: readonly HeldInput[]): void {
    const from = this.ticksReceived;
    const part = sliceInputs(inputs, from);
    if (part.length === 0) return;
    const body = JSON.stringify({ inputs: part });
    const request = { method: "PUT", url: `${this.url}?from=${from}`, body };
    dataOf<{ ticks: number }>(sendOnce({ ...request, keepalive: body.length < KEEPALIVE_LENGTH })).then(
      ({ ticks }) => {
        this.ticksReceived = Math.max(this.ticksReceived, ticks);
      },
      // The run's end is sent whole, and its player hears then what counted.
      () => {},
    );
  }
}
