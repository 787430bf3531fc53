import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { PASSIVES, WEAPON_IDS, WEAPONS } from "../../rules/survival/arsenal.ts";
import { take } from "../../rules/survival/picks.ts";
import { RELIC_IDS } from "../../rules/survival/relics.ts";
import { newRun } from "../../rules/survival/state.ts";
import { factsOf } from "./pick-facts.ts";

const start = () => newRun({ seed: 1, character: "scout", arena: "meadow", minutes: 10 });
const lossesOf = (run, pick) =>
  factsOf(run, pick).changes.flatMap(({ name, loss }) => (loss ? `${name} ${loss}` : []));

test("a weapon's level is marked as a loss exactly where the table makes it slower or weaker", () => {
  const seen = [];
  for (const id of WEAPON_IDS) {
    const run = { ...start(), weapons: [] };
    WEAPONS[id].levels.forEach((now, at, levels) => {
      const [pick, before] = [{ kind: "weapon", id, level: at + 1 }, levels[at - 1] ?? now];
      const losses = lossesOf(run, pick);
      expect(losses.includes("Every slower")).toBe(now.every > before.every);
      expect(losses.filter((loss) => loss.endsWith("less"))).toHaveLength(
        ["damage", "count", "size"].filter((stat) => now[stat] < before[stat]).length,
      );
      seen.push(...losses);
      take(run, pick);
    });
  }
  expect(seen).toContain("Every slower");
});

test("no passive is a loss, though some lower a figure", () => {
  const run = start();
  for (const id of Object.keys(PASSIVES))
    for (const level of range(3)) {
      const pick = { kind: "passive", id, level: level + 1 };
      expect(lossesOf(run, pick)).toEqual([]);
      take(run, pick);
    }
});

test("looking at a relic's card changes nothing in the run", () => {
  const run = start();
  for (const id of RELIC_IDS) expect(factsOf(run, { kind: "relic", id }).label).toBe("Relic");
  expect(run).toEqual(start());
});
