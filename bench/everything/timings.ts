import { percentile } from "../report.ts";

/** In milliseconds. */
export interface Timing {
  cpu: number;
  wall: number;
  /** Such as the reads that it made. */
  note?: string;
}

/** What one site gave for one kind of work. */
export interface Timings {
  samples: Map<string, Timing[]>;
  /** Everything that should have samples, with the last reason that it got none. */
  expected: Map<string, string>;
}

export function expecting(names: readonly string[]): Timings {
  return { samples: new Map(), expected: new Map(names.map((name) => [name, "no input is known"])) };
}

export function record({ samples }: Timings, name: string, timing: Timing): void {
  samples.set(name, [...(samples.get(name) ?? []), timing]);
}

/** The lower quartile, since compiling and collecting garbage only ever add to a sample. */
export function typical({ samples }: Timings, name: string): Timing | undefined {
  const all = samples.get(name) ?? [];
  const low = (of: "cpu" | "wall"): number =>
    percentile(
      all.map((timing) => timing[of]),
      0.25,
    );
  return all.length > 0 ? { cpu: low("cpu"), wall: low("wall"), note: all.at(-1)?.note } : undefined;
}

export function uncalled({ samples, expected }: Timings): string[] {
  return [...expected].filter(([name]) => !samples.has(name)).map(([name, reason]) => `${name}: ${reason}`);
}

/** Gives a function that tells what this process has used since. */
export function stopwatch(): () => Timing {
  const [usage, from] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return { cpu: (user + system) / 1000, wall: performance.now() - from };
  };
}
