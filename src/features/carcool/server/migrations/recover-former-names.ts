// Cars did not remember their earlier names, but the audit log has each rename and merge in words.
import { collection, findOne, type Migration, type Reader } from "#platform/public/store.ts";
import { keyOf } from "./join-twins.ts";

interface AuditLine {
  id: string;
  action: string;
  summary: string;
  at: number;
}

const entries = collection<AuditLine>("auditLog", { fields: ["action", "at"] });
const cars = collection<{ id: string; key: string }>("ratedCars", { fields: ["key"], unique: true });
const formerNames = collection<{ id: string; carId: string }>("formerCarNames");

const SUMMARIES = {
  "carcool/car-renamed": /^Renamed the (.+?) to (.+)$/,
  "carcool/cars-merged": /^Merged the (.+?) into the (.+)$/,
};
const MOVES_IN_A_BATCH = 20;

/** A rename or a merge, with the keys that each name may have had. */
interface Move {
  from: string[];
  to: string[];
}

/** The log does not say where the brand ends, so each space may be the place. */
function keysOf(fullName: string): string[] {
  return [...fullName.matchAll(/ /g)].map(({ index }) =>
    keyOf(fullName.slice(0, index), fullName.slice(index)),
  );
}

/** The oldest first. */
async function readMoves(reader: Reader): Promise<Move[]> {
  const moves: (Move & AuditLine)[] = [];
  for (const [action, pattern] of Object.entries(SUMMARIES))
    for (const entry of await reader.find(entries, { where: { action }, by: "at" })) {
      const [, from = "", to = ""] = pattern.exec(entry.summary) ?? [];
      moves.push({ ...entry, from: keysOf(from), to: keysOf(to) });
    }
  return moves.sort((one, other) => one.at - other.at);
}

async function carAfter(reader: Reader, move: Move, later: readonly Move[]): Promise<string | undefined> {
  let keys = move.to;
  for (const { from, to } of later) if (from.some((key) => keys.includes(key))) keys = to;
  for (const key of keys) {
    const car = await findOne(reader, cars, { where: { key } });
    if (car) return car.id;
  }
  return undefined;
}

/** A name that has come back as a car of its own stays with that car. */
export const recoverFormerNames: Migration = {
  needs: [entries, cars],
  async step(tx, place = "0") {
    const moves = await readMoves(tx);
    const [start, end] = [Number(place), Number(place) + MOVES_IN_A_BATCH];
    for (const [at, move] of moves.slice(start, end).entries()) {
      const carId = await carAfter(tx, move, moves.slice(start + at + 1));
      if (carId === undefined) continue;
      for (const key of move.from)
        if (!(await findOne(tx, cars, { where: { key } }))) await tx.put(formerNames, { id: key, carId });
    }
    return end < moves.length ? String(end) : undefined;
  },
};
