// What a plug-in's author imports, as `pitstop-arcade/game`. It loads nothing of the server.
import type { MatchGame, Move } from "#kernel/match-game.ts";
import { type MatchSettings, type PlayedMatch, playMatch as play } from "#kernel/play-match.ts";

export type {
  Act,
  ActionContext,
  Marks,
  MatchContext,
  Move,
  Phase,
  ViewContext,
} from "#kernel/match-game.ts";
export { type PlayedMatch, Refused } from "#kernel/play-match.ts";
export { pick, type Random, shuffled } from "#kernel/random.ts";

type OptionValue = string | number | boolean;

/** One field of the host's form, as JSON Schema. */
export interface Option {
  type?: "boolean" | "integer" | "number" | "string";
  title?: string;
  default?: OptionValue;
  enum?: OptionValue[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  [keyword: string]: unknown;
}

/** What `rules.js` exports as its default. */
export interface Game<State = unknown, Options = Record<string, OptionValue>, View = unknown>
  extends Omit<MatchGame<State, null, Options, View>, "namesEveryone"> {
  options?: { type?: "object"; properties: Record<string, Option> };
  /** For its card: a picture of 4 by 3, as a path in the plug-in's folder. */
  picture?: string;
  /** How to play, in up to three steps. */
  briefing?: { text: string; picture?: string }[];
  /** Presets alternate these. */
  kind?: "knowing" | "drawing" | "writing" | "guessing" | "reflexes" | "patience";
  /** How long it usually lasts. */
  minutes?: number;
  fewestPlayers?: number;
  mostPlayers?: number;
  /** Events offer it too. */
  isPlayableAlone?: boolean;
}

/** It only adds types. */
export function defineGame<State, Options extends object = Record<string, OptionValue>, View = unknown>(
  game: Game<State, Options, View>,
): Game<State, Options, View> {
  return game;
}

/** What an option is when the host leaves it alone. */
export function defaultOf({ type, enum: choices, minimum = 0, ...option }: Option): OptionValue {
  return option.default ?? choices?.[0] ?? (type === "boolean" ? false : type === "string" ? "" : minimum);
}

/** Plays a match in a unit test. Options that are left out have their defaults. */
export function playMatch<State, Options extends object, View>(
  game: Game<State, Options, View>,
  settings?: Omit<MatchSettings<null, Partial<Options>>, "content">,
): PlayedMatch<State, View>;
export function playMatch(
  game: Game<unknown, object>,
  settings: MatchSettings<null, object> = {},
): PlayedMatch<unknown, unknown> {
  const defaults = Object.entries(game.options?.properties ?? {}).map(([name, option]) => [
    name,
    defaultOf(option),
  ]);
  return play(game, { ...settings, options: { ...Object.fromEntries(defaults), ...settings.options } });
}

export interface Standing {
  id: string;
  name: string;
  score: number;
  place: number;
}

/** What a page is given whenever any of it changes. */
export interface Update<View = unknown> {
  phase: string;
  step: number;
  view: View;
  /** Everyone, in a room of up to 100. In a larger one, those whose ids are in the view. */
  players: { id: string; name: string }[];
  nameOf(id: string): string;
  /** The viewer's id. null on the screen, and for a host who does not play. */
  player: string | null;
  isHost: boolean;
  /** The viewer has acted in this phase. */
  done: boolean;
  paused: boolean;
  ended: boolean;
  /** The whole phase's length. null while it waits for the host. */
  seconds: number | null;
  /** The first five. */
  leaders: Standing[];
  /** For a game that plays sounds of its own: the site's setting, from 0 to 1. */
  volume: number;
}

export type Sound =
  "count" | "go" | "tick" | "lead" | "finish" | "out" | "winner" | "nobody" | "tally" | "shuffle" | "roll";

export interface Tools {
  /** Says whether it was taken. The page shows a refusal. */
  act(action: Move["action"], value?: unknown): Promise<boolean>;
  sound(name: Sound): void;
  /** What the rules' `attachment` gives this viewer for that key, or undefined. */
  attachment(key: string): Promise<unknown>;
}

/** Each of `phone`, `screen` and `host` in `web.js`. It draws into `root`, and returns what to call on a change. */
export type Page<View = unknown> = (root: HTMLElement, tools: Tools) => (update: Update<View>) => void;
