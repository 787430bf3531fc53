// A question of each kind, and a file of each format.

export const QUESTIONS = [
  {
    type: "choice",
    text: "Capital of Peru?",
    choices: ["Quito", "Lima", "Cusco"],
    correct: [1],
    explanation: "Since 1535.",
  },
  { type: "truefalse", text: "Bats are birds.", correct: false, points: 2000 },
  { type: "text", text: "Who wrote Germinal?", accepted: ["Émile Zola", "Zola"] },
  { type: "number", text: "Half of seven?", correct: 3.5, tolerance: 0, seconds: 10 },
  { type: "order", text: "Smallest first", choices: ["Mouse", "Dog", "Whale"] },
  {
    type: "pairs",
    text: "Sounds",
    pairs: [
      ["Cow", "Moo"],
      ["Cat", "Miaow"],
      ["Owl", "Hoot"],
    ],
  },
  { type: "poll", text: "One word for today" },
  { type: "slide", text: "The end" },
];

export const KAHOOT_ROWS = [
  [],
  ["", "Quiz template"],
  [
    "",
    "Add questions, at least two answer alternatives, time limit and choose correct answers (at least one).",
  ],
  ["", "Remember: questions have a limit of 120 characters, and answers can have 75 characters max."],
  [],
  [],
  [],
  [
    "",
    "Question - max 120 characters",
    ...[1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
  ],
  ["1", "1 + 1?", "2", "1", "3", "4", "30", "1"],
  ["2", "Which are odd?", "5", "6", "7", "", "20", "1.3"],
  ["3", "No such answer", "Yes", "No", "", "", "20", "4"],
  ["4", "With a gap", "A", "", "C", "D", "5", "3,4"],
  ["5", "", "", "", "", "", "20", ""],
  ...Array.from({ length: 95 }, (_, at) => [String(at + 6)]),
];

export const GIFT = String.raw`// Week 1
$CATEGORY: tests/week1

::Rivers::Geography: which river flows through Cairo? {
  =Nile # Yes.
  ~Niger
  ####It is 6,650 km long.
}

[html]<p>Is 10<sup>2</sup> &gt; <b>99</b>?</p>{TRUE}

Discuss the causes of the war. {}

The sun is a {=star =yellow dwarf =%50%light}.

2 + 2 = ? {#4:0.5}

A number from 0.1 to 0.2? {#0.1..0.2}.

[markdown]Match the **times**, in 2*3*4 tries. {=Noon -> 12\:00 =Dawn -> 6:00}

Never closed {=a ~b

Which are even? {~%50%2 ~%-100%3 ~%50%4}

Well done.
`;

export const AIKEN = `Which is a fruit?
A. Leek
B. Plum
ANSWER: B

This has no answer
A) Yes
B) No

A. Lincoln was born in
A) 1809
B) 1909
ANSWER: A
Out of range
A. One
B. Two
ANSWER: D
`;

export function moodleXml(file = "") {
  const question = (type: string, text: string, rest = "", inText = "") =>
    `<question type="${type}"><questiontext format="html"><text><![CDATA[${text}]]></text>${inText}</questiontext>${rest}</question>`;
  const answer = (fraction: number, text: string, rest = "") =>
    `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`;
  const pair = (left: string, right: string) =>
    `<subquestion><text>${left}</text><answer><text>${right}</text></answer></subquestion>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<quiz>",
    '<question type="category"><category><text>$course$/Week 1</text></category></question>',
    question(
      "multichoice",
      '<p>Fish &amp; what?</p><p><img src="@@PLUGINFILE@@/a.png"></p>',
      `<generalfeedback><text>A classic.</text></generalfeedback><single>true</single>${answer(0, "Rice")}${answer(100, "&lt;b&gt;Chips&lt;/b&gt;")}`,
      file && `<file name="a.png" encoding="base64">${file}</file>`,
    ),
    question("essay", "Discuss."),
    question("truefalse", "Ice sinks.", `<generalfeedback/>${answer(0, "true")}${answer(100, "false")}`),
    question("shortanswer", "Bond's number?", answer(100, "007")),
    '<question type="numerical"><questiontext><text>Broken</questiontext></question>',
    question("numerical", "Pi?", answer(100, "3.14", "<tolerance>0.01</tolerance>")),
    question("matching", "Opposites", pair("Up", "Down") + pair("Caf&#233;", "Tea") + pair("", "Spare")),
    question("cloze", "{1:SA:=x}"),
    "</quiz>",
  ].join("\n");
}

export const TERMS = "der Hund\tdog\ndie Katze\tcat\nalone\ndas Pferd\thorse\ndie Kuh\tcow\nder Köter\tdog\n";
