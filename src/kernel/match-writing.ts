// For match games in which players write for the screen: how an answer is read, and how the host checks and stops one.

import type { Act, ActionContext } from "./match-game.ts";
import { msg } from "./messages.ts";
import { sum } from "./numbers.ts";
import { cleanLine, seedOf, textKey } from "./text.ts";

/** More than a full room writes. */
const MOST_HIDDEN = 2000;
const LONGEST_HIDDEN = 200;

/** No script needs more marks on one letter. A pile of them would cover the lines around it. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;

/** What a player typed, as one line that keeps to its place on the screen. Empty if it is no text. */
export function lineOf(value: unknown): string {
  return typeof value === "string" ? cleanLine(value).replace(/\s+/g, " ").replace(PILED_MARKS, "$1") : "";
}

/** One clean line that may go on the screen. */
export function readWritten(
  value: unknown,
  most: number,
  context: Pick<ActionContext<unknown, unknown>, "isRude" | "refuse">,
): string {
  const text = lineOf(value);
  if (!text) context.refuse(msg("Type an answer."));
  if (text.length > most) context.refuse(msg("An answer has at most {limit} characters.", { limit: most }));
  if (context.isRude(text)) context.refuse(msg("That cannot go on the screen. Try other words."));
  return text;
}

/** A moment to look up, and then a quick reader's pace. Each answer counts as a few characters more than it has. */
const READING = { leastSeconds: 2, charactersASecond: 30, perAnswer: 5 };

/** How long the host has those answers before anyone else, unless the game waits for them. */
export function checkSeconds(
  { waitsForHost }: { waitsForHost: boolean },
  answers: readonly { text: string }[],
  most: number,
): number | undefined {
  const characters = sum(answers.map(({ text }) => text.length + READING.perAnswer));
  const seconds = Math.ceil(READING.leastSeconds + characters / READING.charactersASecond);
  return waitsForHost ? undefined : Math.min(most, seconds);
}

/** Whoever the host has sent away takes their votes along. */
export function actsOfSeated(acts: readonly Act[], players: readonly string[]): Act[] {
  const seated = new Set(players);
  return acts.filter(({ player }) => seated.has(player));
}

export interface Hiding {
  /** What the host has stopped, whoever writes it again. They are hashes, since they outlast their authors' accounts. */
  hidden: number[];
}

function hashOf(text: string): number {
  return seedOf(textKey(text));
}

/** A text is empty once its author's account has been deleted. */
export function isHidden({ hidden }: Hiding, text: string): boolean {
  return text === "" || (hidden.length > 0 && hidden.includes(hashOf(text)));
}

type HostAction<State> = (
  context: Pick<ActionContext<State, unknown>, "state" | "value" | "refuse">,
) => State;

/** The host's actions `hide` and `show`, whose value is an answer's text. `refresh` updates what follows from them. */
export function hidingActions<State extends Hiding>(
  refresh: (state: State) => State = (state) => state,
): Record<"hide" | "show", HostAction<State>> {
  const setting =
    (isToHide: boolean): HostAction<State> =>
    ({ state, value, refuse }) => {
      if (typeof value !== "string" || value.length > LONGEST_HIDDEN) return refuse(msg("Name an answer."));
      const key = hashOf(value);
      const others = state.hidden.filter((each) => each !== key);
      return refresh({ ...state, hidden: isToHide ? [...others, key].slice(-MOST_HIDDEN) : others });
    };
  return { hide: setting(true), show: setting(false) };
}
