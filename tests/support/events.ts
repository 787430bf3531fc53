import { decodeState } from "#features/solitaire/rules/klondike/encoding.ts";
import { games } from "#features/solitaire/server/collections.ts";
import { solve } from "#features/solitaire/solver/solve.ts";
import { DAY } from "#platform/clock.ts";
import { body } from "./site.ts";

export const inMs = (site, ms) => new Date(site.clock.now() + ms).toISOString();

/** A Solitaire event that closes in a day, unless `more` says otherwise. */
export async function holdEvent(site, holder, more = {}) {
  const form = { title: "Cup", format: "solitaire", closesAt: inMs(site, DAY), attempts: 1, ...more };
  const event = body(await holder.post("/api/events", form));
  return { ...event, path: `/api/events/${event.id}` };
}

export async function members(site, ...names) {
  const all = [];
  for (const name of names) all.push(await site.signUp(name));
  return all;
}

/** The moves of a win, up to the one that puts that many cards on the stacks. */
export function movesUpTo(state, cards) {
  const { moves } = solve(decodeState(state), () => false);
  let count = 0;
  return moves.slice(
    0,
    cards &&
      1 +
        moves.findIndex(({ src, dst }) => {
          count += Number(dst.startsWith("stack")) - Number(src.startsWith("stack"));
          return count === cards;
        }),
  );
}

/** Starts an attempt at Solitaire, and after `ms` puts that many cards on the stacks. Gives the game's path. */
export async function stack(site, event, player, cards, { ms = 0, givesUp = true } = {}) {
  const { gameId } = body(await player.post(`${event.path}/attempts`));
  const path = `/v1/game/${gameId}`;
  const { state } = await site.server.services.store.get(games, gameId);
  site.clock.advance(ms);
  for (const move of movesUpTo(state, cards)) body(await player.put(path, move));
  if (givesUp) body(await player.post(`${path}/give-up`));
  return path;
}

/** As `place name`, best first. */
export async function order(reader, path, query = "size=100") {
  return body(await reader.get(`${path}/standings?${query}`)).items.map(
    ({ place, user }) => `${place} ${user.username}`,
  );
}

export async function passTime(site, ms) {
  site.clock.advance(ms);
  await site.server.sweep();
}

export const moneyOf = async (member) => body(await member.get("/api/racer/driver")).money;

export async function trophiesOf(site, username) {
  return body(await site.get(`/api/players/${username}/trophies`)).items.map(
    ({ place, title }) => `${place} ${title}`,
  );
}
