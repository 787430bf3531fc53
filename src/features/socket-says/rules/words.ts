// What the page and the terminal both say.
import { type Message, msg } from "#kernel/messages.ts";
import type { Twist } from "./quick.ts";
import type { SetName } from "./symbols.ts";

export const SET_WORDS: Record<SetName, string> = {
  classic: msg("set|classic"),
  alternative: msg("set|alternative"),
  numbers: msg("set|numbers"),
  arrows: msg("set|arrows"),
};

export const TWIST_NAMES: Record<Twist, string> = {
  backwards: msg("Backwards!"),
  turning: msg("The wheel turns!"),
  sound: msg("Sound only!"),
};

export const QUICK_RULES = [
  msg("It starts at three symbols, and speeds up."),
  msg("From round 3 come twists: a turning wheel, backwards, and sound only."),
];

export function rounds(count: number): Message {
  return msg("{count, plural, one {# round} other {# rounds}}", { count });
}

export function opponentNews(name: string, state: "joined" | "thinking" | "answered" | "left"): Message {
  return msg(
    "{state, select, joined {{name} is ready} thinking {{name} is thinking} answered {{name} has answered} other {{name} has left}}",
    { name, state },
  );
}
