import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { seededRandom } from "#kernel/random.ts";
import { becomeHost, expectSound, gatherCrowd } from "../support/crowd.ts";
import { workplace } from "../support/workplace.ts";

const KILLS = Number(process.env.KILLS ?? 4);
const SEED = Number(process.env.SEED ?? 1);
const KINDS = ["move", "purchase", "race", "rating", "chase", "attempt", "close", "round", "points"];
const ENV = { RATE_LIMIT_SCALE: "1000" };
const PATIENCE = { timeout: 120_000, interval: 3 };
const CLOSINGS = ["close", "points"];
const CLOSING_MS = 30;
const LOAD_MS = 400;

test(`${KILLS} kills under a mixed load, with events closing and parties running, lose and double nothing`, {
  timeout: 240_000 + 30_000 * KILLS,
}, async () => {
  const { storage, start } = workplace();
  const random = seededRandom(SEED);
  let server = await start(ENV);
  const crowd = await gatherCrowd(() => server, await becomeHost(server), 8, SEED);
  const isClosing = () => CLOSINGS.some(crowd.isAwaiting);
  let inClosings = 0;

  /** A close takes many transactions, so every fourth kill waits for one to begin. */
  async function killSoon(kill) {
    const [isAimed, before] = [kill % 4 === 0, crowd.count("move")];
    await vi.waitUntil(isAimed ? isClosing : () => crowd.count("move") > before, PATIENCE);
    await sleep(random(isAimed ? CLOSING_MS : LOAD_MS));
    inClosings += Number(isClosing());
    await server.stop("SIGKILL");
  }

  await crowd.playDuring(() => vi.waitUntil(() => KINDS.every(crowd.count), PATIENCE), 100);
  for (let kill = 1; kill <= KILLS; kill++) {
    await crowd.playDuring(() => killSoon(kill));
    expect(server.output()).not.toMatch(/"level":[56]0/);
    server = await start(ENV);
    if (kill % 50 === 0) console.log(`${kill} kills`);
  }
  await expectSound(storage, crowd);
  if (process.env.KILLS)
    console.log(
      `${KILLS} kills, ${inClosings} of them during a close. Acknowledged:`,
      KINDS.map((kind) => `${crowd.count(kind)} ${kind}`).join(", "),
    );
});
