// For match games in which players write for the screen: how an answer is read, and how the host stops one.
import type { ActionContext } from "./match-game.ts";
import { cleanLine, textKey } from "./text.ts";

/** More than a full room writes. */
const MOST_HIDDEN = 2000;
const LONGEST_HIDDEN = 200;

/** No script needs more marks on one letter. A pile of them would cover the lines around it. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;

/** One clean line that may go on the screen. */
export function readWritten(
  value: unknown,
  most: number,
  context: Pick<ActionContext<unknown, unknown>, "isRude" | "refuse">,
): string {
  const text =
    typeof value === "string" ? cleanLine(value).replace(/\s+/g, " ").replace(PILED_MARKS, "$1") : "";
  if (!text) context.refuse("Type an answer.");
  if (text.length > most) context.refuse(`An answer has at most ${most} characters.`);
  if (context.isRude(text)) context.refuse("That cannot go on the screen. Try other words.");
  return text;
}

export interface Hiding {
  /** What the host has stopped, by `textKey`, so that it stays stopped whoever writes it again. */
  hidden: string[];
}

export function isHidden({ hidden }: Hiding, text: string): boolean {
  return hidden.length > 0 && hidden.includes(textKey(text));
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
      if (typeof value !== "string" || value.length > LONGEST_HIDDEN) return refuse("Name an answer.");
      const key = textKey(value);
      const others = state.hidden.filter((each) => each !== key);
      return refresh({ ...state, hidden: isToHide ? [...others, key].slice(-MOST_HIDDEN) : others });
    };
  return { hide: setting(true), show: setting(false) };
}
