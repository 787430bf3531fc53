import type { Services } from "#platform/public/server.ts";
import { userRoom } from "#platform/public/sockets.ts";
import type { Transaction } from "#platform/public/store.ts";
import { type RacerNews, type RaceView, race as raceSchema } from "../contract.ts";
import type { Race } from "./collections.ts";
import { toRaceView } from "./views.ts";

export const RACE_ROOMS = "race/";

/** Tells those who watch the race, and its entrants wherever they are. */
export async function announceRace(
  tx: Transaction,
  { realtime, clock }: Services,
  race: Race,
): Promise<RaceView> {
  const view = raceSchema.parse(await toRaceView(tx, race, clock.now()));
  const entrants = race.seats.flatMap(({ userId }) => (userId ? userRoom(userId) : []));
  realtime.to<RacerNews>(tx, [RACE_ROOMS + race.id, ...entrants]).emit("race:changed", view);
  return view;
}

/** Tells a driver's other tabs and devices to look again. */
export function announceDriver(tx: Transaction, { realtime }: Services, userId: string): void {
  realtime.to<RacerNews>(tx, userRoom(userId)).emit("driver:changed", {});
}
