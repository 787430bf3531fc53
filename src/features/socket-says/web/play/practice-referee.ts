import { must } from "#kernel/must.ts";
import {
  answer,
  clearedAt,
  dueAt,
  expectedIn,
  type Game,
  nextRound,
  outcomeOf,
  quit,
  roundOf,
  timeOut,
} from "../../rules/game.ts";

import type { Referee, Tell } from "./referee.ts";

type Practice = Game & { gameId: string };

const random = (below: number): number => Math.floor(Math.random() * below);

/** Plays by the server's rules without the server, and keeps nothing beyond the page's life. */
export function practiceReferee(tell: Tell): Referee {
  const bests: Record<string, number> = {};
  let current: Practice | undefined;
  let timer: number | undefined;

  function at(time: number, act: () => void): void {
    clearTimeout(timer);
    timer = window.setTimeout(act, time - Date.now());
  }

  function end(game: Practice): void {
    const { gameId, set, goal, mode } = game;
    const [kind, expected] = [mode === "quick" ? mode : set, expectedIn(game)];
    const { times, failure, gave } = must(game.players[0]);
    const [score, best] = [times.length, Math.max(times.length, bests[kind] ?? 0)];
    bests[kind] = best;
    clearTimeout(timer);
    const result = {
      gameId,
      set,
      goal,
      mode,
      score,
      best,
      expected,
      failure,
      gave,
      outcome: outcomeOf(game, 0),
    };
    tell(() => ({ phase: undefined, result }));
  }

  function show(game: Practice): void {
    const { gameId, set, goal, mode, sequence } = game;
    const about = { gameId, set, goal, mode, round: roundOf(game) };
    tell(() => ({ result: undefined, phase: { ...about, name: "show", sequence, endsAt: clearedAt(game) } }));
    at(clearedAt(game), () => {
      tell(() => ({ phase: { ...about, name: "answer", answered: false, endsAt: dueAt(game) } }));
      at(dueAt(game), () => moveTo(timeOut(game)));
    });
  }

  function moveTo(game: Practice): void {
    current = game.isOver ? undefined : game;
    if (game.isOver) end(game);
    else show(game);
  }

  tell(() => ({ line: "open" }));
  return {
    start(choice) {
      const now = Date.now();
      const fresh = { gameId: `practice-${now}`, players: [{ times: [] }], sequence: [], shownAt: now };
      moveTo(nextRound<Practice>({ ...choice, ...fresh, isOver: false }, now, random));
    },
    answer(_gameId, round, symbols) {
      if (current && roundOf(current) === round) moveTo(answer(current, 0, symbols, Date.now(), random));
    },
    quit: () => current && moveTo(quit(current, 0)),
    close: () => clearTimeout(timer),
  };
}
