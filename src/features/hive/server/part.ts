import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { schemaError, whole } from "#platform/public/contract.ts";
import { builtInList, type Feature, listSource, matchFormat } from "#play/public/server.ts";
import { type Content, hiveGame, type State } from "../rules/game.ts";
import { TUNING } from "../rules/tuning.ts";

const source = listSource("categories");
const { usual, most } = TUNING.categories;

const options = z.strictObject({
  list: source.option,
  count: whole(1, most, schemaError(msg("Play 1 to {limit} categories.", { limit: most })))
    .default(usual)
    .meta({ title: msg("Number of categories") }),
  approve: z
    .boolean()
    .default(false)
    .meta({ title: msg("Wait until I have checked the answers") }),
});

const format = matchFormat<State, Content, z.output<typeof options>>(hiveGame, {
  options,
  card: {
    line: msg("Name what you think everyone else will name."),
    kind: "guessing",
    fewestPlayers: TUNING.fewestPlayers,
  },
  live: { secondsFor: ({ count }) => count * 30 },
  requireUsable: source.requireUsable,
  async makeSetup(services, { list, count, approve }, earlier = [], _players, language) {
    const seen = earlier.flatMap(({ categories }) => categories);
    const categories = await source.draw(services, list, count, seen, language);
    const builtIn = builtInList("categories", language);
    // Bots know nothing of a host's own category, and answer it as they would the first built-in one.
    const [anyAnswers = []] = builtIn.values();
    const botAnswers = categories.map((category) => builtIn.get(category) ?? anyAnswers);
    return { categories, botAnswers, language, waitsForHost: approve };
  },
});

export const hive: Feature = { name: "hive", position: 9, formats: [format] };
