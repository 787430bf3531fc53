// Moodle's XML, and what its GIFT format shares with it.

import { XMLParser } from "fast-xml-parser";
import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { type Entry, ESSAY, PICTURE_MISSING, type Reading } from "./entries.ts";
import { hasPicture, plainText } from "./markup.ts";

/** An answer, and the percentage of the marks that it earns. */
export interface Weighted {
  text: string;
  weight: number;
}

/** Those that earn the most, since a quiz has no partial marks. */
export function bestOf<Answer extends { weight: number }>(answers: Answer[]): Answer[] {
  const most = answers.reduce((best, { weight }) => Math.max(best, weight), 0);
  return answers.filter(({ weight }) => weight === most && most > 0);
}

/** Where no answer earns all the marks, a player must pick every one that earns some. */
export function choiceOf(answers: Weighted[], takesSeveral: boolean): object {
  const earning = answers.filter(({ weight }) => weight > 0);
  const pickAll = takesSeveral && earning.length > 1 && earning.every(({ weight }) => weight < 100);
  return {
    type: "choice",
    choices: answers.map(({ text }) => text),
    correct: (pickAll ? earning : bestOf(answers)).map((answer) => answers.indexOf(answer)),
    pickAll: pickAll || undefined,
  };
}

export function typedOf(answers: Weighted[]): object {
  return { type: "text", accepted: bestOf(answers).map(({ text }) => text) };
}

/** Moodle allows right sides that match nothing. */
export function pairsOf(pairs: string[][]): object {
  return { type: "pairs", pairs: pairs.filter(([left]) => left) };
}

const LISTS = ["answer", "subquestion", "file"];
/** Of one text, in characters. A longer one is far past a question's limit, whatever its markup. */
const LONGEST_MARKUP = 50_000;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  parseTagValue: false,
  htmlEntities: true,
  isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && LISTS.includes(name),
});

/** An empty element is parsed as an empty text. */
function element<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.preprocess((input) => input || {}, z.object(shape));
}

const markup = { text: z.string().default(""), format: z.string().optional() };
const files = z.array(element({ "#text": z.string().default(""), name: z.string().default("") })).default([]);
const answer = element({
  ...markup,
  fraction: z.coerce.number().default(0),
  tolerance: z.string().optional(),
});

const parsed = z.object({
  question: z.object({
    type: z.string(),
    questiontext: element({ ...markup, file: files }).prefault({}),
    generalfeedback: element(markup).prefault({}),
    single: z.string().optional(),
    answer: z.array(answer).default([]),
    subquestion: z.array(element({ ...markup, answer: z.array(answer).default([]) })).default([]),
  }),
});
type Parsed = z.output<typeof parsed>["question"];

function plain({ text, format = "html" }: { text: string; format?: string }): string {
  return plainText(text.slice(0, LONGEST_MARKUP), format);
}

/** A typed answer, or the right side of a pair, is never markup. */
function kindOf({ type, single, answer: answers, subquestion }: Parsed): object | undefined {
  const asWritten = answers.map(({ fraction, ...rest }) => ({ ...rest, weight: fraction }));
  const asShown = asWritten.map((each) => ({ ...each, text: plain(each) }));
  const [best] = bestOf(asWritten);
  switch (type) {
    case "multichoice":
      return choiceOf(asShown, single !== "true" && single !== "1");
    case "truefalse":
      return { type, correct: best ? /^true$/i.test(best.text) : null };
    case "shortanswer":
      return typedOf(asWritten);
    case "numerical": {
      const correct = best?.text ? Number(best.text) : Number.NaN;
      return {
        type: "number",
        correct: Number.isNaN(correct) ? null : correct,
        tolerance: Number(best?.tolerance ?? 0),
      };
    }
    case "match":
    case "matching":
      return pairsOf(subquestion.map((left) => [plain(left), left.answer[0]?.text ?? ""]));
    case "ordering":
      return { type: "order", choices: asShown.map(({ text }) => text) };
    case "description":
      return { type: "slide" };
    default:
      return undefined;
  }
}

function readQuestion(xml: string): Reading | undefined {
  let question: Parsed;
  try {
    if (xml.includes("<!ENTITY")) throw new Error("A question defines no entities.");
    ({ question } = parsed.parse(parser.parse(xml, true)));
  } catch {
    return { problem: msg("This question's XML is damaged.") };
  }
  const { type, questiontext, generalfeedback } = question;
  if (type === "category") return undefined;
  if (type === "essay") return ESSAY;
  const kind = kindOf(question);
  if (!kind)
    return {
      problem: msg('A quiz has no questions of Moodle\'s kind "{kind}".', {
        kind: type.slice(0, 30).toWellFormed(),
      }),
    };
  const file = questiontext.file.find(({ name }) => /\.(png|jpe?g|gif|webp|avif)$/i.test(name));
  // `Buffer.from` may give part of a shared pool, all of which would be sent to the server's thread.
  const picture = file && Uint8Array.from(Buffer.from(file["#text"], "base64"));
  return {
    draft: { ...kind, text: plain(questiontext), explanation: plain(generalfeedback) },
    picture,
    remark: !picture && hasPicture(questiontext.text) ? PICTURE_MISSING : undefined,
  };
}

export function isMoodleXml(start: string): boolean {
  return start.trimStart().startsWith("<") && /<quiz[\s>]/.test(start);
}

/** Each question is parsed by itself, so that a damaged one spoils no other. */
export function* moodleEntries(xml: string): Iterable<Entry> {
  const opening = /<question[\s>]/g;
  let [line, counted] = [1, 0];
  for (let found = opening.exec(xml); found; ) {
    const next = opening.exec(xml);
    for (; counted < found.index; counted++) if (xml[counted] === "\n") line++;
    const rest = xml.slice(found.index, next?.index);
    const end = rest.lastIndexOf("</question>");
    const reading = readQuestion(end < 0 ? rest : `${rest.slice(0, end)}</question>`);
    if (reading) yield { ...reading, place: { line } };
    found = next;
  }
}
