import fc from "fast-check";
import { expect, test } from "vitest";
import { newQuiz } from "../../contract.ts";
import { QUESTION_TYPES } from "../../rules/questions.ts";
import { asKind, contentOf, fingerprint, moved, newItem, savedForm } from "./draft.ts";
import { merge } from "./merge.ts";

const ask = (text, ...accepted) => ({ type: "text", text, accepted });
const [FRANCE, SUM, RIVER] = [
  ask("Capital of France?", "Paris"),
  ask("Two and two?", "4"),
  ask("Longest river?", "Nile"),
];

/** `edit` gets the three questions as items, and gives what they have become here. */
function join(edit, theirs, titles = {}) {
  const items = [FRANCE, SUM, RIVER].map(newItem);
  const merged = merge(
    { title: "Quiz", items },
    { title: titles.mine ?? "Quiz", items: edit(items) },
    { title: titles.theirs ?? "Quiz", questions: theirs },
  );
  return { ...merged, ...contentOf(merged.draft) };
}

const changing = (at, change) => (items) =>
  items.with(at, { ...items[at], question: { ...items[at].question, ...change } });

test("changes to different questions, and to different parts of one, all stay", () => {
  const { questions, doubled } = join(changing(0, { text: "The capital of France is?" }), [
    { ...FRANCE, accepted: ["Paris", "Lutetia"], seconds: 30 },
    SUM,
    ask("Longest river of Africa?", "Nile"),
  ]);
  expect(questions).toEqual([
    { ...ask("The capital of France is?", "Paris", "Lutetia"), seconds: 30 },
    SUM,
    ask("Longest river of Africa?", "Nile"),
  ]);
  expect(doubled).toBe(0);
});

test("where both changed the same part, both versions stay, and a second merge adds no third", () => {
  const theirs = [FRANCE, ask("Two and two make?", "4"), RIVER];
  const { questions, doubled, base, draft } = join(changing(1, { text: "What is 2 + 2?" }), theirs);
  expect(questions).toEqual([FRANCE, ask("What is 2 + 2?", "4"), theirs[1], RIVER]);
  expect(doubled).toBe(1);
  expect(merge(base, draft, { title: "Quiz", questions: theirs }).draft).toEqual(draft);
});

test("a deletion on either side holds, unless the other side edited that question", () => {
  expect(join((items) => items.slice(1), [FRANCE, SUM]).questions).toEqual([SUM]);
  const edited = ask("Capital of France?", "Paris", "Lutetia");
  expect(join((items) => items.slice(1), [edited, SUM, RIVER]).questions).toEqual([edited, SUM, RIVER]);
  expect(join(changing(0, edited), [SUM, RIVER]).questions).toEqual([edited, SUM, RIVER]);
});

test("added questions keep their places, and one that both added is there once", () => {
  const [first, mine, theirs, both] = ["One", "Mine", "Theirs", "Both"].map((text) => ask(text, text));
  const { questions } = join(
    (items) => [newItem(first), ...items, newItem(both), newItem(mine)],
    [FRANCE, SUM, RIVER, both, theirs],
  );
  expect(questions).toEqual([first, FRANCE, SUM, RIVER, both, theirs, mine]);
});

test("a new order from one side takes the other side's edits along", () => {
  const edited = { ...FRANCE, explanation: "Since 987." };
  expect(join((items) => moved(items, 0, 2), [edited, SUM, RIVER]).questions).toEqual([SUM, RIVER, edited]);
  expect(join(changing(0, edited), [RIVER, FRANCE, SUM]).questions).toEqual([RIVER, edited, SUM]);
});

test("a half-typed line and an empty new question are left as they are", () => {
  const typing = (items) => [
    ...changing(0, { text: "Capital of France? ", accepted: ["Paris", ""] })(items),
    newItem(ask("")),
  ];
  const { draft } = join(typing, [FRANCE, SUM]);
  expect(draft.items.map(({ question }) => question)).toEqual([
    ask("Capital of France? ", "Paris", ""),
    SUM,
    ask(""),
  ]);
});

test("a title changed on one side holds, and of two the other is named", () => {
  const titled = (titles) => join((items) => items, [FRANCE, SUM, RIVER], titles);
  expect(titled({ theirs: "B" })).toMatchObject({ title: "B", otherTitle: undefined });
  expect(titled({ mine: "A" })).toMatchObject({ title: "A", otherTitle: undefined });
  expect(titled({ mine: "A", theirs: "B" })).toMatchObject({ title: "A", otherTitle: "B" });
});

test("whatever two windows do, every word that either typed is in the result", () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom("text", "answer", "rewrite", "add", "delete", "move"), fc.nat(5), fc.nat(5)),
    { maxLength: 6 },
  );
  const apply = (start, side, list) =>
    list.reduce((items, [step, from, to], count) => {
      const [word, at] = [`${side}${count}`, from % items.length];
      if (step === "add" || items.length === 0) return items.toSpliced(to, 0, newItem(ask(word, "same")));
      if (step === "delete") return items.toSpliced(at, 1);
      if (step === "move") return moved(items, at, to % items.length);
      const { text, accepted } = items[at].question;
      const change = {
        text: { text: `${text} ${word}` },
        answer: { accepted: [...accepted, word] },
        rewrite: ask(word, word),
      };
      return changing(at, change[step])(items);
    }, start);
  const typedIn = (items) => JSON.stringify(items).match(/(here|there)\d/g) ?? [];
  fc.assert(
    fc.property(steps, steps, (mySteps, theirSteps) => {
      const base = { title: "Quiz", items: [FRANCE, SUM, SUM, RIVER].map(newItem) };
      const [mine, theirs] = [apply(base.items, "here", mySteps), apply(base.items, "there", theirSteps)];
      const saved = contentOf({ ...base, items: theirs });
      const { draft } = merge(base, { ...base, items: mine }, saved);
      expect(typedIn(draft.items)).toEqual(expect.arrayContaining(typedIn([mine, theirs])));
      expect(new Set(draft.items.map(({ key }) => key)).size).toBe(draft.items.length);
      if (mySteps.length === 0) expect(contentOf(draft)).toEqual(saved);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("empty choices are not saved, and the right one keeps its mark", () => {
  const typed = { type: "choice", text: " Pick ", choices: ["", "a", " ", "b "], correct: [2, 3] };
  expect(savedForm(typed)).toEqual({ type: "choice", text: "Pick", choices: ["a", "b"], correct: [1] });
});

test("what is saved of each kind is read back the same", () => {
  const typed = {
    type: "choice",
    text: "a\tb\u202e\nc ",
    choices: [" x", "", "y\u0007"],
    correct: [0],
    explanation: " ",
  };
  const content = contentOf({ title: "", items: QUESTION_TYPES.map((type) => newItem(asKind(type, typed))) });
  expect(content.questions).toHaveLength(8);
  expect(fingerprint(newQuiz.parse(content))).toBe(fingerprint(content));
});
