import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { routesOf } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";
import { unsentLaps } from "./driving/unsent-laps.ts";
import picture from "./play.webp";

/** Where a notice covers no drive, no race and no form. */
const QUIET_PAGES = /^\/(racer|racer\/user-tracks|tracks(\/[^/]+)?)$/;

export const racer: WebFeature = {
  name: "racer",
  position: 2,
  routes: routesOf(PAGES, {
    paddock: lazy(() => import("./hub-page.tsx")),
    races: lazy(() => import("./races/races-page.tsx")),
    newRace: lazy(() => import("./races/new-race-page.tsx")),
    race: lazy(() => import("./races/race-page.tsx")),
    shop: lazy(() => import("./cars/shop-page.tsx")),
    newCar: lazy(() => import("./cars/new-car-page.tsx")),
    shopCar: lazy(() => import("./cars/shop-car-page.tsx")),
    editCar: lazy(() => import("./cars/edit-car-page.tsx")),
    tracks: lazy(() => import("./maps/tracks-page.tsx")),
    maps: lazy(() => import("./maps/maps-page.tsx")),
    newMap: lazy(() => import("./maps/new-map-page.tsx")),
    map: lazy(() => import("./maps/map-page.tsx")),
    driver: lazy(() => import("./driver/driver-page.tsx")),
    ledger: lazy(() => import("./driver/ledger-page.tsx")),
    garage: lazy(() => import("./cars/garage-page.tsx")),
    garageCar: lazy(() => import("./cars/garage-car-page.tsx")),
    trials: lazy(() => import("./driving/tracks-page.tsx")),
    trial: lazy(() => import("./driving/track-page.tsx")),
    drive: lazy(() => import("./driving/drive-page.tsx")),
    userTracks: lazy(() => import("./editor/user-tracks-page.tsx")),
    editor: lazy(() => import("./editor/editor-page.tsx")),
    challenge: lazy(() => import("./driving/challenge-page.tsx")),
    attempt: lazy(() => import("./driving/attempt-page.tsx")),
    qualifying: lazy(() => import("./driving/qualifying-page.tsx")),
    jobs: lazy(() => import("./driver/jobs-page.tsx")),
  }),
  navigation: { label: msg("Racer"), to: PAGES.paddock },
  card: {
    title: msg("Racer"),
    blurb: msg("Take the wheel against the clock, or race your friends for money and end up in a prototype."),
    action: msg("To the grid"),
  },
  tiles: [{ title: msg("Time trial"), to: "/tracks/old-airfield/drive", picture }],
  ownBoard: { game: msg("Lap times"), Panel: lazy(() => import("./driving/lap-board.tsx")) },
  Art: lazy(() => import("./art.tsx")),
  staffTools: [
    { label: msg("Stock the shop"), text: msg("Add a car to Racer's shop."), to: PAGES.shop },
    { label: msg("Look after the maps"), text: msg("See Racer's maps, and draw a new one."), to: PAGES.maps },
    { label: msg("Check members' tracks"), text: msg("Open a track to remove it."), to: PAGES.userTracks },
  ],
  Waiting: lazy(() => import("./races/waiting.tsx")),
  HeaderItem: lazy(() => import("./header-item.tsx")),
  loadOffline: () => import("./offline/game.ts"),
  ProfileSection: lazy(() => import("./driver/profile-section.tsx")),
  formats: {
    "racer-time-trial": {
      Picture: lazy(() => import("./driving/briefing.tsx")),
      loadBriefing: async () => (await import("./driving/briefing.tsx")).briefing,
      Tile: lazy(() => import("./driving/tile.tsx")),
      Stage: lazy(() => import("./road/live-stage.tsx")),
    },
    "racer-grand-prix": {
      Picture: lazy(() => import("./grand-prix/briefing.tsx")),
      loadBriefing: async () => (await import("./grand-prix/briefing.tsx")).briefing,
      live: {
        Player: lazy(() => import("./grand-prix/player.tsx")),
        Screen: lazy(() => import("./grand-prix/screen.tsx")),
        Replay: lazy(() => import("./grand-prix/replay.tsx")),
      },
    },
  },
  notices: {
    "racer/lap-beaten": {
      words: ({ name, track, timeMs, ownMs }) => ({
        title: t("{name} beat your lap at {track} by {gap, number} s", {
          name,
          track,
          gap: (Number(ownMs) - Number(timeMs)) / 1000,
        }),
        action: t("Race the ghost"),
      }),
      pages: QUIET_PAGES,
      isSeenAt: ({ search }, { values }) => new URLSearchParams(search).get("ghost") === values.driveId,
      refreshes: ["trials"],
    },
    "racer/track-removed": {
      words: ({ name }) => ({
        title: t("A moderator removed your track {name}", { name }),
        action: t("See my tracks"),
      }),
      pages: QUIET_PAGES,
      refreshes: ["trials"],
    },
  },
  pickers: {
    track: {
      Field: lazy(() => import("./driving/track-picker.tsx")),
      Name: lazy(async () => ({ default: (await import("./driving/track-picker.tsx")).TrackName })),
    },
  },
  onLoad() {
    if (unsentLaps.ids()[0]) import("./driving/sending.ts").then(({ sendUnsentLaps }) => sendUnsentLaps());
  },
};
