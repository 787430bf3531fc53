import type { List, ListQuery } from "#platform/public/contract.ts";
import { type Caller, mapList, readList, requireAccess } from "#platform/public/http.ts";
import { publicUsers, type Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { GameSummary, History, Status } from "../contract.ts";
import { decodeState } from "../rules/encoding.ts";
import { conceal, reveal, type State, scoreOf } from "../rules/state.ts";
import { type Game, games, stepRange, steps } from "./collections.ts";
import { refusal, secrecyOf } from "./refusals.ts";
import { isSecret, toSummary } from "./views.ts";

export async function loadOwnGame(reader: Reader, userId: string, id: string): Promise<Game> {
  const game = await reader.get(games, id);
  if (!game) throw refusal("solitaire/not-found");
  if (game.userId !== userId) throw refusal("solitaire/not-yours");
  return game;
}

/** A game is its owner's alone while it is played, and anyone's once it is over and no secret. */
export async function readGame(
  { store, clock }: Services,
  caller: Caller | undefined,
  id: string,
): Promise<Game> {
  const game = await store.get(games, id);
  if (!game) throw refusal("solitaire/not-found");
  if (game.status === "playing" && requireAccess(caller, "partygoer").id !== game.userId) {
    throw refusal("solitaire/not-yours");
  }
  if (isSecret(game, clock.now()) && caller?.id !== game.userId)
    throw refusal(game.contestId ? "solitaire/not-yours-yet" : "solitaire/not-yours-today");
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
  { store, clock }: Services,
  game: Game,
  query: ListQuery<"version">,
): Promise<History> {
  if (isSecret(game, clock.now())) throw secrecyOf(game);
  const { page, size, sort } = query;
  // Every change adds a step, except giving up.
  const last = game.status === "given-up" ? game.version - 1 : game.version;
  const where = { id: stepRange(game.id, 0, last) };
  const found = await store.find(steps, { where, by: "id", sort, skip: (page - 1) * size, limit: size });

  function list<Shown>(show: (state: State) => Shown) {
    const items = found.map(({ version, action, move = null, moves, seconds, ...step }) => {
      const state = decodeState(step.state);
      return {
        version,
        action,
        move,
        moves,
        seconds,
        score: scoreOf(state),
        points: state.points,
        state: show(state),
      };
    });
    return { items, page, size, total: last + 1 };
  }
  if (game.status === "playing") return { ...list(conceal), revealed: false };
  const player = (await publicUsers(store, [game.userId])).get(game.userId) ?? null;
  return { ...list(reveal), revealed: true, player };
}
