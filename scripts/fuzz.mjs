// Runs the fuzz tests on new seeds, with more cases than `npm test` has time for. `npm run fuzz -- 20` takes 20 seeds.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";

const rounds = Number(process.argv[2] ?? 5);
const { FUZZ_RUNS = "200" } = process.env;
const COMMAND = "npx vitest run fuzz";

if (!Number.isInteger(rounds) || rounds < 1) {
  console.error("The number of seeds must be a whole number, 1 or more.");
  process.exit(1);
}

for (let round = 1; round <= rounds; round++) {
  const SEED = String(randomInt(2 ** 31));
  console.log(`Seed ${round} of ${rounds}: ${SEED}`);
  const env = { ...process.env, SEED, FUZZ_RUNS, ALL_TESTS: "1" };
  if (spawnSync(COMMAND, { shell: true, stdio: "inherit", env }).status !== 0) {
    console.error(`Failed. To repeat it: ALL_TESTS=1 SEED=${SEED} FUZZ_RUNS=${FUZZ_RUNS} ${COMMAND}`);
    process.exit(1);
  }
}
