import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { fold } from "#kernel/text.ts";
import { builtInList, type Feature, listSource, matchFormat } from "#play/public/server.ts";
import { sketchGame } from "../rules/game.ts";
import { namesOf } from "../rules/guesses.ts";
import { type SketchContent, type SketchState, TUNING } from "../rules/state.ts";

const words = listSource("words");

const options = z.strictObject({
  list: words.option,
  drawSeconds: z
    .int()
    .min(20)
    .max(180)
    .default(60)
    .meta({ title: msg("Seconds to draw") }),
  approve: z
    .boolean()
    .default(false)
    .meta({ title: msg("Wait until I have looked at the drawings") }),
});

/** For those who arrive while the room draws. */
const SPARE_WORDS = { least: 6, share: 0.2 };

/** Bots guess among the round's own words and this many others. */
const DECOYS = 100;

/** From the last stroke to the end, in a room that fills the lineup. */
const USUAL_SECONDS = 300;

const format = matchFormat<SketchState, SketchContent, z.output<typeof options>>(sketchGame, {
  options,
  card: {
    line: msg("Draw a secret word, and guess what the others drew."),
    kind: "drawing",
    fewestPlayers: 2,
  },
  live: { mostPlayers: TUNING.players, secondsFor: ({ drawSeconds }) => drawSeconds + USUAL_SECONDS },
  requireUsable: words.requireUsable,
  async makeSetup(
    services,
    { list, drawSeconds, approve },
    earlier = [],
    players = TUNING.players,
    language,
  ) {
    const count = players + Math.max(SPARE_WORDS.least, Math.ceil(players * SPARE_WORDS.share));
    const seen = earlier.flatMap((setup) => setup.words);
    const entries = await words.draw(services, list, count, seen, language);
    const drawn = entries.map((entry) => namesOf(entry)[0]);
    // A word in a host's list gets the built-in one's other names too.
    const known = new Map([...builtInList("words", language)].map(([word, names]) => [fold(word), names]));
    return {
      words: entries,
      otherNames: drawn.map((word) => known.get(fold(word)) ?? []),
      botWords: [...drawn, ...words.drawBuiltIn(DECOYS, drawn, language)],
      language,
      seconds: drawSeconds,
      waitsForHost: approve,
    };
  },
});

export const sketch: Feature = { name: "sketch", position: 7, formats: [format] };
