import { Command } from "commander";
import type { Assembly } from "../assembly.ts";
import { withSite } from "./site.ts";

async function check({ services, parts }: Assembly): Promise<void> {
  const { store } = services;
  let faults = 0;
  // All at once, since on a distant database each mostly waits.
  const checks = parts.map(async (part) => {
    for await (const fault of part.check?.(store, services) ?? []) {
      console.log(fault);
      faults++;
    }
  });
  // The store must stay open until the last has ended.
  await Promise.allSettled(checks);
  await Promise.all(checks);
  console.log(
    faults === 0 ? `The books add up in ${store.location}` : `Mismatches in ${store.location}: ${faults}`,
  );
  if (faults > 0) process.exitCode = 1;
}

export function checkCommand(): Command {
  return new Command("check")
    .description("verify ledgers, prizes, trophies, medals, standings, averages, games and pictures")
    .action(() => withSite(check));
}
