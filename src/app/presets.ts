// The games of a party's presets. One that is switched off is left out, and the others make up for it.
import type { Suggestion, Suggestions } from "#play/playlists/server/presets.ts";

function quiz(quizId: string, count: number): Suggestion {
  return { format: "quiz", options: { quizId, count, auto: true } };
}

function laps(track: string, seconds: number): Suggestion {
  return { format: "racer-time-trial", options: { track }, seconds };
}

function grandPrix(track: string, laps: number): Suggestion {
  return { format: "racer-grand-prix", options: { track, laps } };
}

function chase(difficulty: string, seconds: number): Suggestion {
  return { format: "chase", options: { difficulty }, seconds };
}

const PICTURES: Suggestion = { ...quiz("pictures", 4), isOpener: true };
const ARENA: Suggestion = { format: "chase-arena" };
const SOCKET_SAYS: Suggestion = { format: "socket-says", isOpener: true };

export const suggestions: Suggestions = {
  colleagues: [
    PICTURES,
    { format: "hive", isOpener: true },
    { format: "sketch" },
    SOCKET_SAYS,
    { format: "punchline" },
    quiz("general", 8),
    ARENA,
    grandPrix("old-airfield", 2),
    { format: "carcool-guess" },
    quiz("flags", 6),
    chase("easy", 60),
  ],
  class: [
    PICTURES,
    { format: "sketch", options: { approve: true } },
    SOCKET_SAYS,
    { format: "hive", isOpener: true },
    quiz("arithmetic-2", 8),
    ARENA,
    chase("easy", 60),
    quiz("flags", 8),
    { format: "punchline", options: { approve: true } },
    grandPrix("old-airfield", 2),
    quiz("general", 8),
  ],
  gamers: [
    SOCKET_SAYS,
    quiz("general", 4),
    ARENA,
    chase("normal", 90),
    { format: "hive", options: { count: 4 }, isOpener: true },
    grandPrix("salt-flats", 3),
    { format: "sketch" },
    { format: "chase-survival", options: { minutes: 3 } },
    { format: "punchline" },
    laps("harbour-lights", 180),
    { format: "freecell" },
    { format: "carcool-guess" },
    PICTURES,
  ],
};
