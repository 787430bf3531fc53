import { expect, test } from "vitest";
import { keptSteps } from "./steps.ts";

test.each([
  ["deal", [0]],
  ["deal move move undo move", [0, 1, 4]],
  ["deal move move undo undo redo", [0, 1]],
  ["deal move move undo undo redo redo move", [0, 1, 2, 7]],
  ["deal move move undo undo move undo", [0]],
])("of %s, the versions %j stand", (actions, versions) => {
  let moves = -1;
  const played = actions.split(" ").map((action, version) => {
    moves += action === "undo" ? -1 : 1;
    return { action, version, moves };
  });
  expect(keptSteps(played).map(({ version }) => version)).toEqual(versions);
});
