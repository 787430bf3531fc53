// Klondike's daily deal, as a part of the site's daily.
import { msg } from "#kernel/messages.ts";
import type { Services } from "#platform/public/server.ts";
import { HOUR, isoDate } from "#platform/public/shared.ts";
import { collection, type Reader, type Transaction } from "#platform/public/store.ts";
import { type DailyRule, noteDailyPlay, playsIn, resultsOnBoard } from "#play/public/server.ts";
import { requireAccount } from "#site/public/server.ts";
import { PAGES } from "../pages.ts";
import { dailyDeals, type Game, stepId } from "./collections.ts";

const KEY = "deal";

function wasBegunInItsDay({ variant, deal, startedAt = Infinity, secretUntil = 0 }: Game): boolean {
  return variant === "klondike" && deal === "daily" && startedAt < secretUntil;
}

/** A game has only the end of its day, which fits two dates in the world's time zones. Its cards tell which. */
async function dayOfStored(game: Game, reader: Reader): Promise<string | undefined> {
  if (!wasBegunInItsDay(game)) return undefined;
  const dealt = await reader.get(
    collection<{ id: string; state: string }>("solitaireSteps"),
    stepId(game.id, 0),
  );
  const days = [10, 34].map((hours) => isoDate((game.secretUntil ?? 0) - hours * HOUR).slice(0, 10));
  return [...(await reader.getMany(dailyDeals, days)).values()].find(({ state }) => state === dealt?.state)
    ?.id;
}

export const daily: DailyRule = {
  key: KEY,
  title: msg("The deal"),
  link: `${PAGES.lobby}?variant=klondike`,
  unit: "points",
  membersOnly: true,
  hasOneTry: true,
  results: resultsOnBoard("solitaire-daily"),
  earlier: playsIn("solitaireGames", dayOfStored),
};

/** The first move counts, since a player who is stuck may never give up. */
export async function noteFirstMove(tx: Transaction, { calendar }: Services, game: Game): Promise<void> {
  if (!wasBegunInItsDay(game)) return;
  await requireAccount(tx, game.userId);
  await noteDailyPlay(tx, { userId: game.userId, day: calendar.day(game.createdAt), key: KEY });
}
