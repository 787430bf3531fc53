import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { type Caller, requireAccess } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { DuplicateKey, newId, type Reader, type Store, type Transaction } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { Daily, GameView, NewGame } from "../contract.ts";
import { numberedDeal } from "../rules/freecell/deal.ts";
import { isGrade } from "../rules/grades.ts";
import { randomState, VARIANTS, type VariantId } from "../rules/variants.ts";
import type { ProvenDeal } from "../tasks.ts";
import { dailyDeals, type Game, gameQuota, games, LIMITS, players, stepId, steps } from "./collections.ts";
import type { DealSupply } from "./deal-supply.ts";
import { loadOwnGame } from "./games.ts";
import { findGame } from "./history.ts";
import { abandon } from "./play.ts";
import { dailyOf, loadPlayer, withDaily } from "./players.ts";
import { refusal } from "./refusals.ts";
import { toSummary, toView } from "./views.ts";

/** The first to ask for it has it shuffled. If two processes do so at once, the store keeps one deal for both. */
async function dailyDeal(store: Store, supply: DealSupply, variant: VariantId, day: string): Promise<string> {
  const id = variant === "klondike" ? day : `${day}/${variant}`;
  const known = await store.get(dailyDeals, id);
  if (known) return known.state;
  const { state } = await supply.take(variant, VARIANTS[variant].daily);
  try {
    await store.transaction(id, (tx) => tx.insert(dailyDeals, { id, state }));
  } catch (error) {
    if (!(error instanceof DuplicateKey)) throw error;
  }
  return must(await store.get(dailyDeals, id)).state;
}

/** Gives whether this is the player's first attempt. */
async function noteAttempt(
  tx: Transaction,
  { calendar }: Services,
  { id: gameId, userId, variant }: Pick<Game, "id" | "userId" | "variant">,
  now: number,
): Promise<boolean> {
  const player = await loadPlayer(tx, userId);
  const lastDay = dailyOf(player, variant)?.day;
  const day = calendar.dayOfAllowance(now, lastDay);
  if (day === lastDay) return false;
  await tx.put(players, withDaily(player, variant, { day, gameId }));
  return true;
}

/** Stores a new game, with its deal as the first step of its history. */
export async function layDown(tx: Transaction, game: Game): Promise<void> {
  await tx.insert(games, game);
  await tx.insert(steps, {
    id: stepId(game.id, 0),
    version: 0,
    action: "deal",
    state: game.state,
    moves: 0,
    seconds: 0,
    previousHead: 0,
  });
}

/** Refuses a player who may not have another game, even by giving up `insteadOf`. */
async function requireRoom(
  reader: Reader,
  services: Services,
  userId: string,
  { variant, insteadOf }: Pick<NewGame, "variant" | "insteadOf">,
): Promise<void> {
  await gameQuota.require(reader, services, userId);
  const other = insteadOf ? await loadOwnGame(reader, userId, insteadOf) : undefined;
  const leaving = other?.status === "playing" ? other : undefined;
  if (leaving?.contestId) throw refusal("solitaire/in-event");
  const most = LIMITS.gamesInProgress + Number(leaving?.variant === variant);
  if ((await reader.count(games, { userId, status: "playing", variant }, most)) >= most)
    throw refusal("solitaire/too-many-games");
}

export async function createGame(
  services: Services,
  supply: DealSupply,
  caller: Caller,
  { variant, options, deal, insteadOf }: NewGame,
): Promise<GameView> {
  const { store, clock, calendar } = services;
  const [id, now, userId] = [newId(), clock.now(), caller.id];
  const day = deal === "daily" && calendar.day(now);
  if (day) requireAccess(caller, "user");

  async function shuffle(): Promise<ProvenDeal> {
    if (day) return { state: await dailyDeal(store, supply, variant, day) };
    if (deal === "winnable") return supply.take(variant, options);
    if (isGrade(deal)) return supply.take(variant, options, deal);
    const rules = VARIANTS[variant];
    // A seeded shuffle would not do: its seed could be found from the cards that show.
    if (typeof deal === "string") return { state: rules.encode(randomState(rules, options, randomInt)) };
    return {
      state: rules.encode(rules.layOut(typeof deal === "number" ? numberedDeal(deal) : deal, options)),
    };
  }
  // Otherwise one who is refused each time could keep the solver busy for ever.
  if (deal === "winnable" || isGrade(deal))
    await requireRoom(store, services, userId, { variant, insteadOf });
  const { state, par } = await shuffle();

  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await requireRoom(tx, services, userId, { variant, insteadOf });
    if (insteadOf) await abandon(tx, services, userId, insteadOf);
    const game: Game = {
      id,
      userId,
      variant,
      status: "playing",
      version: 0,
      state,
      moves: 0,
      ranked: day ? await noteAttempt(tx, services, { id, userId, variant }, now) : typeof deal === "string",
      deal: typeof deal === "string" ? deal : typeof deal === "number" ? "numbered" : "supplied",
      dealNumber: typeof deal === "number" ? deal : undefined,
      par,
      secretUntil: day ? calendar.dayEnd(now) : undefined,
      createdAt: now,
      changedAt: now,
      head: 0,
    };
    await layDown(tx, game);
    return toView(game, now);
  });
}

export async function readDaily(
  { store, clock, calendar }: Services,
  userId: string | undefined,
  variant: VariantId = "klondike",
): Promise<Daily> {
  const now = clock.now();
  const day = calendar.day(now);
  const attempt = userId ? dailyOf(await loadPlayer(store, userId), variant) : undefined;
  const game = attempt?.day === day && (await findGame(store, attempt.gameId));
  return { day, endsAt: isoDate(calendar.dayEnd(now)), game: game ? toSummary(game, now) : null };
}
