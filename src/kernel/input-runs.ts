/** Controls, and for how many ticks they were held. A list of these is the record of a game. */
export type HeldInput = [ticks: number, ...controls: number[]];

export function ticksOfRuns(runs: readonly Readonly<HeldInput>[]): number {
  return runs.reduce((total, [ticks]) => total + ticks, 0);
}

/** Adds to a record. Equal neighbours are joined, so two records that play alike are the same. */
export function addInput<Input extends HeldInput>(record: Input[], input: Input): void {
  const last = record.at(-1);
  if (last?.every((control, at) => at === 0 || control === input[at])) last[0] += input[0];
  else record.push(input);
}
