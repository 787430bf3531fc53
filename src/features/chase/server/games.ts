import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { orderBy, sumBy } from "es-toolkit";
import type { List } from "#platform/public/contract.ts";
import { type Caller, hasRole, mapList, readList } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { type Converted, discardImage, publicUsers, requireAccount, saveImage } from "#site/public/server.ts";
import type { AnyReplay, AnyResult, GamesQuery } from "../contract.ts";
import { MODES, type Mode } from "../rules/modes.ts";
import { newRun } from "../rules/survival/state.ts";
import { summaryOf } from "../rules/survival/summary.ts";
import {
  type Game,
  games,
  getFinished,
  inputsId,
  type OpenGame,
  openGames,
  putFinished,
  survivalGames,
} from "./collections.ts";
import { isFinished, loadOwnGame, removeOpenGame } from "./play.ts";
import { refusal } from "./refusals.ts";
import { endOf, toResult } from "./results.ts";
import { isDailyOpen } from "./survival/daily.ts";

/** An attempt in a contest is started for its player, who learns its seed here. So does a page that resumes a run. */
function toUnplayed(open: OpenGame, now: number): AnyReplay {
  const { seed, rulesVersion, createdAt } = open;
  const ended = { fingerprint: "", finishedAt: createdAt };
  const nothing: Game =
    open.mode === "survival"
      ? { ...open, ...ended, ...summaryOf(newRun(open)), isBest: false, unlocked: [], feats: [] }
      : { ...open, ...ended, score: 0, ticks: 0, level: 1, catches: 0 };
  return {
    ...toResult(nothing),
    seed,
    rulesVersion,
    inputs: [],
    player: null,
    startedMsAgo: now - createdAt,
  };
}

/** What it takes to play a finished game again. */
export async function readRecording(
  reader: Reader,
  { id, seed, rulesVersion }: Game,
): Promise<Pick<AnyReplay, "seed" | "rulesVersion" | "inputs">> {
  const packed = await reader.getBlob(inputsId(id));
  if (!packed) throw refusal("chase/not-found");
  return { seed, rulesVersion, inputs: JSON.parse(String(await promisify(gunzip)(packed))) };
}

export async function readReplay(
  { store, clock }: Services,
  caller: Caller | undefined,
  id: string,
): Promise<AnyReplay> {
  // In this order, a game that is being finished is found as the one or the other.
  const open = await store.get(openGames, id);
  if (open && open.userId === caller?.id && (open.contestId || open.mode === "survival"))
    return toUnplayed(open, clock.now());
  const game = await getFinished(store, id);
  const isOwn = game?.userId === (caller?.id ?? "");
  if ((game ?? open)?.isSecret && !isOwn) throw refusal("chase/secret");
  if (!game) throw refusal(open ? "chase/not-finished" : "chase/not-found");
  if (game.mode === "survival" && isDailyOpen(game, clock.now()) && !isOwn)
    throw refusal("chase/secret-today");
  const maySeeImage = isOwn || (caller && hasRole(caller, "moderator"));
  return {
    ...toResult(maySeeImage ? game : { ...game, imageId: undefined }),
    ...(await readRecording(store, game)),
    player: (await publicUsers(store, [game.userId])).get(game.userId) ?? null,
  };
}

export async function listGames(
  { store }: Services,
  userId: string,
  { mode, ...query }: GamesQuery,
): Promise<List<AnyResult>> {
  const order = { ...query, by: query.by === "date" ? "finishedAt" : "score" } as const;
  const read = (of: Mode, part: Partial<typeof order> = {}): Promise<List<Game>> =>
    of === "survival"
      ? readList(store, survivalGames, { userId }, { ...order, ...part })
      : readList(store, games, { userId }, { ...order, ...part });
  if (mode) return mapList(await read(mode), toResult);

  // A page of both modes lies within as many pages of each.
  const { page, size, by, sort } = order;
  const lists = await Promise.all(MODES.map((each) => read(each, { page: 1, size: page * size })));
  const first = orderBy(
    lists.flatMap(({ items }) => items),
    [by, "id"],
    [sort],
  );
  const items = first.slice((page - 1) * size, page * size).map(toResult);
  return { items, page, size, total: sumBy(lists, ({ total }) => total) };
}

export async function loadFinished(reader: Reader, userId: string, id: string): Promise<Game> {
  const game = await loadOwnGame(reader, userId, id);
  if (!isFinished(game)) throw refusal("chase/not-finished");
  return game;
}

export function setScreenshot(
  { store, clock }: Services,
  userId: string,
  id: string,
  picture: Converted,
): Promise<AnyResult> {
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const before = await loadFinished(tx, userId, id);
    if (before.imageId) await discardImage(tx, { id: before.imageId });
    const game = {
      ...before,
      imageId: await saveImage(tx, picture, { ownerId: userId, isPrivate: true, now: clock.now() }),
    };
    await putFinished(tx, game);
    return toResult(game);
  });
}

export async function removeGame(
  tx: Transaction,
  game: OpenGame | Game,
  { endings }: Services,
): Promise<void> {
  if (!isFinished(game)) {
    await removeOpenGame(tx, game);
    if (game.contestId) await endings.withdraw(tx, { ...game, game: "chase" });
    return;
  }
  await tx.deleteMany(game.mode === "survival" ? survivalGames : games, [game.id]);
  await tx.deleteBlob(inputsId(game.id));
  if (game.imageId) await discardImage(tx, { id: game.imageId });
  await endings.withdraw(tx, endOf(game));
}

export function deleteGame(services: Services, userId: string, id: string): Promise<void> {
  return commitChange(services.store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await removeGame(tx, await loadOwnGame(tx, userId, id), services);
  });
}
