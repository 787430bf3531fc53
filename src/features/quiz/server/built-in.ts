// The quizzes that come with Pitstop.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Random, shuffled } from "#kernel/random.ts";
import { distFolder } from "#platform/public/server.ts";
import { COUNTRIES, DRAWINGS_FOLDER, fileNameOf, THINGS, TWIN_FLAGS } from "../drawings.ts";
import { drawSums } from "../rules/arithmetic.ts";
import { GENERAL_KNOWLEDGE } from "../rules/general-knowledge.ts";
import type { Question } from "../rules/questions.ts";

/** Of questions in a round, unless its options say. */
export const USUAL_COUNT = 10;

export const DEFAULT_QUIZ = "general";
export const DRAWINGS_PATH = "/api/quiz-pictures";

export interface BuiltIn {
  id: string;
  title: string;
  description: string;
  /** null where its questions never run out. */
  count: number | null;
  /** Where they are fixed, and so can be read and copied. */
  questions?: Question[];
  draw(count: number, random: Random): Question[];
}

function arithmetic(level: 1 | 2 | 3, name: string, description: string): BuiltIn {
  return {
    id: `arithmetic-${level}`,
    title: `Mental arithmetic: ${name}`,
    description,
    count: null,
    draw: (count, random) => drawSums(level, count, random),
  };
}

/** Something to recognise, and what it may be confused with. */
interface Subject {
  key: string;
  text: string;
  others(): string[];
}

function naming(subjects: Subject[], nameOf: (key: string) => string): Pick<BuiltIn, "count" | "draw"> {
  return {
    count: subjects.length,
    draw: (count, random) =>
      shuffled(subjects, random)
        .slice(0, count)
        .map(({ key, text, others }) => {
          const keys = shuffled([key, ...shuffled(others(), random).slice(0, 3)], random);
          const picture = `${DRAWINGS_PATH}/${fileNameOf(key)}`;
          return {
            type: "choice",
            text,
            picture,
            choices: keys.map(nameOf),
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
    text: "Whose flag is this?",
    others: () => COUNTRIES.filter((code) => !alike.includes(code)),
  };
});

const things = THINGS.flatMap(({ text, names }) =>
  names.map((key): Subject => ({ key, text, others: () => names.filter((name) => name !== key) })),
);

let regions: Intl.DisplayNames | undefined;

function countryName(code: string): string {
  regions ??= new Intl.DisplayNames("en", { type: "region" });
  return regions.of(code.toUpperCase()) ?? code;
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
    title: "General knowledge",
    description: "Places, science, history, the arts and games.",
    count: GENERAL_KNOWLEDGE.length,
    questions: GENERAL_KNOWLEDGE,
    draw: (count, random) => shuffled(GENERAL_KNOWLEDGE, random).slice(0, count),
  },
  {
    id: "flags",
    title: "Flags of the world",
    description: "Pick the country for each flag.",
    ...naming(flags, countryName),
  },
  {
    id: "pictures",
    title: "Name the picture",
    description: "Animals, food, instruments and other things.",
    ...naming(things, (name) => name.charAt(0).toUpperCase() + name.slice(1)),
  },
  arithmetic(1, "easy", "Adding and subtracting small numbers."),
  arithmetic(2, "medium", "Times tables, and sums with two digits."),
  arithmetic(3, "hard", "Larger products, squares and percentages."),
];

export const BUILT_IN: ReadonlyMap<string, BuiltIn> = new Map(ALL.map((quiz) => [quiz.id, quiz]));
