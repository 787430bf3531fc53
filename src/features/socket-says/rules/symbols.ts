import { msg, type Text } from "#kernel/messages.ts";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { fold } from "#kernel/text.ts";

export const SET_NAMES = ["classic", "alternative", "numbers", "arrows"] as const;
export type SetName = (typeof SET_NAMES)[number];

export const SETS: Record<SetName, readonly string[]> = {
  classic: ["red", "green", "blue", "yellow"],
  alternative: ["cyan", "magenta", "orange", "purple", "white"],
  numbers: [..."0123456789"],
  arrows: ["up", "down", "left", "right"],
};

export const ARROWS: Record<string, string> = { up: "↑", down: "↓", left: "←", right: "→" };
const DIGIT_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** Each way to write a symbol, the longest first. No word goes on with another symbol's letter, so that order is safe. */
function spellings(set: SetName): [spelling: string, symbol: string][] {
  return SETS[set]
    .flatMap((symbol) =>
      [symbol, symbol[0], DIGIT_NAMES[Number(symbol)], ARROWS[symbol]].flatMap((each): [string, string][] =>
        each ? [[each, symbol]] : [],
      ),
    )
    .sort(([a], [b]) => b.length - a.length);
}

function readRun(set: SetName, run: string): string[] | undefined {
  const known = spellings(set);
  const symbols: string[] = [];
  for (let at = 0; at < run.length; ) {
    const found = known.find(([spelling]) => run.startsWith(spelling, at));
    if (!found) return undefined;
    symbols.push(found[1]);
    at += found[0].length;
  }
  return symbols;
}

/** The symbols of an answer, in which case, spaces and commas never matter. Or else the first word that is none: "" for no word at all. */
export function readAnswer(set: SetName, text: string): Result<string[], string> {
  const words = fold(text)
    .split(/[\s,]+/)
    .filter(Boolean);
  const symbols = readRun(set, words.join(""));
  return symbols?.length ? ok(symbols) : refuse(words.find((word) => !readRun(set, word)) ?? "");
}

/** What is typed is the same in every language. */
export function howToAnswer(set: SetName): Text {
  if (set === "numbers") return msg("Type the digits, or their names.");
  const letters = SETS[set].map((symbol) => symbol[0]).join(" ");
  return set === "arrows"
    ? msg("Press the arrow keys, or type the words or their first letters: {letters}", { letters })
    : msg("Type the words or their first letters: {letters}", { letters });
}

const COLOURS: Record<string, string> = {
  red: "#ff5a5f",
  green: "#3ddc84",
  blue: "#5a9bff",
  yellow: "#ffd93d",
  cyan: "#3fe0e6",
  magenta: "#ff5fd7",
  orange: "#ff9433",
  purple: "#af87ff",
  white: "#f4f4f4",
};

export function colourOf(set: SetName, symbol: string): string {
  return COLOURS[symbol] ?? Object.values(COLOURS)[SETS[set].indexOf(symbol)] ?? "#b8c4d9";
}
