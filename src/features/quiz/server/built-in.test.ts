import { expect, test } from "vitest";
import { seededRandom } from "#kernel/random.ts";
import { question } from "../contract.ts";
import { COUNTRIES, fileNameOf, THINGS } from "../drawings.ts";
import { lacksOf } from "../rules/questions.ts";
import { BUILT_IN, readDrawing } from "./built-in.ts";
import { format } from "./format.ts";

const draw = (id, count = 200) => BUILT_IN.get(id).draw(count, seededRandom(7));

test.each([
  ["general", 100],
  ["flags", 187],
  ["pictures", 139],
  ["arithmetic-1", 200],
  ["arithmetic-2", 200],
  ["arithmetic-3", 200],
])("%s gives %d different questions that a member could have written", (id, count) => {
  const questions = draw(id);
  expect(new Set(questions.map(({ text, picture }) => picture ?? text)).size).toBe(count);
  for (const { picture, ...each } of questions) {
    expect([question.parse(each), lacksOf(each)]).toEqual([each, []]);
    expect(new Set(each.choices).size).toBe(each.choices?.length ?? 0);
  }
});

test("every sum has the answer that its text works out to", () => {
  for (const { text, correct } of [1, 2, 3].flatMap((level) => draw(`arithmetic-${level}`))) {
    const signs = { "−": "-", "×": "*", "÷": "/", "²": "**2", "% of": "/100*" };
    const sum = text.slice("What is ".length, -1).replace(/[−×÷²]|% of/g, (sign) => signs[sign]);
    expect(correct, text).toBe(Math.round(new Function(`return ${sum}`)() * 1e6) / 1e6);
  }
});

test("a flag is its country's, and no drawing names what it shows", async () => {
  const japan = draw("flags").find(({ choices, correct }) => choices[correct[0]] === "Japan");
  expect(String(await readDrawing(japan.picture.split("/").at(-1)))).toMatch(/<circle[^>]*#bc002d/);
  for (const subject of [...COUNTRIES, ...THINGS.flatMap(({ names }) => names)]) {
    const svg = String(await readDrawing(fileNameOf(subject)));
    expect(svg, subject).toMatch(/^<svg /);
    expect(svg, subject).not.toMatch(/<(title|desc|text|!--)|( id="|href="#|url\(#)(?!i\d+[")])|flag|label/);
    if (subject.length > 3) expect(svg.toLowerCase()).not.toContain(subject);
  }
  expect(await readDrawing("../cli.js")).toBeUndefined();
});

test("a room sees every question once, and then those that it saw first", async () => {
  const rounds = [];
  while (rounds.length < 5)
    rounds.push(await format.makeSetup({}, format.options.parse({ count: 25 }), rounds));
  const texts = rounds.map(({ questions }) => questions.map(({ question }) => question.text).sort());
  expect(new Set(texts.slice(0, 4).flat()).size).toBe(100);
  expect(texts[4]).toEqual(texts[0]);
});
