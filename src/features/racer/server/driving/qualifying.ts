import type { Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import type { DriveResult } from "../../driving/contract.ts";
import type { MedalTimes } from "../../rules/driving/medals.ts";
import { qualifyingPace } from "../../rules/driving/rewards.ts";
import { announceRace } from "../broadcasts.ts";
import { type Race, races } from "../collections.ts";
import { isOverdue, loadRace } from "../driver.ts";
import { saveRace } from "../grid.ts";
import { refusal } from "../refusals.ts";

export async function loadRaceToQualifyFor(
  { store, clock }: Services,
  userId: string,
  id: string,
): Promise<Race> {
  const race = await store.get(races, id);
  if (!race) throw refusal("racer/no-such-race");
  if (race.status === "finished") throw refusal("racer/race-over");
  if (race.status === "cancelled" || isOverdue(race, clock.now())) throw refusal("racer/race-cancelled");
  if (!race.seats.some((seat) => seat.userId === userId)) throw refusal("racer/not-entered");
  return race;
}

/** Keeps the seat's best lap. Gives nothing once the driver no longer waits in that race. */
export async function qualify(
  tx: Transaction,
  services: Services,
  { userId, raceId, timeMs }: { userId: string; raceId: string; timeMs: number },
  medals: MedalTimes,
): Promise<Pick<DriveResult, "improved" | "pace"> | undefined> {
  const race = await loadRace(tx, raceId, services.clock.now());
  const seat = race?.status === "waiting" && race.seats.find((each) => each.userId === userId);
  if (!race || !seat) return undefined;
  const pace = qualifyingPace(medals, timeMs);
  const improved = timeMs < (seat.qualifying?.timeMs ?? Infinity);
  if (improved) {
    const seats = race.seats.map((each) =>
      each === seat ? { ...seat, qualifying: { timeMs, pace } } : each,
    );
    await announceRace(tx, services, await saveRace(tx, { ...race, seats }));
  }
  return { improved, pace };
}
