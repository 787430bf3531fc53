import { must } from "#kernel/must.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { type Caller, mapList, readList, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import type { GameSummary, History, Status } from "../contract.ts";
import type { Card } from "../rules/cards.ts";
import { type Move, revealed, scoreOf } from "../rules/state.ts";
import { readState, VARIANTS, type VariantId } from "../rules/variants.ts";
import { type Game, games, type Step } from "./collections.ts";
import { catchUp, findGame, lastStepOf, readSteps } from "./history.ts";
import { refusal, secrecyOf } from "./refusals.ts";
import { concealmentOf, isPaused, isSecret, toSummary, toView } from "./views.ts";

export async function loadOwnGame(reader: Reader, userId: string, id: string): Promise<Game> {
  const game = await findGame(reader, id);
  if (!game) throw refusal("solitaire/not-found");
  if (game.userId !== userId) throw refusal("solitaire/not-yours");
  return game;
}

export interface Asking {
  userId: string;
  gameId: string;
  version?: number | null;
}

/** The game, if it is still being played and is at the version that was meant. */
export function requireCurrent(game: Game, { version }: Asking, now: number): Game {
  if (game.status !== "playing") throw refusal("solitaire/game-over");
  if ((version ?? game.version) !== game.version)
    throw refusal("solitaire/stale-version", { extra: { game: toView(game, now) } });
  return game;
}

/** A game is its owner's alone while it is played, and anyone's once it is over and no secret. */
export async function readGame(
  { store, clock }: Services,
  caller: Caller | undefined,
  id: string,
): Promise<Game> {
  const game = await findGame(store, id);
  if (!game) throw refusal("solitaire/not-found");
  if (game.status === "playing" && requireAccess(caller, "session").id !== game.userId) {
    throw refusal("solitaire/not-yours");
  }
  if (isSecret(game, clock.now()) && caller?.id !== game.userId)
    throw refusal(game.contestId ? "solitaire/not-yours-yet" : "solitaire/not-yours-today");
  return game;
}

export async function listGames(
  { store, clock }: Services,
  userId: string,
  { status, variant = "all", ...query }: ListQuery<"date"> & { status?: Status; variant?: VariantId | "all" },
): Promise<List<GameSummary>> {
  const list = await readList(
    store,
    games,
    { userId, ...(status && { status }), ...(variant !== "all" && { variant }) },
    { ...query, by: "createdAt" },
  );
  const items = await Promise.all(list.items.map((snapshot) => catchUp(store, snapshot)));
  return mapList({ ...list, items }, (game) => toSummary(game, clock.now()));
}

export async function readHistory(
  { store, clock }: Services,
  game: Game,
  query: ListQuery<"version">,
): Promise<History> {
  if (isSecret(game, clock.now())) throw secrecyOf(game);
  const { page, size, sort } = query;
  const [last, skipped] = [lastStepOf(game), (page - 1) * size];
  const from = sort === "asc" ? skipped : last - skipped - size + 1;
  const [first, end] = [Math.max(0, from), Math.min(last, from + size - 1)];
  const found = first <= end ? await readSteps(store, game, first, end) : [];
  if (sort === "desc") found.reverse();

  const rules = VARIANTS[game.variant];
  function list<Shown>(show: (cards: readonly Card[]) => Shown) {
    const items = found.map(({ version, action, move = null, moves, seconds, ...step }) => {
      const state = rules.decode(step.state);
      return {
        version,
        action,
        move: move && isPaused(game) ? { ...move, cards: [] } : move,
        moves,
        seconds,
        score: scoreOf(state),
        points: state.points,
        state: rules.show(state, show),
      };
    });
    return { items, page, size, total: last + 1 };
  }
  if (game.status === "playing") return { ...list(concealmentOf(game)), revealed: false };
  const player = (await publicUsers(store, [game.userId])).get(game.userId) ?? null;
  return { ...list(revealed), revealed: true, player };
}

/** The deal and the moves that lead to the game's last state, without those that were undone. */
export async function readPath(reader: Reader, game: Game): Promise<Step[]> {
  const all = await readSteps(reader, game);
  const path = [must(all[0])];
  for (let head = game.head; head > 0; head = must(all[head]).previousHead)
    path.splice(1, 0, must(all[head]));
  return path;
}

export function listMoves(game: Game): { moves: Move[]; stuck: boolean } {
  // The moves would name the cards that a pause hides.
  if (game.status !== "playing" || isPaused(game)) return { moves: [], stuck: false };
  const { rules, state } = readState(game);
  // Whether a game is stuck can depend on cards that have not been drawn yet.
  return { moves: rules.validMoves(state), stuck: !game.isSealed && rules.isStuck(state) };
}
