// Making a duel, and the limits that keep one player from pestering another.

import { msg, nested } from "#kernel/messages.ts";
import { badInput, type Caller } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { DAY, HOUR } from "#platform/public/shared.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { holdAccount, requireAccount, users } from "#site/public/server.ts";
import { entries, entryId } from "../../contests/server/collections.ts";
import { announceContest, formatOf } from "../../contests/server/context.ts";
import { chooseGame, type Game, saveTerms } from "../../contests/server/terms.ts";
import type { NewDuel } from "../contract.ts";
import { linkToDuel } from "../pages.ts";
import { LIMITS, otherSide } from "../rules/duel.ts";
import { blockId, blocks, duelQuota, duels, loadDuel, playerOn, refusal, sideOf } from "./collections.ts";
import { tell } from "./notices.ts";

export interface Made {
  id: string;
  /** false for a rematch that the other player has asked for already. */
  isNew: boolean;
}

export async function requireUnblocked(reader: Reader, userId: string, otherId: string): Promise<void> {
  if (await reader.get(blocks, blockId(userId, otherId))) throw refusal("duels/you-blocked");
  if (await reader.get(blocks, blockId(otherId, userId))) throw refusal("duels/not-wanted");
}

async function requireWelcome(
  tx: Transaction,
  { clock, privacy }: Services,
  challengerId: string,
  opponentId: string,
): Promise<void> {
  if (opponentId === challengerId) throw refusal("duels/yourself");
  const user = await tx.get(users, opponentId);
  const canPlay = user && !user.isUnclaimed && !user.suspension && !(user.guest && privacy.isPrivate);
  if (!canPlay || !(await holdAccount(tx, opponentId))) throw refusal("duels/no-such-player");
  await requireUnblocked(tx, challengerId, opponentId);

  const now = clock.now();
  const lately = await tx.find(duels, {
    where: { challengerId, opponentId, createdAt: { gt: now - LIMITS.days * DAY } },
  });
  const peaceFrom = now - LIMITS.hoursAfterDecline * HOUR;
  if (lately.some(({ status, endedAt = 0 }) => status === "declined" && endedAt > peaceFrom))
    throw refusal("duels/just-declined");
  const played = await tx.getMany(
    entries,
    lately.map(({ id }) => entryId(id, opponentId)),
  );
  if (lately.length - played.size >= LIMITS.unanswered) throw refusal("duels/unanswered");
}

async function addDuel(
  tx: Transaction,
  services: Services,
  game: Game,
  challengerId: string,
  opponentId: string | undefined,
  language: string,
): Promise<string> {
  await requireAccount(tx, challengerId);
  await formatOf(services, game).requireUsable?.(tx, game.options, challengerId, services);
  if (opponentId !== undefined) await requireWelcome(tx, services, challengerId, opponentId);
  await duelQuota.require(tx, services, challengerId);
  if ((await tx.count(duels, { challengerId, isOpen: true }, LIMITS.open)) >= LIMITS.open)
    throw refusal("duels/too-many");

  const [id, createdAt] = [newId(), services.clock.now()];
  await saveTerms(tx, services, id, {
    ...game,
    language,
    title: "Duel",
    link: linkToDuel(id),
    attempts: 1,
    opensAt: createdAt,
    closesAt: createdAt + LIMITS.days * DAY,
    isDuel: true,
  });
  const duel = { ...game, id, challengerId, opponentId, isByLink: !opponentId, isOpen: true, createdAt };
  await tx.insert(duels, duel);
  await tell(tx, services, duel, "opponent", "challenged");
  return id;
}

/** `reply` makes the route's reply, which is saved with the change. */
export function challenge<Reply>(
  services: Services,
  caller: Caller,
  { format, options, opponentId }: NewDuel,
  language: string,
  reply: (made: Made) => Reply,
): Promise<Reply> {
  const game = chooseGame(services, format, options);
  const { isLiveOnly, title } = formatOf(services, game);
  if (isLiveOnly)
    throw badInput({
      format: msg("{game} is for parties only. Choose another game.", { game: nested(title) }),
    });
  // A guest costs nothing to make, so blocking one would not help.
  if (caller.guest && opponentId !== undefined) throw refusal("duels/members-only");
  return commitChange(services.store, caller.id, async (tx) =>
    reply({ id: await addDuel(tx, services, game, caller.id, opponentId, language), isNew: true }),
  );
}

/** The same game with a new setup. If both players ask, they get the same one. */
export async function rematch(
  tx: Transaction,
  services: Services,
  userId: string,
  id: string,
  language: string,
): Promise<Made> {
  const duel = await loadDuel(tx, id);
  const side = sideOf(duel, userId);
  if (!side) throw refusal("duels/not-yours");
  if (duel.isOpen) throw refusal("duels/not-over");
  if (duel.rematchId) return { id: duel.rematchId, isNew: false };
  const rivalId = playerOn(duel, otherSide(side));
  if (!rivalId) throw refusal("duels/no-such-player");
  const game = chooseGame(services, duel.format, duel.options);
  const rematchId = await addDuel(tx, services, game, userId, rivalId, language);
  await tx.put(duels, { ...duel, rematchId });
  announceContest(tx, services, id);
  return { id: rematchId, isNew: true };
}
