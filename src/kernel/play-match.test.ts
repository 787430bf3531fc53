import { expect, test } from "vitest";
import { playMatch, Refused } from "./play-match.ts";

function gameWith({ end, phases, ...rest }) {
  return {
    setup: () => ({ sum: 0 }),
    start: "add",
    phases: {
      add: {
        seconds: 10,
        actions: { add: ({ value, refuse }) => (value > 0 ? value : refuse("From 1 up.")) },
        end:
          end ??
          (({ acts }) => ({
            state: { sum: acts.reduce((sum, act) => sum + act.value + act.ms, 0) },
            next: "double",
          })),
      },
      double: { seconds: 0, end: ({ state }) => ({ state: { sum: 2 * state.sum }, next: "show" }) },
      show: { hostActions: { set: ({ value }) => ({ sum: value }) }, end: ({ state }) => ({ state }) },
      ...phases,
    },
    view: ({ state, acts }) => ({ ...state, acts: acts.length }),
    scores: ({ state }) => ({ Ann: state.sum }),
    bot: () => [
      { action: "add", value: 0 },
      { action: "add", value: 1 },
    ],
    ...rest,
  };
}

test("a match is played as the engine would play it, and a phase of no length is passed at once", () => {
  const match = playMatch(gameWith({}), { players: ["Ann", "Bob"] });
  expect(() => match.act("Ann", "add", 0)).toThrow(Refused);
  match.act("Ann", "add", 1);
  match.act("Ann", "add", 1);
  expect(() => match.act("Ann", "add", 2)).toThrow(Refused);
  expect([match.view("Bob").acts, match.view(null).acts]).toEqual([0, 1]);
  match.wait(0.1);
  match.act("Bob", "add", 2);
  expect(match).toMatchObject({ phase: "show", step: 1, seconds: undefined, scores: { Ann: 206 } });
  match.host("set", 5);
  match.next();
  expect(match).toMatchObject({ isEnded: true, scores: { Ann: 5 } });

  const byBots = playMatch(gameWith({}));
  byBots.playOut();
  expect(byBots.scores).toEqual({ Ann: 6 });
});

test.each([
  [/did not give/, { end: () => undefined }],
  [/is async/, { end: () => Promise.reject(new Error("Later")) }],
  [/has a Map at "sum"/, { end: () => ({ state: { sum: new Map() } }) }],
  [/has NaN at "sum"/, { end: () => ({ state: { sum: Number.NaN } }) }],
  [/state is over 4000000/, { end: () => ({ state: "x".repeat(4_000_000) }) }],
  [/no phase "constructor"/, { end: ({ state }) => ({ state, next: "constructor" }) }],
  [/not whole numbers/, { end: () => ({ state: { sum: 0.5 } }) }],
  [/not whole numbers/, { scores: () => undefined }],
  [/read only/, { end: ({ state }) => ({ state: state.sum++ }) }],
  [/not extensible/, { phases: { add: { actions: { add: ({ mine }) => mine.push(1) } } } }],
  [/seconds are not a number/, { phases: { show: { seconds: () => "5" } } }],
  [
    /no length in a row/,
    { phases: { double: { seconds: 0, end: ({ state }) => ({ state, next: "double" }) } } },
  ],
  [/not ended after 5000/, { end: ({ state }) => ({ state, next: "add" }), bot: undefined }],
])("a fault of the game is named: %s", (message, changes) => {
  expect(() => playMatch(gameWith(changes)).playOut()).toThrow(message);
});
