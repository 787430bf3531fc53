import { userRoom } from "#platform/realtime/realtime.ts";
import type { Services } from "#platform/services.ts";
import { type RaceView, race as raceSchema } from "../contract.ts";
import type { Race } from "./collections.ts";
import { toRaceView } from "./views.ts";

export const RACE_ROOMS = "race/";

/** Tells those who watch the race, and its entrants wherever they are. */
export async function announceRace(services: Services, race: Race): Promise<RaceView> {
  const view = raceSchema.parse(await toRaceView(services, race));
  const entrants = race.seats.flatMap(({ userId }) => (userId ? userRoom(userId) : []));
  services.realtime.to([RACE_ROOMS + race.id, ...entrants]).emit("race:changed", view);
  return view;
}

/** Tells a driver's other tabs and devices to look again. */
export function announceDriver({ realtime }: Services, userId: string): void {
  realtime.to(userRoom(userId)).emit("driver:changed", {});
}
