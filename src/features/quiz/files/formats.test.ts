import { buffer } from "node:stream/consumers";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { asCsv } from "#platform/http/csv.ts";
import { inEnglish } from "#platform/public/shared.ts";
import { numRuns, oddFile } from "#tests/support/hostile.ts";
import { workbookOf } from "#tests/support/sheets.ts";
import { question, title } from "../contract.ts";
import { isFinished } from "../rules/questions.ts";
import { AIKEN, GIFT, KAHOOT_ROWS, moodleXml, QUESTIONS, TERMS } from "../testing/samples.ts";
import { packZip, readQuizFile } from "./formats.ts";
import { HEADING, rowsOf } from "./sheet.ts";

async function read(file, options = {}) {
  const found = await readQuizFile({ bytes: Buffer.from(file), ...options });
  const problems = found.problems?.map((each) => ({ ...each, message: inEnglish(each.message) }));
  const places = found.problems?.map(({ row, line }) => row ?? line);
  return { ...found, problems, places, questions: found.kept?.map(({ question }) => question) };
}

const rightOf = ({ choices, correct }) => correct.map((at) => choices[at]).join();
const exported = (name, questions) =>
  buffer(
    asCsv(
      HEADING,
      rowsOf(name, questions, (id) => id),
    ),
  );

test.each([
  ["a workbook", workbookOf(KAHOOT_ROWS)],
  ["CSV", stringify(KAHOOT_ROWS)],
  ["German CSV", stringify(KAHOOT_ROWS, { delimiter: ";" })],
])("Kahoot's template is read as %s", async (_name, file) => {
  const { questions, places } = await read(file);
  expect(places).toEqual([11]);
  expect(questions).toEqual([
    { type: "choice", text: "1 + 1?", choices: ["2", "1", "3", "4"], correct: [0], seconds: 30 },
    { type: "choice", text: "Which are odd?", choices: ["5", "6", "7"], correct: [0, 2], seconds: 20 },
    { type: "choice", text: "With a gap", choices: ["A", "C", "D"], correct: [1, 2], seconds: 5 },
  ]);
});

test.each([
  ["Question,A,B,C,Answer\nOne?,x,y,z,b\nTwo?,x,y,z,C", ["y", "z"]],
  ["Question,Option 1,Option 2,Correct\nOne?,x,y,2\nTwo?,2,1,1", ["y", "2"]],
  ["Question,Option 1,Option 2,Correct\nOne?,x,y,Y\nTwo?,2,1,1", ["y", "1"]],
  ["Question,Correct answer,Wrong answer 1,Wrong answer 2\nOne?,2,x,y", ["2"]],
])("a sheet's right answer may be a letter, a number or its text: %j", async (file, right) => {
  expect((await read(file)).questions.map(rightOf)).toEqual(right);
});

test("a sheet with other names goes through the column picker, and one without choices has typed answers", async () => {
  const file = "Aufgabe;Ergebnis;Notiz\nWie viel?;1,5;\nStimmt es?;wahr;\nWer?;Goethe;";
  expect((await read(file)).refused.view.columns).toHaveLength(3);
  expect((await read(file, { columns: { question: "Aufgabe", correct: "Ergebnis" } })).questions).toEqual([
    { type: "number", text: "Wie viel?", correct: 1.5 },
    { type: "truefalse", text: "Stimmt es?", correct: true },
    { type: "text", text: "Wer?", accepted: ["Goethe"] },
  ]);
});

test.each([
  [
    "Question;Answer 1;Answer 2;Correct answer;Type;Time;Points",
    "True or false;Number;Word cloud",
    "yes;False",
    "3.125",
    "1,000",
  ],
  [
    "Frage;Antwort 1;Antwort 2;Richtige Antwort;Typ;Zeit;Punkte",
    "Wahr/Falsch;Zahl;Umfrage",
    "ja;FALSCH",
    "3,125",
    "1.000",
  ],
  [
    "Pregunta;Opción A;Opción B;Respuesta correcta;Tipo;Tiempo;Puntos",
    "Verdadero o falso;Número;Encuesta",
    "Sí;Falso",
    "3,125",
    "1.000",
  ],
  [
    "Question;Choix 1;Choix 2;Bonne réponse;Type;Durée;Points",
    "Vrai ou faux;Nombre;Sondage",
    "oui;Faux",
    "3,125",
    "1 000",
  ],
  [
    "Questão;Alternativa A;Alternativa B;Gabarito;Tipo;Tempo;Pontos",
    "Verdadeiro ou falso;Numero;Enquete",
    "Sim;Não",
    "3,125",
    "1.000",
  ],
])("a sheet is read in its own language: %s", async (heading, types, truths, number, points) => {
  const [[statement, numeric, poll], [yes, no]] = [types.split(";"), truths.split(";")];
  const rows = [
    `a;x;y;B;;30 s;${points}`,
    `b;;;${yes};;;`,
    `c;;;${no};${statement};;`,
    `d;;;${number};${numeric};;`,
    `e;x;y;;${poll};;`,
  ];
  const { questions, problems } = await read([heading, ...rows].join("\n"));
  expect(problems).toEqual([]);
  expect(questions).toEqual([
    { type: "choice", text: "a", choices: ["x", "y"], correct: [1], seconds: 30, points: 1000 },
    { type: "truefalse", text: "b", correct: true },
    { type: "truefalse", text: "c", correct: false },
    { type: "number", text: "d", correct: 3.125 },
    { type: "poll", text: "e", choices: ["x", "y"] },
  ]);
});

