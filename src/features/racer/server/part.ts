import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { Feature } from "#play/public/server.ts";
import { requests } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { OWNED } from "./account.ts";
import { maps, races, shopCars, stocked } from "./collections.ts";
import { addStarterContent } from "./content.ts";
import { demo } from "./demo.ts";
import { endStaleRaces } from "./driven-race.ts";
import { RESPECT_BOARD, readShows, scoreBehind } from "./driver.ts";
import { deleteExpiredDrives, OWNED as OWNED_DRIVING } from "./driving/account.ts";
import { checkDriving } from "./driving/check.ts";
import { madeTracks, timeRanking } from "./driving/collections.ts";
import { endDueAttempts, format } from "./driving/format.ts";
import { payGuestMedals } from "./driving/medals.ts";
import { drivingNotices } from "./driving/notices.ts";
import { driveRoutes, trackRoutes } from "./driving/routes.ts";
import { addTimeKeys } from "./driving/times.ts";
import { daily, drivingChallenge } from "./driving/today.ts";
import { hasDailySince } from "./driving/tracks.ts";
import { grandPrixFormat } from "./grand-prix.ts";
import { payDueJobs } from "./jobs.ts";
import { liveRaces } from "./live-race.ts";
import { cancelOverdueRaces } from "./race-lists.ts";
import { shopRoutes, staffRoutes } from "./routes/content.ts";
import { driverRoutes, garageRoutes } from "./routes/driver.ts";
import { raceEvents, raceRoutes } from "./routes/races.ts";
import { challenge } from "./start.ts";

export const racer: Feature = {
  name: "racer",
  position: 2,
  challenge: [drivingChallenge, challenge],
  daily,
  hasDailySince,
  collections: [...OWNED_DRIVING, ...OWNED, shopCars, maps, races, stocked, madeTracks],
  migrations: [
    // A driver's friendlies, and the shop's indexes by part.
    NOTHING_TO_CONVERT,
    // Time trials.
    NOTHING_TO_CONVERT,
    addTimeKeys,
    // The times in the marks of laps.
    NOTHING_TO_CONVERT,
    // Members' tracks.
    NOTHING_TO_CONVERT,
    // Races that are driven or live.
    NOTHING_TO_CONVERT,
  ],
  liveRooms: [liveRaces],
  formats: [format, grandPrixFormat],
  routes(api, services) {
    for (const routes of [
      raceRoutes,
      shopRoutes,
      staffRoutes,
      driverRoutes,
      garageRoutes,
      trackRoutes,
      driveRoutes,
    ])
      routes(api, services);
  },
  pages: PAGES,
  sockets: { namespace: "/", requests, serve: raceEvents },
  boards: [RESPECT_BOARD],
  spoilers: readShows,
  starter: addStarterContent,
  async sweep(services) {
    await payDueJobs(services);
    await cancelOverdueRaces(services);
    await endStaleRaces(services);
    await deleteExpiredDrives(services);
  },
  tick: endDueAttempts,
  rankings: [timeRanking],
  onSuspension: timeRanking.onSuspension,
  onGuestSignUp: payGuestMedals,
  notices: drivingNotices,
  check: checkDriving,
  scoreBehind,
  demo,
};
