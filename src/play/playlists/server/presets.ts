// Ready-made playlists, from the games that the site offers.
import type { Services } from "#platform/public/server.ts";
import { liveSecondsOf, mostPlayersOf } from "../../contests/format.ts";
import { LIMITS } from "../../parties/rules/limits.ts";
import type { Preset, RoomSettings } from "../contract.ts";
import { type Candidate, fillPlaylist } from "../rules/fill.ts";
import { lengthOf } from "../rules/length.ts";
import { AUDIENCES, type Audience, PRESET_MINUTES } from "../rules/limits.ts";

/** With fewer kinds than this among an audience's own games, the site's other games fill in. */
const ENOUGH_KINDS = 3;

export interface Suggestion {
  format: string;
  options?: object;
  seconds?: number;
  /** Anyone can play it within ten seconds. */
  isOpener?: true;
}

/** What suits each audience, in the order in which a long evening plays it. */
export type Suggestions = Record<Audience, readonly Suggestion[]>;

const FOR_ADULTS = { nicknames: "chosen", ranking: "all", inviteSignUp: true } as const;
const SETTINGS: Record<Audience, RoomSettings> = {
  colleagues: FOR_ADULTS,
  class: { nicknames: "generated", ranking: "top", inviteSignUp: false, allowRudeWords: false },
  gamers: FOR_ADULTS,
};

function candidatesOf(
  { formats }: Services,
  suggestions: readonly Suggestion[],
  players: number,
): (Candidate & Preset["rounds"][number])[] {
  return suggestions.flatMap(({ format: id, options: chosen = {}, seconds, isOpener = false }) => {
    const format = formats.isOffered(id) && formats.all.get(id);
    if (!format || mostPlayersOf(format) < players) return [];
    const options = { ...format.options.parse(chosen) };
    const { title, card } = format;
    seconds ??= liveSecondsOf(format, options);
    return { format: id, title, options, seconds, practice: false, kind: card?.kind ?? id, isOpener };
  });
}

export function listPresets(services: Services, suggestions: Suggestions, players = 0): Preset[] {
  return AUDIENCES.flatMap((audience) => {
    const own = candidatesOf(services, suggestions[audience], players);
    const others = [...services.formats.all.keys()]
      .filter((id) => !own.some(({ format }) => format === id))
      .map((format) => ({ format }));
    const hasEnough = new Set(own.map(({ kind }) => kind)).size >= ENOUGH_KINDS;
    const candidates = hasEnough ? own : [...own, ...candidatesOf(services, others, players)];
    return PRESET_MINUTES.map((minutes) => {
      const rounds = fillPlaylist(candidates, minutes * 60, LIMITS.playlist);
      return { audience, minutes, rounds, seconds: lengthOf(rounds), settings: SETTINGS[audience] };
    });
  });
}
