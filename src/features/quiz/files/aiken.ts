// The Aiken format: a question, its choices as "A. …" or "A) …", and then "ANSWER: A".
import { msg } from "#kernel/messages.ts";
import { type Entry, linesOf } from "./entries.ts";

const CHOICE = /^([A-Z])[.)]\s+(.*)/is;
const ANSWER = /^ANSWER\s*:(.*)/is;
const NO_ANSWER = msg('A line such as "{example}" must follow its choices.', { example: "ANSWER: B" });
const NO_SUCH_CHOICE = msg("Its {keyword} is not the letter of one of its choices.", { keyword: "ANSWER" });

export function isAiken(start: string): boolean {
  return /^ *ANSWER *: *[A-Z]\b/im.test(start) && /^ *A[.)]\s/im.test(start);
}

function indexOf(letter: string): number {
  return letter.toUpperCase().charCodeAt(0) - 65;
}

export function* aikenEntries(whole: string): Iterable<Entry> {
  let open: { place: { line: number }; text: string; choices: string[] } | undefined;
  for (const { text: raw, line } of linesOf(whole)) {
    const text = raw.trim();
    if (!text) continue;
    const [[, letter, choice = ""], [, answer]] = [CHOICE.exec(text) ?? [], ANSWER.exec(text) ?? []];
    if (answer !== undefined) {
      const { place = { line }, text = "", choices = [] } = open ?? {};
      const letters = answer
        .trim()
        .split(/[\s,;.)]+/, 30)
        .filter(Boolean);
      const isSound =
        letters.length > 0 && letters.every((each) => each.length === 1 && indexOf(each) in choices);
      yield isSound
        ? { draft: { type: "choice", text, choices, correct: letters.map(indexOf) }, place }
        : { problem: NO_SUCH_CHOICE, place };
      open = undefined;
    } else if (open && letter && indexOf(letter) === open.choices.length) open.choices.push(choice);
    else if (open?.choices.length === 0) open.text += `\n${text}`;
    else {
      if (open) yield { problem: NO_ANSWER, place: open.place };
      open = { place: { line }, text, choices: [] };
    }
  }
  if (open) yield { problem: NO_ANSWER, place: open.place };
}
