// What becomes of matches when an account changes hands or goes.
import { mapValues } from "es-toolkit";
import { forgotten } from "#kernel/match-referee.ts";
import { textKey } from "#kernel/text.ts";
import { type DeclaredCollection, owned, type Services } from "#platform/public/server.ts";
import { findOne, newId, type Transaction } from "#platform/public/store.ts";
import { entries } from "../../contests/server/collections.ts";
import { acts, type Match, type MatchState, matches, states, tallies, under } from "./collections.ts";
import { gameOf, logFault, readContext } from "./loading.ts";
import { saveMatch } from "./phases.ts";

const USER_ID = /^[\da-f]{20}$/;

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Empties those texts wherever they are under or beside that player's id. The same word from someone else stays. */
function withoutTexts(state: unknown, userId: string, texts: string[]): unknown {
  // Or a player could take another out of the game, by writing their id.
  const keys = new Set(texts.map(textKey).filter((key) => !USER_ID.test(key)));
  function visit(value: unknown, isTheirs: boolean): unknown {
    if (typeof value === "string") return isTheirs && keys.has(textKey(value)) ? "" : value;
    if (typeof value !== "object" || value === null) return value;
    const isBeside = isTheirs || (value !== state && Object.values(value).includes(userId));
    return Array.isArray(value)
      ? value.map((each) => visit(each, isBeside))
      : mapValues<Record<string, unknown>, string, unknown>({ ...value }, (each, key) =>
          visit(each, isBeside || key === userId),
        );
  }
  return visit(state, false);
}

/** A game's state is its own, but it can name a player only by id. */
async function saveRenamed(
  tx: Transaction,
  services: Services,
  match: Match,
  stored: MatchState,
  [userId, newName]: [string, string],
): Promise<void> {
  const renamed: MatchState = JSON.parse(JSON.stringify(stored).replaceAll(userId, newName));
  await tx.put(states, { ...renamed, revision: match.revision + 1 });
  await saveMatch(tx, services, match);
}

/** Takes a player's id, words and acts out of a match at once, so that no phase can end with only some of them. */
async function forgetPlayer(tx: Transaction, services: Services, id: string, userId: string): Promise<void> {
  const [match, stored, own] = [
    await tx.get(matches, id),
    await tx.get(states, id),
    { userId, id: under(id) },
  ];
  if (match && stored && !match.userId) {
    const [game, context] = [gameOf(services, match), await readContext(tx, match)];
    let { json } = stored;
    try {
      if (game && context.state !== null) json = forgotten(game, context, userId);
    } catch (err) {
      logFault(services, match, err, "failed to forget a player");
    }
    const texts = (await tx.find(acts, { where: own })).flatMap(({ value }) => textsIn(value));
    json = JSON.stringify(withoutTexts(JSON.parse(json), userId, texts));
    await saveRenamed(tx, services, match, { ...stored, json }, [userId, newId()]);
  }
  await tx.delete(acts, own);
}

/** A room's match whose state has that id. */
async function findNaming(tx: Transaction, userId: string): Promise<[Match, MatchState] | undefined> {
  const played = await tx.find(entries, { where: { userId } });
  const shared = played.flatMap(({ contestId, attempts }) =>
    attempts[0]?.gameId === contestId ? contestId : [],
  );
  const running = (await tx.find(matches, { where: { dueAt: 0 } })).map(({ id }) => id);
  for (const id of new Set([...running, ...shared])) {
    const [match, stored] = [await tx.get(matches, id), await tx.get(states, id)];
    if (match && stored && !match.userId && JSON.stringify(stored).includes(userId)) return [match, stored];
  }
  return undefined;
}

export async function mergeAccount(
  tx: Transaction,
  guestId: string,
  heirId: string,
  services: Services,
): Promise<boolean> {
  const [match, stored] = (await findNaming(tx, guestId)) ?? [];
  if (!match || !stored) return false;
  // If both played, the account keeps its own score and answers.
  if (JSON.stringify(stored).includes(heirId)) await forgetPlayer(tx, services, match.id, guestId);
  else await saveRenamed(tx, services, match, stored, [guestId, heirId]);
  return true;
}

export async function deleteAccount(services: Services, userId: string): Promise<void> {
  async function forgetSome(tx: Transaction): Promise<boolean> {
    // Whoever was removed from a party has acts there, and no entry.
    const act = await findOne(tx, acts, { where: { userId } });
    const id = act?.id.split("/")[0] ?? (await findNaming(tx, userId))?.[0].id;
    if (id) await forgetPlayer(tx, services, id, userId);
    return id !== undefined;
  }
  while (await services.store.transaction(userId, forgetSome));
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
