import { randomInt } from "node:crypto";
import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { liveFormat } from "#play/public/server.ts";
import { GRAND_PRIX, grandPrix } from "../rules/grand-prix/grand-prix.ts";
import { TRACK_CHECKS, trackOption, trackToPlay } from "./driving/track-option.ts";

const { laps: LAPS, leastCars, mostPlayers } = GRAND_PRIX;
/** For a playlist: a usual lap with assists, and the start, the stragglers and the result. */
const SECONDS = { lap: 35, around: 25 };

export const grandPrixFormat = liveFormat(grandPrix, {
  title: msg("Racer: Grand Prix"),
  card: { line: msg("Race each other on one track. One thumb is enough."), kind: "reflexes" },
  options: z.strictObject({
    track: trackOption,
    laps: z
      .int()
      .min(LAPS.least)
      .max(LAPS.most)
      .default(LAPS.usual)
      .meta({ title: msg("Laps") }),
  }),
  columns: [
    { key: "position", label: msg("Position"), kind: "number" },
    { key: "timeMs", label: msg("Race time"), kind: "milliseconds" },
    { key: "bestLapMs", label: msg("Best lap"), kind: "milliseconds" },
  ],
  live: { mostPlayers, secondsFor: ({ laps }) => laps * SECONDS.lap + SECONDS.around },
  requireUsable: (reader, options) => TRACK_CHECKS.requireUsable(reader, options),
  subjectOf: (reader, options) => TRACK_CHECKS.subjectOf(reader, options),
  describe: () =>
    msg(
      "Race each other in equal cars, and be first to the flag. More than twelve run heats, and then a final.",
    ),
  async makeSetup({ store }, { track }) {
    const { id: trackId, design } = await trackToPlay(store, track);
    return { trackId, design, seed: randomInt(2 ** 30) };
  },
  setupFor: (content, { laps }, players) => ({ ...content, laps, players: players.length }),
  seatsFor: () => leastCars,
  standingOf(outcome, seat) {
    const { position, hasStarted, timeMs, bestLapMs } = must(outcome[seat]);
    return {
      score: hasStarted ? outcome.length + 1 - position : 0,
      tieBreak: 0,
      figures: { position, timeMs: timeMs ?? 0, bestLapMs: bestLapMs ?? 0 },
    };
  },
});
