import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { sum } from "#kernel/numbers.ts";
import { choice } from "#platform/public/contract.ts";
import type { Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { type Format, matchFormat, type Standing } from "#play/public/server.ts";
import { holdAccount } from "#site/public/server.ts";
import { TUNING, timeOut } from "../rules/game.ts";
import { ROOM, type RoomState, roomGame, type Script, sequenceOf } from "../rules/match.ts";
import { SET_NAMES, type SetName } from "../rules/symbols.ts";
import { games, played, playedId } from "./collections.ts";
import { drawScript } from "./daily.ts";
import { playUntilSlip } from "./demo.ts";
import { beginAttempt, openGame } from "./play.ts";
import { changeGame, changeIn } from "./saving.ts";

const options = z.strictObject({
  set: choice(SET_NAMES)
    .default("classic")
    .meta({ title: msg("Symbols") }),
});

const RULES: Record<SetName, string> = {
  classic: msg(
    "Everyone repeats the same sequence (classic) until they slip. The most rounds win, then the quickest answers.",
  ),
  alternative: msg(
    "Everyone repeats the same sequence (alternative) until they slip. The most rounds win, then the quickest answers.",
  ),
  numbers: msg(
    "Everyone repeats the same sequence (numbers) until they slip. The most rounds win, then the quickest answers.",
  ),
  arrows: msg(
    "Everyone repeats the same sequence (arrows) until they slip. The most rounds win, then the quickest answers.",
  ),
};

function standingFor(times: number[] = []): Standing {
  return {
    score: times.length,
    tieBreak: sum(times),
    figures: { rounds: times.length, seconds: sum(times) / SECOND },
  };
}

/** Each player's part in a room's game joins their own finished games, and counts for the day's challenge. */
async function keepGames(
  services: Services,
  contestId: string,
  { state, content: script, players }: { state: RoomState; content: Script; players: string[] },
): Promise<void> {
  for (const [userId, { outIn, ...player }] of Object.entries(state.players).filter(([id]) =>
    players.includes(id),
  ))
    await changeGame(services, userId, async ({ tx, now, save }) => {
      const id = playedId(contestId, userId);
      if ((await tx.get(games, id)) || !(await holdAccount(tx, userId))) return;
      const failure = player.failure ?? (state.winner === userId ? undefined : "late");
      await save({
        id,
        set: state.set,
        goal: "endless",
        contestId,
        createdAt: now,
        players: [{ ...player, failure, userId }],
        sequence: sequenceOf(state.set, script, player.times.length + (failure ? 1 : 0)),
        shownAt: now,
        isOver: true,
      });
    });
}

const live = { seconds: ROOM.usualSeconds, heedsSeconds: true, isKnockout: true } as const;
const { shared, match } = matchFormat(roomGame, {
  options,
  live,
  standingIn: ({ players }, userId) => standingFor(players[userId]?.times),
  onClose: keepGames,
});

/**
 * A room shares one match, and in an event each attempt is a game of its own. The setup of both is a script: a seed would
 * not do, since the first rounds would give it away.
 */
export const format: Format<{ set: SetName }, Script> = {
  id: roomGame.id,
  title: roomGame.title,
  card: { line: msg("Repeat the lights until only one of you is left."), kind: "reflexes" },
  options,
  columns: [
    { key: "rounds", label: msg("Rounds"), kind: "number" },
    { key: "seconds", label: msg("Time"), kind: "seconds" },
  ],
  describe: ({ set }) => RULES[set],
  live,
  shared,
  match,
  makeSetup: async (_services, { set }) => drawScript(set),
  async start(tx, services, { userId, contestId, options, setup }) {
    const change = changeIn(tx, services);
    const game = await openGame(change, userId, { set: options.set, goal: "endless", contestId });
    await change.save({ ...game, script: setup });
    return { gameId: game.id, link: `/socket-says/games/${game.id}` };
  },
  standingOf: async (reader, id) => standingFor((await reader.get(games, id))?.players[0]?.times),
  close: (services, id) =>
    changeGame(services, id, async ({ tx, save }) => {
      const found = await tx.get(games, id);
      if (!found?.script) return;
      const game = { ...found, script: undefined };
      await (game.isOver ? tx.put(games, game) : save(timeOut(game)));
    }),
  async remove(tx, _services, { gameId, userId }) {
    // A part in a match has its own id.
    for (const id of [gameId, playedId(gameId, userId)]) {
      await tx.delete(games, { id });
      await tx.delete(played, { id: playedId(id, userId) });
    }
  },
  async demo(services, visit, id) {
    await beginAttempt(services, visit.player.id, id);
    visit.wait(TUNING.countdownMs);
    await playUntilSlip(services, visit);
  },
};
