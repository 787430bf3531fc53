import { Command } from "commander";
import type { Assembly } from "../assembly.ts";
import { withSite } from "./site.ts";

/** Tells of each record that contradicts another, and gives how many there were. */
export async function findMismatches(
  { services, parts }: Assembly,
  tell: (mismatch: string) => void,
): Promise<number> {
  let count = 0;
  // All at once, since on a distant database each mostly waits.
  const checks = parts.map(async (part) => {
    for await (const mismatch of part.check?.(services.store, services) ?? []) {
      tell(mismatch);
      count++;
    }
  });
  // The store must stay open until the last has ended.
  await Promise.allSettled(checks);
  await Promise.all(checks);
  return count;
}

async function check(site: Assembly): Promise<void> {
  const [count, { location }] = [await findMismatches(site, console.log), site.services.store];
  console.log(count === 0 ? `The books add up in ${location}` : `Mismatches in ${location}: ${count}`);
  if (count > 0) process.exitCode = 1;
}

export function checkCommand(): Command {
  return new Command("check")
    .description("verify ledgers, prizes, trophies, medals, standings, averages, games and pictures")
    .action(() => withSite(check));
}
