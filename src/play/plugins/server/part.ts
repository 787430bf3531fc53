// Makes formats of the plug-ins, and keeps those that were removed readable.

import { groupBy } from "es-toolkit";
import { z } from "zod";
import type { Marks, MatchGame } from "#kernel/match-game.ts";
import { msg, nested } from "#kernel/messages.ts";
import { collection, type Reader } from "#platform/public/store.ts";
import { matchFormat } from "../../matches/server/format.ts";
import type { Format, Formats, PlayPart } from "../../part.ts";
import { fileUrl, PLUGINS_FEATURE } from "../frame.ts";
import type { Plugin } from "./loading.ts";

/** Every plug-in that the site has served. */
const known = collection<{ id: string; title: string }>("plugins");

const REPORT = { phases: 200, text: 200 };

/** For a game without `marks`: what each player did in each phase, and their score. */
function plainMarks(game: MatchGame): NonNullable<MatchGame["marks"]> {
  return ({ acts, ...context }) => {
    const steps = Object.values(groupBy(acts, ({ step }) => step)).slice(0, REPORT.phases);
    const answers: Marks["answers"] = {};
    function mark(player: string, column: number, text: string, points: number): void {
      answers[player] ??= Array(steps.length + 1).fill(null);
      answers[player][column] = { text: text.slice(0, REPORT.text), correct: null, points };
    }
    for (const [column, ofStep] of steps.entries())
      for (const [player, own] of Object.entries(groupBy(ofStep, (act) => act.player)))
        mark(
          player,
          column,
          own.map(({ value }) => (typeof value === "string" ? value : JSON.stringify(value))).join(", "),
          0,
        );
    for (const [player, score] of Object.entries(game.scores(context)))
      mark(player, steps.length, String(score), score);
    return { questions: [...steps.map(([first]) => first?.phase ?? ""), nested(msg("Score"))], answers };
  };
}

function factsOf(plugin: Plugin): Format["plugin"] {
  const { url, game, picture, briefing } = plugin;
  const steps = briefing.length > 0 ? briefing : [{ text: game.description, picture }];
  return {
    url,
    picture: picture && fileUrl(plugin, picture),
    briefing: steps.map((step) => ({
      text: step.text,
      picture: step.picture && fileUrl(plugin, step.picture),
    })),
  };
}

function toFormat(plugin: Plugin): Format {
  const { game, options, kind, minutes, fewestPlayers, mostPlayers, isPlayableAlone } = plugin;
  const format = matchFormat(
    { ...game, marks: game.marks ?? plainMarks(game), namesEveryone: true },
    {
      options,
      card: { line: game.description, kind, fewestPlayers },
      live: { ...(mostPlayers && { mostPlayers }), ...(minutes && { seconds: Math.round(minutes * 60) }) },
      isPlayableAlone: isPlayableAlone || undefined,
    },
  );
  return { ...format, plugin: factsOf(plugin) };
}

export function pluginsPart(plugins: readonly Plugin[]): PlayPart {
  return {
    name: PLUGINS_FEATURE,
    collections: [known],
    formats: plugins.map(toFormat),
    async starter({ store }) {
      for (const { game } of plugins)
        await store.transaction(game.id, (tx) => tx.put(known, { id: game.id, title: game.title }));
    },
  };
}

/** No match has its version, so one that is in progress ends as it stands. */
function removedFormat(id: string, title: string): Format {
  const description = msg("This game is no longer on this site.");
  const game = {
    id,
    version: -1,
    title,
    description,
    setup: () => null,
    start: "",
    phases: {},
    view: () => null,
    scores: () => ({}),
  };
  return matchFormat(game, { options: z.object({}) });
}

/** A plug-in that is gone is offered nowhere, but its rounds keep their title and their results. */
export async function withRemovedPlugins(reader: Reader, { all, isOffered }: Formats): Promise<Formats> {
  const removed = (await reader.find(known, {})).filter(({ id }) => !all.has(id));
  const added = removed.map(
    ({ id, title }) => [id, { ...removedFormat(id, title), feature: PLUGINS_FEATURE }] as const,
  );
  return { all: new Map([...all, ...added]), isOffered };
}
