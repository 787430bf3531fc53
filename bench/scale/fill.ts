import { keysOf } from "#features/carcool/server/cars.ts";
import { cars } from "#features/carcool/server/collections.ts";
import { games as chaseGames, inputsId } from "#features/chase/server/collections.ts";
import { drivers, raceEntries, races } from "#features/racer/server/collections.ts";
import { bestTimes, timeRanking } from "#features/racer/server/driving/collections.ts";
import { keyOfTime } from "#features/racer/server/driving/times.ts";
import { games as solitaireGames, stepRange, steps } from "#features/solitaire/server/collections.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { MINUTE } from "#platform/clock.ts";
import type { Services } from "#platform/services.ts";
import { type Collection, type Doc, findOne, type Store, type Transaction } from "#platform/store/store.ts";
import { keyOf } from "#play/contests/rules/ranking.ts";
import { ranking as contestRanking, entries, entryId } from "#play/contests/server/collections.ts";
import { events, seasons } from "#play/events/server/collections.ts";
import { allTime, ranking as boardRanking } from "#play/leaderboards/server/collections.ts";
import { postScore, postTotal } from "#play/leaderboards/server/scores.ts";
import { rowId } from "#play/rankings/server/ranking.ts";
import { beginIndex, foldChanges } from "#play/rankings/server/table-index.ts";
import { runCommand } from "../processes.ts";
import { addMember, inBatches, logIn, nextId, withServices } from "../store.ts";

/** More than there are requests, so that no rank is asked for twice. */
const LOGGED_IN = 1000;

export interface Crowd {
  /** Of players spread evenly over the ranks. */
  tokens: string[];
  adminToken: string;
  /** What stands for `:name` in a path. */
  ids: Record<string, string>;
}

async function sample<T extends Doc>(store: Store, from: Collection<T>): Promise<T> {
  return must(await findOne(store, from, {}));
}

/** Gives a function that copies ten games for a player. */
async function gamesAdder(store: Store) {
  const [solitaire, chase, race] = [
    await sample(store, solitaireGames),
    await sample(store, chaseGames),
    await sample(store, races),
  ];
  const moves = await store.find(steps, { where: { id: stepRange(solitaire.id) }, by: "id" });
  const inputs = must(await store.getBlob(inputsId(chase.id)));
  return async (tx: Transaction, userId: string, time: number, withHistories = false): Promise<void> => {
    for (const id of range(6).map(nextId)) {
      await tx.insert(solitaireGames, { ...solitaire, id, userId, createdAt: time });
      if (withHistories)
        await tx.insertMany(
          steps,
          moves.map((step) => ({ ...step, id: step.id.replace(solitaire.id, id) })),
        );
    }
    for (const id of range(2).map(nextId)) {
      await tx.insert(chaseGames, { ...chase, id, userId, finishedAt: time });
      if (withHistories) await tx.putBlob(inputsId(id), inputs);
    }
    for (const raceId of [nextId(), nextId()]) {
      const seats = race.seats.map((seat) => ({ ...seat, userId: seat.userId && userId }));
      await tx.insert(races, { ...race, id: raceId, creatorId: userId, seats, createdAt: time });
      await tx.insert(raceEntries, { id: `${raceId}/${userId}`, userId, raceId, enteredAt: time });
    }
  };
}

/** Makes a regular of one player, with that many games and their histories. */
export async function addHistory({ store, clock }: Services, userId: string, games: number): Promise<void> {
  const addGames = await gamesAdder(store);
  await inBatches(store, games / 10, (tx, at) =>
    addGames(tx, userId, clock.now() - (at + 60) * MINUTE, true),
  );
}

/**
 * Multiplies what `pitstop demo` left in the store. Each player gets six Solitaire games, two of Monster Chase, two
 * races, and a place on three boards. There is a rated car for every ten players, and every tenth player has an
 * entry in an open event and a time on a track.
 */
async function fill({ store, calendar }: Services, players: number): Promise<Crowd> {
  const [addGames, car] = [await gamesAdder(store), await sample(store, cars)];
  const [random, now] = [seededRandom(1), Date.now()];
  const tokens: string[] = [];
  const event = must(await findOne(store, events, { by: "closesAt", sort: "desc" }));
  const entry = must(await findOne(store, entries, { where: { contestId: event.id } }));
  const [lap, season] = [await sample(store, bestTimes), await sample(store, seasons)];

  await inBatches(store, players, async (tx, at) => {
    const userId = await addMember(tx, `player${random(1e9).toString(36)}${at}`);
    if (at % (players / LOGGED_IN) === 0) tokens.push(await logIn(tx, userId));
    const time = now - (players - at) * MINUTE;
    await addGames(tx, userId, time);

    const posted = { userId, score: 1 + random(100_000), postedAt: time, link: "/", columns: {} };
    for (const board of ["solitaire-draw1", "chase"])
      await postScore(tx, calendar, { ...posted, board, reference: nextId(), tieBreak: 0 });
    await tx.insert(drivers, { id: userId, respect: posted.score, racesThatDay: 0, shows: [] });
    await postTotal(tx, calendar, { ...posted, board: "racer-respect" }, 1);

    const model = `type ${random(1e9).toString(36)}${at}`;
    if (at % 10 > 0) return;
    const key = keyOf({ ...posted, tieBreak: 0, figures: {} });
    await tx.insert(entries, { ...entry, id: entryId(event.id, userId), userId, key });
    await tx.insert(bestTimes, {
      ...lap,
      id: rowId(lap.board, userId),
      userId,
      timeMs: posted.score,
      key: keyOfTime(posted.score),
    });
    await tx.insert(cars, {
      ...car,
      id: nextId(),
      model,
      ...keysOf({ ...car, model }),
      standing: random(100),
    });
  });
  // A site that had grown this large would have indexed them long ago.
  for (const table of [
    ...["solitaire-draw1", "chase", "racer-respect"].map((board) => boardRanking.table(allTime(board))),
    contestRanking.table(event.id),
    timeRanking.table(lap.board),
  ]) {
    await store.transaction("index", (tx) => beginIndex(tx, table, 0));
    await store.transaction("index", (tx) => foldChanges(tx, table, now));
  }
  const adminToken = await store.transaction("admin", async (tx) =>
    logIn(tx, await addMember(tx, "boss", "admin")),
  );
  const track = must(lap.board.split("/")[0]);
  return { tokens, adminToken, ids: { event: event.id, season: season.id, track, car: car.id } };
}

export function fillStore(env: { DATA_DIR: string }, players: number): Promise<Crowd> {
  runCommand(env, ["demo"]);
  return withServices(env, (services) => fill(services, players));
}
