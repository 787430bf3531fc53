// Two actions at once must end as they do one after the other, in either order, or as one does with the other refused.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { pick, seededRandom } from "#kernel/random.ts";
import { systemClock } from "#platform/clock.ts";
import { sendTo, serve } from "../support/process.ts";
import { asDriver } from "../support/racer.ts";
import { body, startSite } from "../support/site.ts";
import { keepFirstTasks, mismatchesIn } from "../support/storage.ts";
import { RIVALS } from "./rivals.ts";

/** How often to try every pair. Without it, each thing gets its first pair, and on SQLite one more by chance. */
const PAIRS = Number(process.env.PAIRS ?? 0);
const PROCESSES = Number(process.env.PROCESSES ?? (process.env.TEST_STORE ? 2 : 1));
const ENV = { RATE_LIMIT_SCALE: "10000" };
const MOST_LAG_MS = 20;

/** A site in this process, on the real clock, so that another process can share its store. */
async function startWorld(env = {}) {
  let [behind, people] = [0, 0];
  const clock = { ...systemClock, now: () => Date.now() - behind };
  const site = Object.assign(await startSite({ ...ENV, ...env }, { clock }), { clock });
  await keepFirstTasks({ env: { ...site.storage.env, ...env } });
  const member = async (name) => asDriver(await site.signUp(`${name}${people++}`));
  async function owner(name) {
    const driver = await member(name);
    body(await driver.buy());
    return driver;
  }
  function earlier(ms, work) {
    behind = ms;
    return work().finally(() => {
      behind = 0;
    });
  }
  return {
    site,
    send: sendTo(await site.listen()),
    setUp: async (thing) =>
      RIVALS[thing]({
        site,
        member,
        owner,
        earlier,
        admin: await site.promote(await member("admin"), "admin"),
      }),
  };
}

const perform = (server, [{ token }, method, path, form]) => server.send(method, path, form, token);

/** Sets the thing up anew, and gives how each of the pair was answered and what is to be seen then. */
async function outcomeOf(world, thing, pair, run) {
  const { actions, look } = await world.setUp(thing);
  const replies = await run(pair.map((name) => actions[name]));
  await world.site.server.sweep();
  // A deletion that finds its work done may say either.
  const isMoot = pair[0] === pair[1] && actions[pair[0]][1] === "DELETE";
  const answers = replies.map(({ status }) =>
    status >= 500 ? "failed" : status < 300 || isMoot ? "done" : "refused",
  );
  return { answers, seen: await look() };
}

async function isAllowed(model, thing, pair, outcome) {
  if (outcome.answers.includes("failed")) return false;
  const done = [0, 1].filter((at) => outcome.answers[at] === "done");
  for (const order of [[0, 1], [1, 0], ...(done.length === 1 ? [done] : [])]) {
    const inTurn = await outcomeOf(model, thing, pair, async (actions) => {
      const replies = [{ status: 409 }, { status: 409 }];
      for (const at of order) replies[at] = await perform(model, actions[at]);
      // Nothing is learnt from an action that cannot succeed.
      expect(replies[order[0]].status, `${thing}: ${pair[order[0]]}`).toBeLessThan(300);
      return replies;
    });
    if (isDeepStrictEqual(inTurn, outcome)) return true;
  }
  return false;
}

function pairsOf(names, random) {
  const all = names.flatMap((name, at) => names.slice(at).map((other) => [name, other]));
  if (PAIRS) return range(PAIRS).flatMap(() => all);
  return process.env.TEST_STORE ? [names.slice(0, 2)] : [names.slice(0, 2), pick(all, random)];
}

test(`actions that compete for one thing, at once in ${PROCESSES === 1 ? "one process" : "two"}, end as they would in turn`, {
  timeout: 240_000 + 1_800_000 * PAIRS,
}, async () => {
  const world = await startWorld();
  const model = process.env.TEST_STORE ? await startWorld({ DB_URL: undefined }) : world;
  const servers = [world, PROCESSES === 1 ? world : await serve(world.site.storage, ENV)];
  onTestFinished(() => servers[1].stop?.("SIGKILL"));
  const random = seededRandom(Number(process.env.SEED ?? 1));
  function together(actions) {
    const [side, late, lag] = [random(2), random(3), random(MOST_LAG_MS)];
    return Promise.all(
      actions.map(async (action, at) => {
        if (at === late) await sleep(lag);
        return perform(servers[(side + at) % 2], action);
      }),
    );
  }

  const faults = [];
  for (const thing of Object.keys(RIVALS).filter((name) => name.match(process.env.THING ?? ""))) {
    const pairs = pairsOf(Object.keys((await model.setUp(thing)).actions), random);
    const before = faults.length;
    for (const pair of pairs) {
      const outcome = await outcomeOf(world, thing, pair, together);
      if (!(await isAllowed(model, thing, pair, outcome)))
        faults.push(`${thing}, ${pair.join(" and ")}: ${JSON.stringify(outcome)}`);
    }
    if (PAIRS) console.log([`${pairs.length} pairs for ${thing}`, ...faults.slice(before)].join("\n"));
  }
  expect(faults).toEqual([]);
  expect(await mismatchesIn(world.site.storage)).toEqual([]);
});
