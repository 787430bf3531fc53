/** How long a record of inputs lasts. Each run begins with its number of ticks. */
export function ticksOfRuns(runs: readonly (readonly [ticks: number, ...controls: number[]])[]): number {
  return runs.reduce((total, [ticks]) => total + ticks, 0);
}
