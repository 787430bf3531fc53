// A duel's course: it is taken, played, and then settled or called off.

import type { Subject } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { requireAccount, withdrawNotices } from "#site/public/server.ts";
import { KEY_OF_NOTHING } from "../../contests/rules/ranking.ts";
import { type Started, startAttempt } from "../../contests/server/attempts.ts";
import { type ContestEntry, entries, entryId } from "../../contests/server/collections.ts";
import { announceContest, refusal as contestRefusal, loadContest } from "../../contests/server/context.ts";
import { closeContestAt, saveTerms } from "../../contests/server/terms.ts";
import { type Outcome, otherSide, outcomeOf, SIDES, type Side } from "../rules/duel.ts";
import { requireUnblocked } from "./challenging.ts";
import { type Duel, duels, loadDuel, playerOn, refusal, sideOf } from "./collections.ts";
import { subjectOf, tell } from "./notices.ts";

export type Entries = Record<Side, ContestEntry | undefined>;

export async function entriesOf(reader: Reader, duel: Duel): Promise<Entries> {
  const [challenger, opponent] = await Promise.all(
    SIDES.map((side) => {
      const userId = playerOn(duel, side);
      return userId === undefined ? undefined : reader.get(entries, entryId(duel.id, userId));
    }),
  );
  return { challenger, opponent };
}

export function isDone(entry: ContestEntry | undefined): boolean {
  return entry?.attempts.every(({ isOver }) => isOver) ?? false;
}

/** A challenger who has played badly cannot back out of a duel that someone has. */
export function mayCancel({ opponentId }: Duel, { challenger, opponent }: Entries): boolean {
  return opponentId === undefined || (!challenger && !opponent);
}

async function loadOpen(reader: Reader, { clock }: Services, id: string): Promise<Duel> {
  const duel = await loadDuel(reader, id);
  if (!duel.isOpen || clock.now() >= (await loadContest(reader, id)).closesAt) throw refusal("duels/over");
  return duel;
}

async function loadOwn(
  reader: Reader,
  services: Services,
  id: string,
  userId: string,
  side: Side,
): Promise<Duel> {
  const own = sideOf(await loadDuel(reader, id), userId);
  if (!own) throw refusal("duels/not-yours");
  if (own !== side) throw refusal("duels/other-side");
  return loadOpen(reader, services, id);
}

/** Makes the user its opponent, unless they are in it already. */
export async function take(tx: Transaction, services: Services, userId: string, id: string): Promise<void> {
  const duel = await loadOpen(tx, services, id);
  if (sideOf(duel, userId)) return;
  if (duel.opponentId !== undefined) throw refusal(duel.isByLink ? "duels/taken" : "duels/not-yours");
  await requireAccount(tx, userId);
  await requireUnblocked(tx, userId, duel.challengerId);
  await tx.put(duels, { ...duel, opponentId: userId });
  announceContest(tx, services, id);
}

export async function play(services: Services, userId: string, id: string): Promise<Started> {
  const { store } = services;
  const duel = await loadDuel(store, id);
  if (!sideOf(duel, userId)) await store.transaction(id, (tx) => take(tx, services, userId, id));
  return startAttempt(services, id, userId, {
    id: duel.challengerId,
    async requireAdmission(reader) {
      if (!sideOf(await loadOpen(reader, services, id), userId)) throw refusal("duels/not-yours");
    },
    isRestricted: async () => true,
  });
}

/** Ends an open duel with no result. Its games are closed with its contest. */
export async function callOff(
  tx: Transaction,
  services: Services,
  duel: Duel,
  status: "declined" | "cancelled",
): Promise<Duel> {
  const now = services.clock.now();
  const contest = await loadContest(tx, duel.id);
  const closesAt = contest.isClosed ? contest.closesAt : Math.min(now, contest.closesAt);
  await saveTerms(tx, services, duel.id, { ...contest, closesAt, isCancelled: true });
  const ended = { ...duel, isOpen: false, status, endedAt: now };
  await tx.put(duels, ended);
  await withdrawNotices(tx, subjectOf(duel), services);
  if (status === "declined") await tell(tx, services, ended, "challenger", "declined");
  return ended;
}

