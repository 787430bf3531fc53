import { must } from "#kernel/must.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import { commitChange, perServer, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { requireAccount } from "#site/public/server.ts";
import {
  type PuzzleAnswer,
  type Puzzles,
  type PuzzleVerdict,
  type PuzzleView,
  puzzleAnswer,
  puzzleParams,
  puzzles,
  puzzleVerdict,
} from "../contract.ts";
import { GRADES, type Grade } from "../rules/grades.ts";
import { positionKey, puzzleRules as rules } from "../rules/puzzles.ts";
import { revealed } from "../rules/state.ts";
import type { Puzzle } from "../solver/puzzles.ts";
import type * as tasks from "../tasks.ts";
import { type Player, type PuzzleResult, players } from "./collections.ts";
import { loadPlayer } from "./players.ts";
import { refusal, runTooLong } from "./refusals.ts";

const UNTRIED: PuzzleResult = { tries: 0, isSolved: false };

const latest = perServer((): { day?: string; puzzles?: Promise<Puzzle[]> } => ({}));

/** All who ask share one search, which is made again only if it failed. */
function puzzlesOf(services: Services, day: string): Promise<Puzzle[]> {
  const known = latest(services);
  if (known.day === day && known.puzzles) return known.puzzles;
  known.day = day;
  known.puzzles = services.workers
    .of<typeof tasks>("solitaire")("puzzlesOf", day)
    .catch((error) => {
      known.puzzles = undefined;
      throw error;
    });
  return known.puzzles;
}

function resultsOf(player: Player | undefined, day: string): Partial<Record<Grade, PuzzleResult>> {
  return player?.puzzles?.day === day ? player.puzzles.results : {};
}

function toView(
  grade: Grade,
  { state, choices, solution }: Puzzle,
  { tries, isSolved } = UNTRIED,
): PuzzleView {
  return { grade, state: rules.show(state, revealed), choices, tries, solution: isSolved ? solution : null };
}

async function readPuzzles(services: Services, userId: string | undefined): Promise<Puzzles> {
  const { store, clock, calendar } = services;
  const now = clock.now();
  const day = calendar.day(now);
  const all = await puzzlesOf(services, day);
  const results = resultsOf(userId ? await loadPlayer(store, userId) : undefined, day);
  return {
    day,
    endsAt: isoDate(calendar.dayEnd(now)),
    puzzles: GRADES.map((grade, at) => toView(grade, must(all[at]), results[grade])),
  };
}

/** A move that the rules refuse is no try, and nor is any after the right one. */
async function answerPuzzle(
  services: Services,
  userId: string,
  grade: Grade,
  { day, ...move }: PuzzleAnswer,
): Promise<PuzzleVerdict> {
  const { store, clock, calendar } = services;
  if (day !== calendar.day(clock.now())) throw refusal("solitaire/puzzle-over");
  const puzzle = must((await puzzlesOf(services, day))[GRADES.indexOf(grade)]);
  const after = rules.validateMove(puzzle.state, move);
  if (!after.ok) {
    const limit = after.reason === "solitaire/run-too-long" && rules.runLimit?.(puzzle.state, move.dst);
    throw limit ? runTooLong(limit, {}) : refusal(after.reason);
  }
  const correct =
    positionKey(after.value) === positionKey(rules.applyMove(puzzle.state, must(puzzle.solution[0])));
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const player = await loadPlayer(tx, userId);
    const results = resultsOf(player, day);
    const before = results[grade] ?? UNTRIED;
    const result = before.isSolved ? before : { tries: before.tries + 1, isSolved: correct };
    await tx.put(players, { ...player, puzzles: { day, results: { ...results, [grade]: result } } });
    return { correct, puzzle: toView(grade, puzzle, result) };
  });
}

export function puzzleRoutes(api: Api, services: Services): void {
  const tags = ["Solitaire"];
  api.get(
    "/v1/puzzles",
    {
      schema: { tags, summary: "Today's three puzzles, and the caller's tries", response: { 200: puzzles } },
    },
    ({ caller }) => readPuzzles(services, caller?.id),
  );

  api.post(
    "/v1/puzzles/:grade",
    {
      config: { access: "player" },
      schema: {
        tags,
        summary: "Try a first move in one of today's puzzles",
        params: puzzleParams,
        body: puzzleAnswer,
        response: { 200: puzzleVerdict },
      },
    },
    (request) => answerPuzzle(services, callerOf(request).id, request.params.grade, request.body),
  );
}
