// What becomes of matches when an account changes hands or goes.
import { type DeclaredCollection, owned, type Services } from "#platform/public/server.ts";
import { newId, type Transaction } from "#platform/public/store.ts";
import { entries } from "../../contests/server/collections.ts";
import { acts, type MatchState, matches, states, tallies, under } from "./collections.ts";
import { saveMatch } from "./phases.ts";

/** A game's state is its own, but it can name a player only by id. Gives whether there may be more to do. */
async function renamePlayer(
  tx: Transaction,
  services: Services,
  userId: string,
  newName: string,
): Promise<boolean> {
  const played = await tx.find(entries, { where: { userId } });
  const shared = played.flatMap(({ contestId, attempts }) =>
    attempts[0]?.gameId === contestId ? contestId : [],
  );
  const running = (await tx.find(matches, { where: { dueAt: 0 } })).map(({ id }) => id);
  for (const id of new Set([...running, ...shared])) {
    const [match, text] = [await tx.get(matches, id), JSON.stringify((await tx.get(states, id)) ?? null)];
    if (!match || match.userId || !text.includes(userId)) continue;
    // If both played, the account keeps its own score.
    const renamed: MatchState = JSON.parse(
      text.replaceAll(userId, text.includes(newName) ? newId() : newName),
    );
    await tx.put(states, { ...renamed, revision: match.revision + 1 });
    await saveMatch(tx, services, match);
    return true;
  }
  return false;
}

export function mergeAccount(
  tx: Transaction,
  guestId: string,
  heirId: string,
  services: Services,
): Promise<boolean> {
  return renamePlayer(tx, services, guestId, heirId);
}

export async function deleteAccount(services: Services, userId: string): Promise<void> {
  while (await services.store.transaction(userId, (tx) => renamePlayer(tx, services, userId, newId())));
}

/** Its acts are their players', and go with them. */
export async function deleteMatch(tx: Transaction, id: string): Promise<void> {
  await tx.delete(matches, { id });
  await tx.delete(states, { id });
  await tx.delete(tallies, { id: under(id) });
}

export const COLLECTIONS: DeclaredCollection[] = [
  // Only members play in events, so no guest has one.
  owned(matches, {
    owner: "userId",
    quota: "One for each attempt in an event",
    onMerge: "drop",
    onDelete: (tx, { id }) => deleteMatch(tx, id),
  }),
  owned(acts, {
    owner: "userId",
    quota: "`LIMITS.actsPerPhase`, in each phase of a contest's match",
    onMerge: { id: ({ id, userId }, heirId) => id.replace(userId, heirId) },
    exported: {
      name: "matchActs",
      view: ({ id, action, value, ms }) => ({ matchId: id.split("/")[0], action, value, ms }),
    },
  }),
  states,
  tallies,
];
