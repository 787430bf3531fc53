// What every format's reader gives, and the checks that they share.
import { isEqual, uniqWith } from "es-toolkit";
import { msg, type Text } from "#kernel/messages.ts";
import { question } from "../contract.ts";
import { check } from "../form.ts";
import { type Draft, LIMITS, lacksOf } from "../rules/questions.ts";

const MOST_PROBLEMS = 200;

export type Place = { row: number } | { line: number };

/** A question as a file has it, not checked yet, or why it cannot be one. */
export type Reading = { draft: object; picture?: Uint8Array; remark?: string } | { problem: Text };
export type Entry = Reading & { place: Place };

export type Problem = Place & { message: Text };

export interface Kept {
  place: Place;
  question: Draft;
  /** A picture that came in the file. */
  picture?: Uint8Array;
}

export const ESSAY = { problem: msg("This is an essay, which a quiz cannot mark.") };
export const PICTURE_MISSING = msg("Its picture is not in the file, so it was kept without one.");

export interface Line {
  text: string;
  line: number;
}

/** One at a time, since a file may have millions. */
export function* linesOf(whole: string): Iterable<Line> {
  for (let [from, line] = [0, 1]; from < whole.length; line++) {
    const found = whole.indexOf("\n", from);
    const end = found < 0 ? whole.length : found;
    yield { text: whole.slice(from, end), line };
    from = end + 1;
  }
}

/** Keeps the good ones and names the rest. It stops reading where a quiz is full. */
export function sortOut(entries: Iterable<Entry>): { kept: Kept[]; problems: Problem[] } {
  const kept: Kept[] = [];
  const problems: Problem[] = [];
  for (const entry of entries) {
    const { place } = entry;
    const note = (message: Text): unknown => problems.push({ ...place, message });
    if (kept.length === LIMITS.questions || problems.length === MOST_PROBLEMS) {
      note(
        kept.length === LIMITS.questions
          ? msg("A quiz has at most {most} questions, so everything from here on was left out.", {
              most: LIMITS.questions,
            })
          : msg("The file has {most} problems, so everything from here on was left out.", {
              most: MOST_PROBLEMS,
            }),
      );
      break;
    }
    if ("problem" in entry) {
      note(entry.problem);
      continue;
    }
    const checked = check(question, entry.draft);
    if ("fault" in checked) {
      note(uniqWith(Object.values(checked.fault), isEqual));
      continue;
    }
    // A slide may be a picture alone, which has no id yet.
    const lacks = lacksOf(entry.picture ? { ...checked.value, imageId: "new" } : checked.value);
    if (lacks.length > 0) note(lacks.map(({ message }) => message));
    else {
      kept.push({ place, question: checked.value, picture: entry.picture });
      if (entry.remark) note(entry.remark);
    }
  }
  return { kept, problems };
}
