import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { playBot } from "#features/chase/server/bot.ts";
import { range } from "#kernel/numbers.ts";
import { pick, seededRandom } from "#kernel/random.ts";
import { ratingOf } from "./carcool.ts";
import { auditContests, compete, hostEvents, hostParties, untilSettled } from "./crowd-contests.ts";
import { mismatchesIn } from "./storage.ts";

const PASSWORD = "correct horse";
const CAR = "/profile/cars/Pipit%20600";

/** What a player can do. Each gives its kind of write to `write`, which keeps count. */
const ACTS = {
  async move(player) {
    const { call, write, random } = player;
    player.game ??= (await write("game", "POST", "/v1/game", { draw: 1 }))?.id;
    if (!player.game) return;
    const path = `/v1/game/${player.game}`;
    const [{ version }, { moves }] = [await call("GET", path), await call("GET", `${path}/moves`)];
    if (version < 40 && moves.length > 0)
      await write("move", "PUT", path, { ...pick(moves, random), version });
    else {
      await call("POST", `${path}/give-up`);
      player.game = undefined;
    }
  },
  async trade({ call, write, id, shopId, host }) {
    await call("PUT", `/api/admin/users/${id}`, { money: 5000 }, host);
    await call("PUT", `${CAR}/sell`);
    await write("purchase", "POST", `/shop/cars/${shopId}/buy`);
  },
  race: ({ write }) => write("race", "POST", "/races/quick"),
  rate({ write, random }) {
    const form = ratingOf("Mazda", `Type ${random(40)}`, 1 + random(10), { year: 1950 + random(70) });
    return write("rating", "POST", "/api/newrating", form);
  },
  async chase({ call, write }) {
    const { id, seed } = await call("POST", "/chase/games", { difficulty: "easy" });
    await write("chase", "PUT", `/chase/games/${id}`, { inputs: playBot(seed, "easy", 60).inputs });
  },
};
const MIX = [...Object.values(ACTS), ...Array(4).fill(ACTS.move), ...Array(4).fill(compete)];

/** How a write is known again, where that is not by the `id` of its reply. */
const NAMES = {
  move: ({ id, version }) => `${id}/${version}`,
  attempt: ({ gameId }) => gameId,
  seat: ({ party }) => party.id,
};

class Unanswered extends Error {}

/**
 * Players who play everything at once over HTTP, and remember what the server acknowledged and what it left
 * unanswered. `server()` gives the one that is running now, and `host` is an admin's token.
 */
export async function gatherCrowd(server, host, size, seed = 1) {
  const faults = [];

  /** The event and the party that the host has open. */
  const on = {};
  const awaited = new Set();

  function actAs(token) {
    const [acknowledged, unanswered] = [{}, {}];
    async function send(method, path, body, as = token) {
      const reply = await server()
        .send(method, path, body, as)
        .catch(() => ({ status: 503 }));
      if (reply.status === 500) faults.push(`${method} ${path}`);
      if (reply.status >= 500) throw new Unanswered();
      return reply;
    }
    async function write(kind, ...request) {
      unanswered[kind] = (unanswered[kind] ?? 0) + 1;
      awaited.add(kind);
      const { status, body } = await send(...request).finally(() => awaited.delete(kind));
      unanswered[kind]--;
      if (status >= 300) return undefined;
      acknowledged[kind] ??= [];
      acknowledged[kind].push(NAMES[kind]?.(body) ?? body.id);
      return body;
    }
    const call = async (...request) => (await send(...request)).body;
    return { call, write, acknowledged, unanswered, on };
  }

  async function join(at) {
    const form = { username: `player${seed}-${at}`, password: PASSWORD };
    const { token, user } = (await server().send("POST", "/auth/signup", form)).body;
    const player = actAs(token);
    const { items } = await player.call("GET", "/shop/cars/all?size=100");
    const shopId = items.find(({ model }) => model === "Pipit 600").id;
    return { ...player, ...user, host, shopId, random: seededRandom(seed * 1000 + at) };
  }
  const players = await Promise.all(Array.from({ length: size }, (_, at) => join(at)));
  const steward = actAs(host);
  const loops = [
    ...players.map((player) => () => pick(MIX, player.random)(player)),
    () => hostEvents(steward),
    () => hostParties(steward),
  ];

  async function keepAt(act, isOn, restMs) {
    while (isOn()) {
      await act().catch((error) => {
        if (!(error instanceof Unanswered)) throw error;
      });
      await sleep(restMs);
    }
  }

  return {
    /** Routes that answered 500. */
    faults,
    count: (kind) =>
      [...players, steward].reduce((sum, { acknowledged }) => sum + (acknowledged[kind]?.length ?? 0), 0),
    /** Whether a write of that kind has been sent, and not answered yet. */
    isAwaiting: (kind) => awaited.has(kind),
    /** They play for as long as `meanwhile` takes. Without a rest between their acts they take all of a processor. */
    async playDuring(meanwhile, restMs = 0) {
      let isOn = true;
      const playing = Promise.all(loops.map((act) => keepAt(act, () => isOn, restMs)));
      try {
        return await meanwhile();
      } finally {
        isOn = false;
        await playing;
      }
    },
    /** A sentence for each acknowledged write that is lost, and for each kind with more stored than was sent. */
    async audit() {
      await untilSettled(steward);
      const all = [];
      for (const player of players)
        all.push({ ...player, data: await player.call("GET", "/api/user/export") });
      return [...all.flatMap(audit), ...(await auditContests(steward, all))];
    },
  };
}

function audit({ data, acknowledged, unanswered }) {
  const ids = (list) => list.map(({ id }) => id);
  const stored = {
    game: ids(data.solitaireGames.filter(({ contestId }) => !contestId)),
    // A contest's game keeps its history to itself until the close.
    move: data.solitaireGames.flatMap(({ id, contestId, moves, history }) =>
      range(contestId ? moves : history.length).map((at) => `${id}/${at + 1}`),
    ),
    purchase: data.ledger.filter(({ reason }) => reason.startsWith("Bought")),
    race: ids(data.races),
    rating: ids(data.ratings),
    chase: ids(data.chaseGames),
  };
  return Object.entries(stored).flatMap(([kind, all]) => {
    const sure = acknowledged[kind] ?? [];
    const known = new Set(all);
    const lost = kind === "purchase" ? sure.slice(all.length) : sure.filter((id) => !known.has(id));
    const isDoubled =
      all.length > sure.length + (unanswered[kind] ?? 0) ||
      new Set(kind === "purchase" ? all : sure).size < sure.length;
    return [...lost.map((id) => `The ${kind} ${id} is lost`), ...(isDoubled ? [`A ${kind} is doubled`] : [])];
  });
}

/** Uses the link that a new server prints, and gives the admin's token. */
export async function becomeHost(server) {
  while (!server.output().includes("token=")) await server.send("GET", "/healthz");
  const token = server.output().match(/token=([\w-]+)/)[1];
  return (await server.send("POST", "/auth/setup", { token, username: "host", password: PASSWORD })).body
    .token;
}

/** Nothing that the crowd did is lost or doubled, nothing answered 500, and `pitstop check` passes. */
export async function expectSound(storage, crowd) {
  expect(await crowd.audit()).toEqual([]);
  expect(crowd.faults).toEqual([]);
  expect(await mismatchesIn(storage)).toEqual([]);
}
