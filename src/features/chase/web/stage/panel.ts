import { formatNumber, formatSeconds, t } from "#platform/public/shared.ts";
import type { Item, State } from "../../rules/classic/state.ts";
import { POWER_UPS, TICKS_PER_SECOND, TUNING, type Weapon } from "../../rules/classic/tuning.ts";
import { drawItem, HEART, ITEMS } from "../art/items.ts";
import { INK, type Pen } from "../art/pen.ts";
import { CATCHABLE_COLOR } from "../art/runners.ts";
import type { View } from "./view.ts";

const DIM = "#463c73";

/** Those that are at work now. */
function activePowerUps({ hasShield, isDoubled, playerPace, monsterPace }: State): Item[] {
  const isActive = {
    white: hasShield,
    red: isDoubled,
    blue: playerPace > 100,
    green: monsterPace < 100,
    yellow: monsterPace > 100,
    life: false,
  };
  return POWER_UPS.filter((item) => isActive[item]);
}

/** The panel in words, for a screen reader. */
export function describe(state: State): string {
  const powerUps = activePowerUps(state).map((item) => t(ITEMS[item].name));
  const { score, lives, level, weapon } = state;
  return t("Score {score}. Lives {lives}. Level {level}. Power-up: {powerUps}. Weapon: {weapon}.", {
    score: formatNumber(score),
    lives,
    level,
    powerUps: powerUps.join(", ") || t("powerup|none"),
    weapon: t(ITEMS[weapon].name),
  });
}

/** It is on the canvas, and so in the screenshot. Its top right corner is left for the pause button. */
export function drawPanel(pen: Pen, view: View, state: State): void {
  function field(label: string, wideX: number, [x, row]: [number, number], draw: () => void): void {
    pen.at(view.isUpright ? { x, y: row * 56 } : { x: wideX }, () => {
      pen.text(label, 0, 15, view.isUpright ? 17 : 14, "#b3a8e0", "left");
      pen.at({ y: 40 }, draw);
    });
  }
  /** There is room for the name of one, or for the pictures of several. */
  function items(all: (Item | Weapon)[]): void {
    for (const [at, each] of all.entries()) pen.at({ x: 13 + at * 32, size: 0.8 }, () => drawItem(pen, each));
    const [which, another] = all;
    if (another) return;
    pen.text(
      which ? t(ITEMS[which].name) : t("None"),
      which ? 33 : 0,
      0,
      22,
      which ? ITEMS[which].color : "#8a7fb8",
      "left",
    );
  }

  pen.canvas.fillStyle = INK;
  pen.canvas.fillRect(0, 0, view.width, view.panel);
  field(t("SCORE"), 18, [18, 0], () =>
    pen.text(formatNumber(state.score), 0, 0, 30, CATCHABLE_COLOR, "left"),
  );
  field(t("LIVES"), 156, [190, 0], () => {
    for (let life = 0; life < Math.max(state.lives, TUNING.player.lives); life++) {
      pen.at({ x: 12 + life * 27, size: 0.9 }, () => pen.patch(HEART, life < state.lives ? "#ff5a7e" : DIM));
    }
  });
  field(t("LEVEL"), 316, [380, 0], () => {
    pen.text(String(state.level), 0, 0, 26, "#ffffff", "left");
    for (let each = 0; each < TUNING.catchesPerLevel; each++) {
      pen.spot(
        44 + each * 18,
        0,
        6.5,
        6.5,
        each < state.catches % TUNING.catchesPerLevel ? CATCHABLE_COLOR : DIM,
      );
    }
  });
  field(t("TIME"), 440, [18, 1], () =>
    pen.text(formatSeconds(Math.floor(state.tick / TICKS_PER_SECOND)), 0, 0, 24, "#ffffff", "left"),
  );
  field(t("POWER-UP"), 550, [190, 1], () => items(activePowerUps(state)));
  field(t("WEAPON"), 700, [380, 1], () => items([state.weapon]));
}