test.each([
  ["Frage", "Antwort", "Zeitlimit (Sek.)", "Richtige Antwort(en)", "Falsche Antwort"],
  ["Pregunta", "Respuesta", "Límite de tiempo (seg)", "Respuesta(s) correcta(s)", "Respuesta incorrecta"],
  ["Question", "Réponse", "Limite de temps (sec)", "Bonne(s) réponse(s)", "Mauvaise réponse"],
  ["Pergunta", "Resposta", "Limite de tempo (seg)", "Resposta(s) correta(s)", "Resposta errada"],
])(
  "Kahoot's layout, and a list of wrong answers, are read with the headings %s and %s",
  async (asks, answer, time, right, wrong) => {
    const heading = [
      `${asks} - max. 120`,
      `${answer} 1 - max. 75`,
      `${answer} 2 - max. 75`,
      `${time} – 5, 10`,
      `${right} - min. 1`,
    ];
    expect((await read(stringify([heading, ["1 + 1?", "2", "1", "30", "1"]]))).questions).toEqual([
      { type: "choice", text: "1 + 1?", choices: ["2", "1"], correct: [0], seconds: 30 },
    ]);
    const { questions } = await read(
      stringify([
        [asks, right, `${wrong} 1`],
        ["2 − 1?", "1", "3"],
      ]),
    );
    expect(questions.map(rightOf)).toEqual(["1"]);
  },
);

test("an English sheet takes another language's yes as a word to type, and a comma as parting thousands", async () => {
  const { questions } = await read("Question;Answer\nSilicon?;Si\nYes, in French?;Oui\nMetres?;1,500");
  expect(questions.map(({ accepted, correct }) => accepted ?? correct)).toEqual([["Si"], ["Oui"], 1500]);
});

test.each([
  "Term\tDefinition",
  "Begriff\tÜbersetzung",
  "Término\tDefinición",
  "Mot\tTraduction",
  "Termo\tDefinição",
])("a list of terms may be headed %j", async (heading) => {
  expect((await read(`${heading}\nHund\tdog\nKatze\tcat`)).questions.map(rightOf)).toEqual(["dog", "cat"]);
});

test("GIFT becomes plain questions, and an essay or a broken one is named by its line", async () => {
  const { format, questions, places, problems } = await read(GIFT.replaceAll("\n", "\r\n"));
  expect([format, places, problems[0].message]).toEqual(["gift", [12, 22], expect.stringContaining("essay")]);
  expect(questions).toEqual([
    {
      type: "choice",
      text: "Geography: which river flows through Cairo?",
      choices: ["Nile", "Niger"],
      correct: [0],
      explanation: "It is 6,650 km long.",
    },
    { type: "truefalse", text: "Is 10^2 > 99?", correct: true },
    { type: "text", text: "The sun is a _____.", accepted: ["star", "yellow dwarf"] },
    { type: "number", text: "2 + 2 = ?", correct: 4, tolerance: 0.5 },
    { type: "number", text: "A number from 0.1 to 0.2?", correct: 0.15, tolerance: 0.05 },
    {
      type: "pairs",
      text: "Match the times, in 2*3*4 tries.",
      pairs: [
        ["Noon", "12:00"],
        ["Dawn", "6:00"],
      ],
    },
    { type: "choice", text: "Which are even?", choices: ["2", "3", "4"], correct: [0, 2], pickAll: true },
    { type: "slide", text: "Well done." },
  ]);
});

test("Aiken keeps the questions around a bad one", async () => {
  const { format, questions, places } = await read(AIKEN);
  expect([format, places]).toEqual(["aiken", [6, 14]]);
  expect(questions.map((each) => `${each.text} ${rightOf(each)}`)).toEqual([
    "Which is a fruit? Plum",
    "A. Lincoln was born in 1809",
  ]);
});