/** For an opponent who has not played. One who took a link gives it back, for whoever it was meant for. */
export async function turnDown(tx: Transaction, services: Services, duel: Duel): Promise<void> {
  if (!duel.isByLink) return void (await callOff(tx, services, duel, "declined"));
  await tx.put(duels, { ...duel, opponentId: undefined });
  await withdrawNotices(tx, subjectOf(duel), services);
  announceContest(tx, services, duel.id);
}

export function decline(services: Services, userId: string, id: string): Promise<void> {
  return commitChange(services.store, id, async (tx) => {
    // Starting an attempt holds the account too, so the two cannot cross.
    await requireAccount(tx, userId);
    const duel = await loadOwn(tx, services, id, userId, "opponent");
    if ((await entriesOf(tx, duel)).opponent) throw refusal("duels/begun");
    await turnDown(tx, services, duel);
  });
}

export function cancel(services: Services, userId: string, id: string): Promise<void> {
  return commitChange(services.store, id, async (tx) => {
    const duel = await loadOwn(tx, services, id, userId, "challenger");
    if (!mayCancel(duel, await entriesOf(tx, duel))) throw refusal("duels/begun");
    await callOff(tx, services, duel, "cancelled");
  });
}

/** One player's game has ended, or was deleted. Once both have, the duel need not wait for its week. */
export async function followEnd(
  tx: Transaction,
  services: Services,
  { contestId, userId }: { contestId?: string; userId: string },
): Promise<void> {
  const duel = contestId === undefined ? undefined : await tx.get(duels, contestId);
  const side = duel?.isOpen && sideOf(duel, userId);
  if (!duel || !side || (await loadContest(tx, duel.id)).isClosed) return;
  // Otherwise two games that end at once would each find the other unfinished.
  await tx.update(duels, { id: duel.id }, { increment: { touches: 1 } });
  const rivals = (await entriesOf(tx, duel))[otherSide(side)];
  if (isDone(rivals)) await closeContestAt(tx, services, duel.id, services.clock.now());
  // A named opponent has been told already, unless they have begun since.
  else if (rivals || side === "opponent") await tell(tx, services, duel, otherSide(side), "your-turn");
}

function newsFor(side: Side, { winner }: Outcome): "expired" | "tied" | "won" | "lost" {
  if (!winner) return "expired";
  if (winner === "tie") return "tied";
  return winner === side ? "won" : "lost";
}

export async function settle(services: Services, id: string): Promise<void> {
  if (!(await services.store.get(duels, id))?.isOpen) return;
  await services.store.transaction(id, async (tx) => {
    const duel = await tx.get(duels, id);
    if (!duel?.isOpen) return;
    const { challenger, opponent } = await entriesOf(tx, duel);
    // A suspended player's entry has no key.
    const keyOf = (entry?: ContestEntry): string | undefined => entry && (entry.key ?? KEY_OF_NOTHING);
    const outcome = outcomeOf({ challenger: keyOf(challenger), opponent: keyOf(opponent) });
    await tx.put(duels, { ...duel, ...outcome, isOpen: false, endedAt: services.clock.now() });
    if (duel.opponentId !== undefined)
      for (const side of SIDES) await tell(tx, services, duel, side, newsFor(side, outcome));
    announceContest(tx, services, id);
  });
}

/** An open duel's contest and games are for its two players alone. */
export async function requireVisible(
  { store }: Services,
  subject: Subject,
  userId: string | undefined,
): Promise<void> {
  const duel = subject.kind === "contest" ? await store.get(duels, subject.id) : undefined;
  if (duel?.isOpen && !sideOf(duel, userId)) throw contestRefusal("contests/not-found");
}

/** As `secrecyOfEvent`. A duel keeps the answers from each of its players, until they have played. */
export async function secrecyOfDuel(
  reader: Reader,
  id: string,
  userId: string,
): Promise<{ holderId: string; isSecret: boolean } | undefined> {
  const duel = await reader.get(duels, id);
  if (!duel) return undefined;
  const side = sideOf(duel, userId);
  const isSecret = side !== undefined && !isDone((await entriesOf(reader, duel))[side]);
  return { holderId: duel.challengerId, isSecret };
}
