import { expect, test } from "vitest";
import { card, cards } from "#tests/support/deals.ts";
import { PLACES } from "../../rules/klondike/state.ts";
import { wholeTable } from "../../rules/state.ts";
import { USUAL_SETTINGS } from "../../rules/table-settings.ts";
import { VARIANT_IDS } from "../../rules/variants.ts";
import { readingOrder } from "./cursor.ts";
import { keyName } from "./keys.ts";
import { layOutTable, overlap } from "./layout.ts";

test.each([
  ["QWERTY", "D", "KeyD", "d"],
  ["Russian", "в", "KeyD", "d"],
  ["Russian with Caps Lock", "Р", "KeyH", "h"],
  ["Greek", "σ", "KeyS", "s"],
  ["Dvorak", "d", "KeyH", "d"],
  ["Dvorak", "e", "KeyD", "e"],
  ["AZERTY", "z", "KeyW", "z"],
  ["AZERTY", "é", "Digit2", "2"],
  ["Turkish F", "ı", "KeyR", "ı"],
  ["any", "ArrowUp", "ArrowUp", "ArrowUp"],
])("on %s, %s at %s is the key %s", (_layout, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});

test.each([
  [591, 340],
  [467, 340],
])("at %i by %i, the tallest pile shows every card's index, and no places overlap", (width, height) => {
  const faceUp = (text) => cards(text).map((each) => ({ ...card(each), up: true }));
  const table = {
    ...wholeTable({}),
    discard: faceUp("2C 3C 4C"),
    pile7: [...Array(6).fill({ up: false }), ...faceUp("KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")],
  };
  const { places, card: size } = layOutTable(
    table,
    { variant: "klondike", drawCount: 3 },
    { width, height },
    USUAL_SETTINGS,
  );
  const [second, last] = places.pile7.cards.slice(-2);
  expect(last.y - second.y).toBeGreaterThan(22);
  expect(last.y + size.height / 2).toBeLessThanOrEqual(height + 0.01);
  for (const [at, place] of PLACES.entries()) {
    const { box } = places[place];
    expect(box.x >= 0 && box.x + box.width <= width, place).toBe(true);
    for (const other of PLACES.slice(at + 1))
      expect(overlap(box, places[other].box), `${place} ${other}`).toBe(0);
  }
});

test.each(VARIANT_IDS)("%s fits any screen in either hand, with a pile of 35 cards", (variant) => {
  const faceUp = cards("KS QS JS TS 9S 8S 7S 6S 5S 4S").map((each) => ({ ...card(each), up: true }));
  const table = {
    ...wholeTable({}),
    pile1: [...Array(5).fill({ up: false }), ...faceUp, ...faceUp, ...faceUp],
  };
  for (const [width, height] of [
    [360, 480],
    [467, 340],
    [1280, 690],
  ]) {
    for (const leftHanded of [false, true]) {
      const layout = layOutTable(table, { variant }, { width, height }, { leftHanded, largeFaces: true });
      expect(layout.places.pile1.cards.at(-1).y + layout.card.height / 2).toBeLessThanOrEqual(height + 0.01);
      const boxes = readingOrder(layout).map((place) => layout.places[place].box);
      for (const [at, box] of boxes.entries()) {
        expect(box.x >= 0 && box.x + box.width <= width).toBe(true);
        expect(boxes.slice(at + 1).filter((other) => overlap(box, other) > 0)).toEqual([]);
      }
    }
  }
});

test.each([
  [0, 18],
  [52, 16],
])("on a small phone with %i px covered, Spider shows the index of each of %i cards", (covered, count) => {
  const run = cards("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S").map((each) => ({ ...card(each), up: true }));
  const pile1 = [...Array(5).fill({ up: false }), ...[...run, ...run].slice(0, count)];
  const space = { width: 360, height: 408 };
  const layout = layOutTable(
    { ...wholeTable({}), pile1 },
    { variant: "spider" },
    space,
    USUAL_SETTINGS,
    covered,
  );
  const tops = layout.places.pile1.cards.slice(5).map(({ y }) => y);
  expect(Math.min(...tops.slice(1).map((y, at) => y - tops[at]))).toBeGreaterThan(13.5);
  expect(tops.at(-1) + layout.card.height).toBeLessThanOrEqual(space.height - covered + 0.01);
});

test("on a tall phone, a fresh deal of Spider takes nearly half of the piles' room, and the stock is at the thumb", () => {
  const table = { ...wholeTable({}), pile1: [...Array(5).fill({ up: false }), { ...card("KS"), up: true }] };
  const space = { width: 390, height: 690 };
  const [right, left] = [false, true].map(
    (leftHanded) =>
      layOutTable(table, { variant: "spider" }, space, { leftHanded, largeFaces: false }).places,
  );
  expect(right.pile1.box.height).toBeGreaterThan(250);
  expect(right.draw.home.y).toBeGreaterThan(590);
  expect([right.draw.home.x > 340, left.draw.home.x < 10]).toEqual([true, true]);
});
