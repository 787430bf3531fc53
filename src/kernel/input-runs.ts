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

/** The part of a record from one tick up to another, with equal neighbours joined. */
export function sliceInputs<Input extends HeldInput>(
  record: readonly Input[],
  from: number,
  to = Infinity,
): Input[] {
  const slice: Input[] = [];
  let tick = 0;
  for (const input of record) {
    const part: Input = [...input];
    part[0] = Math.min(to, tick + input[0]) - Math.max(from, tick);
    if (part[0] > 0) addInput(slice, part);
    tick += input[0];
  }
  return slice;
}
