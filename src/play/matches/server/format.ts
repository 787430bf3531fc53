// Makes a format of a match game, so that parties and events offer it.

import type { MatchGame } from "#kernel/match-game.ts";
import { msg } from "#kernel/messages.ts";
import type { Services } from "#platform/public/server.ts";
import { newId } from "#platform/public/store.ts";
import type { Standing } from "../../contests/format.ts";
import { setupId } from "../../contests/server/collections.ts";
import { loadContest } from "../../contests/server/context.ts";
import type { Format } from "../../part.ts";
import { LIMITS } from "../limits.ts";
import { playOut } from "./bots.ts";
import { loadCurrent, setPaused } from "./clock.ts";
import { acts, type MatchState, matches, states, under } from "./collections.ts";
import { gameOf, readContext } from "./loading.ts";
import { beginMatch, endMatch, linkTo, saveMatch } from "./phases.ts";

/** A score of 0 wins nothing, so an unranked player's stands only among the figures. */
function standingFor(stored: MatchState | undefined, userId = ""): Standing {
  const score = Math.max(0, stored?.scores[userId] ?? 0);
  if (stored?.unranked?.includes(userId)) return { score: 0, tieBreak: 0, figures: { score, unranked: 1 } };
  return { score, tieBreak: 0, figures: { score } };
}

type Particulars<Options extends object, Content, State> = Pick<Format<Options, Content>, "options"> &
  Partial<
    Pick<
      Format<Options, Content>,
      | "card"
      | "columns"
      | "describe"
      | "makeSetup"
      | "picturesOf"
      | "requireUsable"
      | "subjectOf"
      | "live"
      | "demo"
    >
  > & {
    /** It makes sense for one player, so events offer it too. */
    isPlayableAlone?: true;
    /** A player's result in a room's match, where the game has `columns` of its own or breaks ties. */
    standingIn?(state: State, userId: string): Standing;
    /** A room's match has ended with these players. It opens its own transactions, and may run more than once. */
    onClose?(
      services: Services,
      id: string,
      end: { state: State; content: Content; players: string[] },
    ): Promise<void>;
  };

/** What `makeSetup` gives is the game's `content`. */
export function matchFormat<State, Content, Options extends object>(
  rules: MatchGame<State, Content, Options>,
  particulars: Particulars<Options, Content, State>,
): Format<Options, Content>;
export function matchFormat(
  game: MatchGame,
  { isPlayableAlone, standingIn, onClose, ...particulars }: Particulars<object, unknown, unknown>,
): Format {
  const heedsSeconds = particulars.live?.heedsSeconds;
  return {
    id: game.id,
    title: game.title,
    columns: [{ key: "score", label: msg("Score"), kind: "number" }],
    isLiveOnly: isPlayableAlone ? undefined : true,
    match: game,
    describe: () => game.description,
    makeSetup: async () => null,
    demo:
      isPlayableAlone && game.bot
        ? (services, { player, ...pace }, id) => playOut(services, id, [player], pace)
        : undefined,
    ...particulars,
    live: { mostPlayers: LIMITS.players, ...particulars.live },
    shared: {
      linkTo,
      setPaused: async (services, id, isPaused) =>
        setPaused(services, await loadCurrent(services, id), isPaused),
      isPaused: async (reader, id) => (await reader.get(matches, id))?.pausedAt !== undefined,
      async showAgain(tx, services, id) {
        const match = await tx.get(matches, id);
        if (match) await saveMatch(tx, services, match);
      },
      async open(tx, services, id, seconds) {
        const { options, opensAt: startsAt } = await loadContest(tx, id);
        await beginMatch(tx, services, game, {
          id,
          contestId: id,
          setupId: setupId(id, 1),
          options: heedsSeconds ? { ...options, seconds } : options,
          startsAt,
        });
      },
      async close(services, id) {
        await endMatch(services, id);
        const { store, rooms } = services;
        const [match, stored] = [await store.get(matches, id), await store.get(states, id)];
        const players = (await rooms.playersOf(store, id)).map(({ userId }) => userId);
        const isSound = match && stored && gameOf(services, match) && !match.hasFailed;
        const end = isSound && (standingIn || onClose) && (await readContext(store, match));
        if (end) await onClose?.(services, id, { ...end, players });
        async function resultOf(userId: string): Promise<[string, Standing]> {
          const standing = end && standingIn ? standingIn(end.state, userId) : standingFor(stored, userId);
          const isActive = standing.score > 0 || (await store.count(acts, { userId, id: under(id) }, 1)) > 0;
          return [userId, isActive ? standing : { ...standing, isAbsent: true }];
        }
        const leavers = await Promise.all((await rooms.leaversOf(store, id)).map(resultOf));
        return new Map([
          ...leavers.filter(([, { isAbsent }]) => !isAbsent),
          ...(await Promise.all(players.map(resultOf))),
        ]);
      },
    },
    async start(tx, services, { userId, contestId, options, setupId }) {
      const id = newId();
      await beginMatch(tx, services, game, {
        id,
        contestId,
        setupId,
        userId,
        options,
        startsAt: services.clock.now(),
      });
      return { gameId: id, link: linkTo(id) };
    },
    // A score that rose with each answer would tell which were right.
    async standingOf(reader, id) {
      const { userId, endedAt } = (await reader.get(matches, id)) ?? {};
      return standingFor(endedAt === undefined ? undefined : await reader.get(states, id), userId);
    },
    async close(services, id) {
      await endMatch(services, id);
      await services.store.transaction(id, async (tx) => {
        const match = await tx.get(matches, id);
        if (match && !match.isClosed) await saveMatch(tx, services, match, { isClosed: true });
      });
    },
  };
}
