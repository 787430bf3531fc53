import { randomInt } from "node:crypto";
import { publicUsers, requireAccount } from "#platform/accounts/server/users.ts";
import { type Caller, requireAccess } from "#platform/http/access.ts";
import type { List, ListQuery } from "#platform/http/contract.ts";
import { mapList, readList } from "#platform/http/lists.ts";
import { newId } from "#platform/ids.ts";
import type { Services } from "#platform/services.ts";
import type { GameSummary, History, NewGame, Status } from "../contract.ts";
import { layOut, randomDeal } from "../rules/deal.ts";
import { decodeState, encodeState } from "../rules/encoding.ts";
import { conceal, reveal, type State, scoreOf } from "../rules/state.ts";
import { type Game, games, LIMITS, stepId, stepRange, steps } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { toSummary } from "./views.ts";

export async function createGame(
  { store, clock }: Services,
  userId: string,
  { draw, deal }: NewGame,
): Promise<Game> {
  const ranked = typeof deal === "string";
  // A seeded shuffle would not do: its seed could be found from the seven cards that show.
  const state = encodeState(layOut(ranked ? randomDeal(randomInt) : deal, draw));
  const [id, now] = [newId(), clock.now()];
  const game: Game = {
    id,
    userId,
    status: "playing",
    version: 0,
    state,
    moves: 0,
    ranked,
    createdAt: now,
    changedAt: now,
    head: 0,
  };

  await store.transaction(userId, async (tx) => {
    await requireAccount(tx, userId);
    const inProgress = await tx.count(games, { userId, status: "playing" }, LIMITS.gamesInProgress);
    if (inProgress >= LIMITS.gamesInProgress) throw refusal("solitaire/too-many-games");
    await tx.insert(games, game);
    await tx.insert(steps, {
      id: stepId(id, 0),
      version: 0,
      action: "deal",
      state,
      moves: 0,
      seconds: 0,
      previousHead: 0,
    });
  });
  return game;
}

/** A game is its owner's alone while it is played, and anyone's once it is over. */
export async function readGame({ store }: Services, caller: Caller | undefined, id: string): Promise<Game> {
  const game = await store.get(games, id);
  if (!game) throw refusal("solitaire/not-found");
  if (game.status === "playing" && requireAccess(caller, "player").id !== game.userId) {
    throw refusal("solitaire/not-yours");
  }
  return game;
}

export async function listGames(
  { store, clock }: Services,
  userId: string,
  { status, ...query }: ListQuery<"date"> & { status?: Status },
): Promise<List<GameSummary>> {
  const list = await readList(
    store,
    games,
    { userId, ...(status && { status }) },
    { ...query, by: "createdAt" },
  );
  return mapList(list, (game) => toSummary(game, clock.now()));
}

export async function readHistory(
  { store }: Services,
  game: Game,
  query: ListQuery<"version">,
): Promise<History> {
  const { page, size, sort } = query;
  // Every change adds a step, except giving up.
  const last = game.status === "given-up" ? game.version - 1 : game.version;
  const where = { id: stepRange(game.id, 0, last) };
  const found = await store.find(steps, { where, by: "id", sort, skip: (page - 1) * size, limit: size });

  function list<Shown>(show: (state: State) => Shown) {
    const items = found.map(({ version, action, move = null, moves, seconds, ...step }) => {
      const state = decodeState(step.state);
      return { version, action, move, moves, seconds, score: scoreOf(state), state: show(state) };
    });
    return { items, page, size, total: last + 1 };
  }
  if (game.status === "playing") return { ...list(conceal), revealed: false };
  const player = (await publicUsers(store, [game.userId])).get(game.userId) ?? null;
  return { ...list(reveal), revealed: true, player };
}
