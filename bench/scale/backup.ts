import { join } from "node:path";
import { type Bench, runCommand } from "../processes.ts";
import type { Row } from "../report.ts";
import { fillStore } from "./fill.ts";

const PLAYERS = 100_000;
const COMMANDS = ["backup", "restore"] as const;

type Peaks = Record<(typeof COMMANDS)[number], number>;

async function peaksWith({ newStore }: Bench, players: number): Promise<Peaks> {
  const env = newStore();
  await fillStore(env, players);
  const file = join(env.DATA_DIR, "site.backup");
  return { backup: runCommand(env, ["backup", file]), restore: runCommand(newStore(), ["restore", file]) };
}

export async function measureBackup(bench: Bench): Promise<Row[]> {
  const [tenth, full] = [await peaksWith(bench, PLAYERS / 10), await peaksWith(bench, PLAYERS)];
  return COMMANDS.map((command) => {
    const ratio = full[command] / tenth[command];
    return {
      what: `The peak memory of pitstop ${command}, with 100,000 players and 1,000,000 games`,
      measured: `${full[command].toFixed(0)} MB: ${ratio.toFixed(2)} times`,
      against: `${tenth[command].toFixed(0)} MB with a tenth of the data`,
      target: { words: "at most 1.5 times", isMet: ratio <= 1.5 },
    };
  });
}
