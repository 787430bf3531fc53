// The crowd's events and parties. Their host asks the server how things stand, so a lost reply does not stop it.
import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";
import { sum } from "#kernel/numbers.ts";
import { HOUR } from "#platform/clock.ts";

const PRIZES = [300, 200, 100];
const ROUNDS = 3;
const GLANCE_MS = 100;
const MOST_GLANCES = 100;

const glances = new Map();

/** Once it has winners. In a deal whose aces all lie face down nobody scores, so it ends after a while without them. */
function isRipe(id, standings) {
  glances.set(id, (glances.get(id) ?? 0) + 1);
  return glances.get(id) > MOST_GLANCES || standings.filter(({ scored }) => scored).length >= 2;
}

/** Holds one event after another. */
export async function hostEvents({ call, write, on }) {
  const form = { title: "Cup", format: "solitaire", prizes: PRIZES, closesAt: new Date(Date.now() + HOUR) };
  on.event ??=
    (await call("GET", "/api/events?status=open")).items[0] ??
    (await write("event", "POST", "/api/events", form));
  const path = `/api/events/${on.event.id}`;
  if (!isRipe(on.event.id, (await call("GET", `${path}/standings`)).items)) return sleep(GLANCE_MS);
  on.event = undefined;
  await write("close", "POST", `${path}/close`);
}

/** Likewise with parties and their rounds. */
export async function hostParties({ call, write, on }) {
  on.party ??=
    (await call("GET", "/api/parties")).items.find(({ status }) => status !== "ended") ??
    (await write("party", "POST", "/api/parties", {}));
  const path = `/api/parties/${on.party.id}`;
  const { rounds } = await call("GET", path);
  on.round = rounds.find(({ status }) => status === "running");
  if (on.round) {
    if (!isRipe(on.round.id, on.round.standings)) return sleep(GLANCE_MS);
    await write("points", "POST", `${path}/rounds/current/end`);
  } else if (rounds.length < ROUNDS) await write("round", "POST", `${path}/rounds`, { format: "solitaire" });
  else {
    on.party = undefined;
    await call("POST", `${path}/end`);
  }
}

async function enter({ write, acknowledged, on: { event, party, round } }) {
  if (party && !acknowledged.seat?.includes(party.id))
    await write("seat", "POST", "/api/parties/join", { code: party.code });
  const isRoundOn = party && round && Date.parse(round.startsAt) <= Date.now();
  if (isRoundOn) return write("attempt", "POST", `/api/parties/${party.id}/rounds/current/attempt`);
  return event && write("attempt", "POST", `/api/events/${event.id}/attempts`);
}

/** Draws until a card can go on the stacks, in the party's round if one is on, or else in the event. */
export async function compete(player) {
  const { call, write } = player;
  const { gameId } = (await enter(player)) ?? {};
  for (let left = gameId ? 12 : 0; left > 0; left--) {
    const { moves = [] } = await call("GET", `/v1/game/${gameId}/moves`);
    const scoring = moves.find(({ src, dst }) => dst.startsWith("stack") && !src.startsWith("stack"));
    const move = scoring ?? moves.find(({ src, dst }) => src === "draw" || dst === "draw");
    if (!move || !(await write("move", "PUT", `/v1/game/${gameId}`, move)) || scoring) return;
  }
}

async function listAll({ call }, path) {
  const all = [];
  for (let page = 1; ; page++) {
    const { items } = await call("GET", `${path}size=100&page=${page}`);
    if (items.length === 0) return all;
    all.push(...items);
  }
}

/** Waits for what a kill or an outage has cut short. */
export async function untilSettled(steward) {
  const isDone = async () =>
    (await listAll(steward, "/api/events?status=closed&")).every(({ final }) => final);
  await vi.waitUntil(isDone, { timeout: 90_000, interval: 200 });
}

function lost({ acknowledged }, kind, stored) {
  const known = new Set(stored);
  return (acknowledged[kind] ?? []).filter((id) => !known.has(id)).map((id) => `The ${kind} ${id} is lost`);
}

async function auditPrizes({ call }, players, id) {
  const { items } = await call("GET", `/api/events/${id}/standings?size=100`);
  return players.flatMap(({ id: userId, data }) => {
    const { place, scored } = items.find(({ user }) => user.id === userId) ?? {};
    const due = scored ? PRIZES.slice(place - 1, place) : [];
    const paid = data.ledger.filter(({ reference }) => reference === id).map(({ amount }) => amount);
    return `${paid}` === `${due}` ? [] : `${userId} won [${due}] in ${id}, and was paid [${paid}]`;
  });
}

function auditPoints({ id, players, rounds }) {
  const rows = rounds.flatMap(({ standings }) => standings);
  return players.flatMap(({ userId, points }) => {
    const won = sum(rows.filter(({ user }) => user.id === userId).map((row) => row.points));
    return won === points ? [] : `${userId} won ${won} points at ${id}, and has ${points}`;
  });
}

/** `players` each have their export as `data`. */
export async function auditContests(steward, players) {
  const ids = (list) => list.map(({ id }) => id);
  const events = await listAll(steward, "/api/events?");
  const closed = ids(events.filter(({ final }) => final));
  const parties = [];
  for (const { id } of await listAll(steward, "/api/parties?"))
    parties.push(await steward.call("GET", `/api/parties/${id}`));
  const rounds = parties.flatMap((party) => party.rounds);

  const faults = [
    lost(steward, "event", ids(events)),
    lost(steward, "close", closed),
    lost(steward, "party", ids(parties)),
    lost(steward, "round", ids(rounds)),
    lost(steward, "points", ids(rounds.filter(({ final }) => final))),
    ...parties.map(auditPoints),
  ];
  for (const id of closed) faults.push(await auditPrizes(steward, players, id));
  for (const player of players) {
    const { contestEntries, parties: seats } = player.data;
    const games = contestEntries.flatMap(({ attempts }) => attempts.map(({ gameId }) => gameId));
    faults.push(lost(player, "attempt", games), lost(player, "seat", ids(seats)));
  }
  return faults.flat();
}
