import { sum } from "#kernel/numbers.ts";
import { BATCH, collection, type Migration, type Transaction } from "#platform/public/store.ts";
import { rowId } from "#play/public/server.ts";

interface OldGame {
  id: string;
  userId: string;
  contestId: string;
  /** `answer` was the club's total, which was what players guessed. */
  cars: { name: string; photo: string | null; drawing: string; answer: number }[];
  guesses: number[];
  createdAt: number;
}

const oldGames = collection<OldGame>("guessGames");
/** These are as they were then. Their own parts' migrations run after the features', and bring them up to date. */
const matches = collection<{ id: string } & Record<string, unknown>>("matches");
const states = collection<{
  id: string;
  revision: number;
  state: { players: object } & Record<string, unknown>;
  scores: Record<string, number>;
}>("matchStates");
const setups = collection<{ id: string; setup: unknown }>("contestSetups");
const entries = collection<{ id: string; attempts: Record<string, unknown>[] }>("contestEntries");

async function addEndedMatch(tx: Transaction, { contestId: id, cars, createdAt }: OldGame): Promise<void> {
  const setupId = `${id}/1`;
  await tx.put(setups, { id: setupId, setup: cars.map(({ answer, ...car }) => ({ ...car, club: answer })) });
  await tx.put(matches, {
    id,
    contestId: id,
    game: "carcool-guess",
    gameVersion: 2,
    setupId,
    phase: "reveal",
    step: 0,
    revision: 1,
    clockStart: createdAt,
    creditedUntil: createdAt,
    endedAt: createdAt,
  });
}

async function addPlayer(tx: Transaction, game: OldGame): Promise<void> {
  const { contestId: id, userId, cars, guesses } = game;
  const before = await tx.get(states, id);
  if (!before) await addEndedMatch(tx, game);
  const offs = guesses.map((guess, at) => Math.abs(guess - (cars[at]?.answer ?? 0)));
  const points = sum(offs.map((off) => Math.max(1, 1000 - Math.round(off * 10))));
  const players = { ...before?.state.players, [userId]: { points, guesses } };
  await tx.put(states, {
    id,
    revision: 1,
    state: { at: cars.length - 1, ratings: {}, guesses: {}, totals: cars.map(() => null), players },
    scores: { ...before?.scores, [userId]: points },
  });
  const entry = await tx.get(entries, rowId(id, userId));
  const moved = { gameId: id, link: `/matches/${id}`, isOver: true };
  if (entry)
    await tx.put(entries, { ...entry, attempts: entry.attempts.map((each) => ({ ...each, ...moved })) });
}

/** Each player used to have a game of their own. Those of one round become a match that has ended, with the same points. */
export const guessesToMatches: Migration = {
  needs: [oldGames],
  async step(tx, gt = "") {
    const batch = await tx.find(oldGames, { where: { id: { gt } }, by: "id", limit: BATCH });
    for (const game of batch) {
      await addPlayer(tx, game);
      await tx.delete(oldGames, { id: game.id });
    }
    return batch.at(-1)?.id;
  },
};
