import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Bench } from "../processes.ts";
import { fillStore } from "../scale/fill.ts";

/** Gives a fresh copy of a filled store at each call. */
export type Stores = () => { DATA_DIR: string };

/** Fills the store once. With `BENCH_STORES`, it is kept in that folder for later runs. */
export async function storesOf({ newStore }: Pick<Bench, "newStore">, players: number): Promise<Stores> {
  const original = join(process.env.BENCH_STORES ?? newStore().DATA_DIR, `${players}-players`);
  if (!existsSync(original)) {
    const DATA_DIR = `${original}.partial`;
    rmSync(DATA_DIR, { recursive: true, force: true });
    mkdirSync(DATA_DIR, { recursive: true });
    await fillStore({ DATA_DIR }, players);
    renameSync(DATA_DIR, original);
  }
  return () => {
    const env = newStore();
    cpSync(original, env.DATA_DIR, { recursive: true });
    return env;
  };
}
