import { must } from "#kernel/must.ts";

export interface Row {
  what: string;
  measured: string;
  against?: string;
  /** Absent for a figure that is only reported. */
  target?: { words: string; isMet: boolean };
}

/** The value that this share of all lies below. */
export function percentile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    Number.NaN
  );
}

export function print({ what, measured, against, target }: Row): void {
  console.log(`\n${what}\n  measured: ${measured}`);
  if (against) console.log(`  against:  ${against}`);
  if (target) console.log(`  target:   ${target.words}: ${target.isMet ? "met" : "MISSED"}`);
}

/** The round in the middle, by that figure. */
export function medianBy<Round>(rounds: readonly Round[], figure: (round: Round) => number): Round {
  return must(rounds.toSorted((a, b) => figure(a) - figure(b))[Math.floor(rounds.length / 2)]);
}

/** Five rounds that count, after one to warm up. */
export async function inRounds<Round>(round: () => Promise<Round>): Promise<Round[]> {
  const rounds: Round[] = [];
  while (rounds.length <= 5) rounds.push(await round());
  return rounds.slice(1);
}
