// The quizzes that come with Pitstop.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { memoize, once } from "es-toolkit";
import { msg } from "#kernel/messages.ts";
import { type Random, shuffled } from "#kernel/random.ts";
import { distFolder } from "#platform/public/server.ts";
import type { Translator } from "#platform/public/shared.ts";
import { COUNTRIES, DRAWINGS_FOLDER, fileNameOf, NAMES_FILE, THINGS, TWIN_FLAGS } from "../drawings.ts";
import { drawSums } from "../rules/arithmetic.ts";
import { GENERAL_COUNT, generalKnowledge } from "../rules/general-knowledge.ts";
import type { Question } from "../rules/questions.ts";

/** Of questions in a round, unless its options say. */
export const USUAL_COUNT = 10;

export const DEFAULT_QUIZ = "general";
export const DRAWINGS_PATH = "/api/quiz-pictures";

export interface BuiltIn {
  id: string;
  /** Marked, as its description is. */
  title: string;
  description: string;
  /** null where its questions never run out. */
  count: number | null;
  /** Where they are fixed, and so can be read and copied. */
  questions?(t: Translator["t"]): Question[];
  draw(count: number, random: Random, translator: Translator): Question[];
}

function arithmetic(level: 1 | 2 | 3, title: string, description: string): BuiltIn {
  return {
    id: `arithmetic-${level}`,
    title,
    description,
    count: null,
    draw: (count, random, { t }) => drawSums(level, count, random, t),
  };
}

/** Something to recognise, and what it may be confused with. */
interface Subject {
  key: string;
  text: string;
  others(): string[];
}

function naming(
  subjects: Subject[],
  nameOf: (key: string, language: string) => string,
): Pick<BuiltIn, "count" | "draw"> {
  return {
    count: subjects.length,
    draw: (count, random, { t, language }) =>
      shuffled(subjects, random)
        .slice(0, count)
        .map(({ key, text, others }) => {
          const keys = shuffled([key, ...shuffled(others(), random).slice(0, 3)], random);
          const picture = `${DRAWINGS_PATH}/${fileNameOf(key)}`;
          return {
            type: "choice",
            text: t(text),
            picture,
            choices: keys.map((each) => nameOf(each, language)),
            correct: [keys.indexOf(key)],
            seconds: 15,
          };
        }),
  };
}

const flags = COUNTRIES.map((key): Subject => {
  const alike = TWIN_FLAGS.find((twins) => twins.includes(key)) ?? [key];
  return {
    key,
    text: msg("Whose flag is this?"),
    others: () => COUNTRIES.filter((code) => !alike.includes(code)),
  };
});

const things = THINGS.flatMap(({ text, names }) =>
  names.map((key): Subject => ({ key, text, others: () => names.filter((name) => name !== key) })),
);

const regionsIn = memoize((language: string) => new Intl.DisplayNames([language, "en"], { type: "region" }));

function countryName(code: string, language: string): string {
  return regionsIn(language).of(code.toUpperCase()) ?? code;
}

const namesOfThings = once(
  (): Record<string, Record<string, string>> =>
    JSON.parse(readFileSync(join(distFolder, DRAWINGS_FOLDER, NAMES_FILE), "utf8")),
);

function thingName(key: string, language: string): string {
  const name = namesOfThings()[language]?.[key] ?? key;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export async function readDrawing(fileName: string): Promise<Buffer | undefined> {
  if (!/^[\da-f]{16}\.svg$/.test(fileName)) return undefined;
  return readFile(join(distFolder, DRAWINGS_FOLDER, fileName)).catch((error) => {
    if (error.code === "ENOENT") return undefined;
    throw error;
  });
}

const ALL: BuiltIn[] = [
  {
    id: DEFAULT_QUIZ,
    title: msg("General knowledge"),
    description: msg("Places, science, history, the arts and games."),
    count: GENERAL_COUNT,
    questions: generalKnowledge,
    draw: (count, random, { t }) => shuffled(generalKnowledge(t), random).slice(0, count),
  },
  {
    id: "flags",
    title: msg("Flags of the world"),
    description: msg("Pick the country for each flag."),
    ...naming(flags, countryName),
  },
  {
    id: "pictures",
    title: msg("Name the picture"),
    description: msg("Animals, food, instruments and other things."),
    ...naming(things, thingName),
  },
  arithmetic(1, msg("Mental arithmetic: easy"), msg("Adding and subtracting small numbers.")),
  arithmetic(2, msg("Mental arithmetic: medium"), msg("Times tables, and sums with two digits.")),
  arithmetic(3, msg("Mental arithmetic: hard"), msg("Larger products, squares and percentages.")),
];

export const BUILT_IN: ReadonlyMap<string, BuiltIn> = new Map(ALL.map((quiz) => [quiz.id, quiz]));
