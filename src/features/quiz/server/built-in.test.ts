import { expect, test } from "vitest";
import { seededRandom } from "#kernel/random.ts";
import { listLanguages, translatorFor } from "#platform/public/server.ts";
import { question } from "../contract.ts";
import { COUNTRIES, fileNameOf, THINGS } from "../drawings.ts";
import { lacksOf } from "../rules/questions.ts";
import { BUILT_IN, readDrawing } from "./built-in.ts";
import { format } from "./format.ts";

const draw = (id, language = "en") => BUILT_IN.get(id).draw(200, seededRandom(7), translatorFor(language));

test.each([
  ["general", 100],
  ["flags", 187],
  ["pictures", 139],
  ["arithmetic-1", 200],
  ["arithmetic-2", 200],
  ["arithmetic-3", 200],
])("%s gives %d different questions that a member could have written, in every language", (id, count) => {
  for (const questions of listLanguages().map((language) => draw(id, language))) {
    expect(new Set(questions.map(({ text, picture }) => picture ?? text)).size).toBe(count);
    for (const { picture, ...each } of questions) {
      expect([question.parse(each), lacksOf(each)]).toEqual([each, []]);
      expect(new Set(each.choices).size).toBe(each.choices?.length ?? 0);
    }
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
    rounds.push(await format.makeSetup({}, format.options.parse({ count: 25 }), rounds, 1, "en"));
  const texts = rounds.map(({ questions }) => questions.map(({ question }) => question.text).sort());
  expect(new Set(texts.slice(0, 4).flat()).size).toBe(100);
  expect(texts[4]).toEqual(texts[0]);
});

test.each([
  ["de", ["Deutschland", "Fuchs", "Löwe", "Regenschirm"]],
  ["es", ["Alemania", "Zorro", "León", "Paraguas"]],
  ["fr", ["Allemagne", "Renard", "Lion", "Parapluie"]],
  ["pt-BR", ["Alemanha", "Raposa", "Leão", "Guarda-chuva"]],
  ["it", ["Germany", "Fox", "Lion", "Umbrella"]],
])("a game in %s names the flags and the pictures as %j", async (language, names) => {
  const setups = await Promise.all(
    ["flags", "pictures"].map((quizId) =>
      format.makeSetup({}, format.options.parse({ quizId, count: 200 }), [], 1, language),
    ),
  );
  const questions = setups.flatMap((setup) => setup.questions.map(({ question }) => question));
  const shown = ["de", "fox", "lion", "umbrella"].map((key) =>
    questions.find(({ picture }) => picture.endsWith(fileNameOf(key))),
  );
  expect(shown.map(({ choices, correct }) => choices[correct[0]])).toEqual(names);
});

test("every text of a built-in question goes through the game's translator", () => {
  const translator = { language: "en", t: (text) => `¡${translatorFor("en").t(text)}` };
  for (const [id, quiz] of BUILT_IN)
    for (const { text, explanation = [], ...rest } of quiz.draw(200, seededRandom(7), translator)) {
      const answers = id === "general" ? (rest.choices ?? rest.accepted ?? rest.pairs ?? []) : [];
      for (const each of [text, explanation, answers].flat(2)) expect(each).toMatch(/^¡[^|]+$/);
    }
});
