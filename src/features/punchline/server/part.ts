import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { clamp, range } from "#kernel/numbers.ts";
import { schemaError, whole } from "#platform/public/contract.ts";
import { builtInList, type Feature, listSource, matchFormat } from "#play/public/server.ts";
import { punchlineGame } from "../rules/game.ts";
import type { Content, State } from "../rules/state.ts";
import { TUNING } from "../rules/tuning.ts";

const source = listSource("prompts");

const options = z.strictObject({
  list: source.option,
  rounds: whole(1, TUNING.rounds, schemaError(msg("Write 1 to {limit} times.", { limit: TUNING.rounds })))
    .default(1)
    .meta({ title: msg("Times that everyone writes") }),
  approve: z
    .boolean()
    .default(false)
    .meta({ title: msg("Wait until I have checked the answers") }),
});

const format = matchFormat<State, Content, z.output<typeof options>>(punchlineGame, {
  options,
  card: {
    line: msg("Write the funniest answer, and let the room vote."),
    kind: "writing",
    fewestPlayers: TUNING.fewestPlayers,
  },
  live: { mostPlayers: TUNING.mostPlayers, secondsFor: ({ rounds }) => rounds * 240 },
  requireUsable: source.requireUsable,
  async makeSetup(services, { list, rounds, approve }, earlier = [], players = TUNING.mostPrompts, language) {
    const seen = earlier.flatMap((setup) =>
      setup.rounds.flatMap(({ prompts, spare }) => [...spare, ...prompts]),
    );
    const each = clamp(players, TUNING.fewestPlayers, TUNING.mostPrompts);
    const prompts = await source.draw(services, list, rounds * each, seen, language);
    // Spares mostly go unread, so they use up none of the host's own.
    const spare = source.drawBuiltIn(rounds * 2, [...seen, ...prompts], language);
    return {
      rounds: range(rounds).map(() => ({ prompts: prompts.splice(0, each), spare: spare.splice(0, 2) })),
      houseAnswers: [...builtInList("house-answers", language).keys()],
      waitsForHost: approve,
    };
  },
});

export const punchline: Feature = { name: "punchline", position: 8, formats: [format] };