test("Moodle's XML keeps the questions around a damaged one, and their pictures", async () => {
  const { format, questions, places, kept } = await read(moodleXml("AQID"));
  expect([format, places, [...kept[0].picture]]).toEqual(["moodle", [5, 8, 11], [1, 2, 3]]);
  expect(questions).toEqual([
    {
      type: "choice",
      text: "Fish & what?",
      choices: ["Rice", "Chips"],
      correct: [1],
      explanation: "A classic.",
    },
    { type: "truefalse", text: "Ice sinks.", correct: false },
    { type: "text", text: "Bond's number?", accepted: ["007"] },
    { type: "number", text: "Pi?", correct: 3.14, tolerance: 0.01 },
    {
      type: "pairs",
      text: "Opposites",
      pairs: [
        ["Up", "Down"],
        ["Café", "Tea"],
      ],
    },
  ]);
});

test.each(["\t", ",", " - "])(
  "terms parted by %j take their wrong choices from the other rows",
  async (sign) => {
    const { format, questions, places } = await read(TERMS.replaceAll("\t", sign));
    expect([format, places, questions.map(rightOf)]).toEqual([
      "terms",
      [3],
      ["dog", "cat", "horse", "cow", "dog"],
    ]);
    for (const { choices } of questions) expect(choices.toSorted()).toEqual(["cat", "cow", "dog", "horse"]);
  },
);

test("long definitions become the questions, and the 201st question is named", async () => {
  const { questions, problems } = await read(
    range(205)
      .map((at) => `term ${at}\t${"long ".repeat(40)}${at}`)
      .join("\n"),
  );
  expect([questions.length, rightOf(questions[7])]).toEqual([200, "term 7"]);
  expect(problems).toEqual([{ line: 201, message: expect.stringContaining("at most 200") }]);
});

const words = fc.oneof(
  fc.constantFrom(
    "=1+1",
    "'=x",
    "-5",
    "1,3",
    "2",
    "B",
    "true",
    'say "hi"',
    "a;b|c",
    "two\nlines",
    "Question",
    "'",
    "007",
    "@x,",
  ),
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 12 }),
);
const list = (item) => fc.array(item, { minLength: 2, maxLength: 6 });
const amount = fc
  .oneof(
    fc.integer().map((n) => n / 1000),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  )
  .map((n) => n + 0);
const maybe = (value) => fc.option(value, { nil: undefined });
const kind = (type, fields) =>
  fc.record({
    type: fc.constant(type),
    text: words,
    seconds: maybe(fc.integer({ min: 5, max: 240 })),
    points: fc.constantFrom(undefined, 0, 1000, 2000),
    explanation: maybe(words),
    imageId: fc.constantFrom(undefined, "0123456789abcdef0123"),
    ...fields,
  });
const anyQuestion = fc
  .oneof(
    kind("choice", {
      choices: list(words),
      correct: fc.shuffledSubarray([0, 1, 2], { minLength: 1 }),
      pickAll: maybe(fc.boolean()),
    }),
    kind("truefalse", { correct: fc.boolean() }),
    kind("text", { accepted: fc.array(words, { minLength: 1, maxLength: 20 }) }),
    kind("number", { correct: amount, tolerance: maybe(amount.map(Math.abs)) }),
    kind("order", { choices: list(words) }),
    kind("pairs", { pairs: list(fc.tuple(words, words)) }),
    kind("poll", { choices: maybe(list(words)) }),
    kind("slide", {}),
  )
  .map((each) => question.safeParse(each).data)
  .filter((each) => each && isFinished(each));

test("any quiz is imported as it was exported, from CSV and from a zip file", async () => {
  const anyTitle = words.map((each) => title.safeParse(each).data).filter(Boolean);
  await fc.assert(
    fc.asyncProperty(
      anyTitle,
      fc.array(anyQuestion, { minLength: 1, maxLength: 8 }),
      async (name, questions) => {
        const sheet = await exported(name, questions);
        for (const file of [sheet, packZip({ "quiz.csv": sheet })]) {
          const back = await read(file);
          expect([back.title, back.questions, back.problems]).toEqual([name, questions, []]);
        }
      },
    ),
    { numRuns: 150 },
  );
});

test("fuzz: a damaged file of any format is refused, or gives only questions that can be played", async () => {
  const sheet = await exported("All", QUESTIONS);
  const files = [
    GIFT,
    AIKEN,
    TERMS,
    moodleXml("AQID"),
    sheet,
    packZip({ "quiz.csv": sheet }),
    workbookOf(KAHOOT_ROWS.slice(0, 12)),
  ];
  await fc.assert(
    fc.asyncProperty(oddFile(files), async (file) => {
      const { refused, kept } = await read(file);
      if (refused) expect(refused.fault ?? refused.doubts[0].id).toEqual(expect.any(String));
      else
        expect(kept.filter((each) => !each.picture && !isFinished(question.parse(each.question)))).toEqual(
          [],
        );
    }),
    { numRuns: numRuns * 20 },
  );
});
