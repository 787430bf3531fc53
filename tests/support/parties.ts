import { games } from "#features/solitaire/server/collections.ts";
import { SECOND } from "#platform/clock.ts";
import { movesUpTo, passTime } from "./events.ts";
import { body } from "./site.ts";

export const COUNTDOWN = 4 * SECOND;

/** A party with a guest for each nickname. */
export async function openParty(site, nicknames = [], form = {}, host = undefined) {
  host ??= await site.signUp("host");
  const party = body(await host.post("/api/parties", form));
  const path = `/api/parties/${party.id}`;
  async function join(nickname) {
    const { token, userId } = body(await site.post("/api/parties/join", { code: party.code, nickname }));
    return { ...site.client({ authorization: `Bearer ${token}` }), token, userId };
  }
  const players = [];
  for (const nickname of nicknames) players.push(await join(nickname));
  const read = async (reader = host) => body(await reader.get(path));
  return {
    ...party,
    path,
    host,
    players,
    join,
    read,
    screen: party.screenUrl.split("/").at(-1),
    /** As `place nickname points`. */
    table: async () =>
      (await read()).players.map(({ place, nickname, points }) => `${place} ${nickname} ${points}`),
    lastRound: async () => (await read()).rounds.at(-1),
    async startRound(round = { format: "solitaire" }) {
      const started = body(await host.post(`${path}/rounds`, round));
      await passTime(site, COUNTDOWN);
      return started;
    },
    attempt: (player) => player.post(`${path}/rounds/current/attempt`),
    /** Puts that many cards on the stacks in a round of Solitaire. Gives the game's path. */
    async stack(player, cards, { givesUp = true } = {}) {
      const { gameId } = body(await this.attempt(player));
      const { state } = await site.server.services.store.get(games, gameId);
      for (const move of movesUpTo(state, cards)) body(await player.put(`/v1/game/${gameId}`, move));
      if (givesUp) body(await player.post(`/v1/game/${gameId}/give-up`));
      return `/v1/game/${gameId}`;
    },
  };
}

/** The first such event that `isWanted`. */
export function until(socket, event, isWanted) {
  return new Promise((resolve) => socket.on(event, (payload) => isWanted(payload) && resolve(payload)));
}
