// The races of a Grand Prix, with the names and colours that its pages show.
import { PAINT_NAMES, PAINTS } from "#art/cars/looks.ts";
import type { LiveSeat } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { sum } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import { ROAD_BODIES } from "../../rules/bodies.ts";
import { around } from "../../rules/driving/course.ts";
import type { GrandPrix, GrandPrixSetup } from "../../rules/grand-prix/grand-prix.ts";
import { useNamedTrack } from "../driving/named-track.ts";
import type { ShownHeat } from "../road/broadcast.tsx";

/** The paints are in the order of the rainbow, and cars that start together should not get neighbours. */
const COLOURS_APART = 5;
/** In a room that shows only the top, nobody learns a place below this but their own. */
const TOP_PLACES = 5;

export interface Company {
  seats: readonly LiveSeat[];
  showsOnlyTop: boolean;
  trackName: string;
}

/** It is empty until a member's track has been fetched. */
export function useTrackName(setup: GrandPrixSetup | undefined): string {
  return useNamedTrack(setup?.trackId ?? "")?.name ?? "";
}

function nameOf({ heats, isFinal }: GrandPrix, at: number, trackName: string): string {
  if (heats.length === 1) return trackName;
  if (!isFinal) return t("Heat {number}", { number: at + 1 });
  const before = sum(heats.slice(0, at).map(({ seats }) => seats.length));
  const [first, last] = [before + 1, before + must(heats[at]).seats.length];
  return at === 0 ? t("The final") : t("Places {first} to {last}", { first, last });
}

/** The cars look different, and drive alike. */
export function showHeat(
  state: GrandPrix,
  at: number,
  { seats, showsOnlyTop, trackName }: Company,
): ShownHeat {
  const heat = must(state.heats[at]);
  const isMinor = state.isFinal && at > 0;
  const entrants = heat.seats.map((seat, car) => ({
    name: seats[seat]?.name || t("Bot {number}", { number: seat + 1 }),
    isBot: !seats[seat]?.userId,
    colour: PAINTS[around(PAINT_NAMES, car * COLOURS_APART)],
    body: around(ROAD_BODIES, seat),
  }));
  const namedPlaces = showsOnlyTop ? (isMinor ? 0 : TOP_PLACES) : undefined;
  return { race: heat.race, entrants, name: nameOf(state, at, trackName), isMinor, namedPlaces };
}

/** Gives a function for each frame, which makes the names anew only when they may have changed. */
export function createHeats(): (state: GrandPrix, company: Company) => ShownHeat[] {
  let last: (Company & { heats: GrandPrix["heats"]; shown: ShownHeat[] }) | undefined;
  return (state, company) => {
    if (last?.heats !== state.heats || last.seats !== company.seats || last.trackName !== company.trackName) {
      const all = state.heats.map((_, at) => showHeat(state, at, company));
      last = {
        ...company,
        heats: state.heats,
        shown: all.filter((heat) => heat.namedPlaces !== 0),
      };
    }
    return last.shown;
  };
}
