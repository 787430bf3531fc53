import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "#kernel/random.ts";
import { QUESTIONS } from "../testing/samples.ts";
import { deal, solutionOf } from "./answers.ts";
import { quizGame } from "./game.ts";

function refuse(sentence) {
  throw new Error(sentence);
}

/** Drives the rules as the engine does, with the state as JSON between its steps. */
function start(questions, { isSelfPaced = false, isAutomatic = false } = {}) {
  const random = seededRandom(1);
  const content = {
    title: "T",
    questions: questions.map((each) => deal(each, true, random)),
    isTimed: true,
    isAutomatic,
  };
  const match = { content, isSelfPaced, step: 0, phase: quizGame.start, state: quizGame.setup({}) };
  const keep = (state) => JSON.parse(JSON.stringify(state));
  return {
    match,
    end(answers = {}, ms = 0) {
      const { actions, end } = quizGame.phases[match.phase];
      const acts = Object.entries(answers).map(([player, value]) => ({
        player,
        ms,
        value: actions.answer({ ...match, value, refuse, isRude: (text) => /damn/i.test(text) }),
      }));
      const { state, next } = end({ ...match, acts });
      Object.assign(match, { state: keep(state), phase: next, step: match.step + 1 });
    },
    host(action, value) {
      match.state = keep(quizGame.phases.reveal.hostActions[action]({ ...match, value, refuse }));
    },
    view: (player, more = {}) => quizGame.view({ ...match, player, isHost: false, mine: [], ...more }),
    scores: () => quizGame.scores(match),
    seconds: () => quizGame.phases[match.phase].seconds(match),
  };
}

test("scores and streaks follow the answers, and nothing tells the answer before the reveal, or in homework", () => {
  const turn = fc.record({
    question: fc.constantFrom(...QUESTIONS),
    answers: fc.boolean(),
    late: fc.constantFrom(0, 0.5, 1),
  });
  fc.assert(
    fc.property(fc.array(turn, { minLength: 1, maxLength: 12 }), fc.boolean(), (turns, isSelfPaced) => {
      const game = start(
        turns.map(({ question }) => question),
        { isSelfPaced },
      );
      const expectSecret = () =>
        expect(JSON.stringify(game.view("ann", { isHost: true }))).not.toMatch(
          /correct|solution|split|1535|Zola"\]/,
        );
      let [score, streak] = [0, 0];
      for (const [at, { question, answers, late }] of turns.entries()) {
        expectSecret();
        expect(game.view("ann").question.choices).toBeUndefined();
        game.end();
        if (question.type === "slide") continue;
        expectSecret();
        const value = solutionOf(game.match.content.questions[at]) ?? "Fine";
        game.end(answers ? { ann: value } : {}, late * (question.seconds ?? 20) * 1000);
        const isMarked = question.type !== "poll";
        const points = answers && isMarked ? (question.points ?? 1000) * (1 - late / 2) : 0;
        score += points;
        if (isMarked) streak = answers ? streak + 1 : 0;
        if (isSelfPaced) expectSecret();
        else expect(game.view("ann")).toMatchObject({ points, streak, correct: isMarked ? answers : null });
        game.end();
      }
      expect([game.match.phase, game.scores().ann ?? 0]).toEqual([undefined, score]);
    }),
  );
});

test("the host accepts a typed answer once for all who gave it, and only the host reads wrong ones", () => {
  const game = start([QUESTIONS[2]]);
  game.end();
  game.end({ ann: "zola", bob: "Zolla", cy: "ZOLLA!", di: "Rude" });
  const groups = (isHost) =>
    game.view(null, { isHost }).split.groups.map(({ text, count }) => `${text} ${count}`);
  expect([groups(false), groups(true)]).toEqual([["zola 1"], ["Zolla 2", "zola 1", "Rude 1"]]);
  expect(() => game.host("accept", "Hugo")).toThrow("Nobody typed");
  game.host("accept", "zolla");
  game.host("accept", "Zolla");
  game.host("hide", "rude");
  expect(groups(true)).toEqual(["Zolla 2", "zola 1"]);
  game.end();
  expect(game.scores()).toEqual({ ann: 1000, bob: 1000, cy: 1000, di: 0 });
  expect(JSON.stringify(game.match.state)).not.toContain("Rude");
});

test.each([
  [false, [3, 20, undefined, undefined]],
  [true, [3, 20, 11, 20]],
])("running by itself: %s, a question and a slide last %j seconds", (isAutomatic, expected) => {
  const game = start([QUESTIONS[0], QUESTIONS[7]], { isAutomatic });
  const lengths = [];
  for (; game.match.phase; game.end()) lengths.push(game.seconds());
  expect(lengths).toEqual(expected);
});

test("a rude word reaches neither the cloud nor the screen, unless a right answer is one, or nobody else sees it", () => {
  function answer(question, settings) {
    const game = start([question], settings);
    game.end();
    game.end({ ann: "Damn" });
    return game.match.state.given.ann.answer;
  }
  const [cloud, typed] = [
    QUESTIONS[6],
    { type: "text", text: "What holds a river back?", accepted: ["Dams"] },
  ];
  for (const question of [cloud, typed])
    expect(() => answer(question)).toThrow("cannot go on the big screen");
  expect(answer({ ...typed, accepted: ["Damn"] })).toBe("Damn");
  expect(answer(cloud, { isSelfPaced: true })).toBe("Damn");
});
