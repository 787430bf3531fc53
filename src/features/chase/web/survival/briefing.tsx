// The pictures of survival, for its card and its briefing.

import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import type { Briefing } from "#play/public/client.ts";
import { Arrow, Finger } from "#play/public/ui.ts";
import type { MonsterKind } from "../../rules/survival/tuning.ts";
import { type Pen, TAU } from "../art/pen.ts";
import { drawCatchable } from "../art/runners.ts";
import { POSE, scenePicture, stand } from "../art/scene-picture.tsx";
import { CHARACTER_ART } from "../horde/characters.ts";
import { CREATURES } from "../horde/creatures.ts";
import { ICONS } from "../horde/icons.ts";
import { TILE } from "../horde/screen.ts";
import { COLORS } from "../horde/sprites.ts";
import { paintTile } from "../horde/terrain.ts";

const HORDE: MonsterKind[] = ["slime", "bat", "crab", "ghost", "boar", "imp", "spider", "eye"];

function ground(pen: Pen): void {
  pen.canvas.drawImage(paintTile("graveyard", 1), 0, 0, TILE, TILE);
}

function hero(pen: Pen, x: number, y: number, alpha = 1): void {
  pen.at({ alpha }, () => stand(pen, x, y, 2, () => CHARACTER_ART.scout(pen, POSE, true)));
}

function monster(pen: Pen, kind: MonsterKind, x: number, y: number, radius = 24): void {
  pen.at({ x, y, size: radius / CREATURES[kind].radius }, () => CREATURES[kind].draw(pen, POSE));
}

export default scenePicture((pen) => {
  ground(pen);
  for (const [at, kind] of HORDE.entries()) {
    const turn = ((at + 0.5) * TAU) / HORDE.length;
    monster(pen, kind, 200 + 160 * Math.cos(turn), 154 + 116 * Math.sin(turn));
  }
  hero(pen, 200, 160);
});

export const briefing: Briefing = {
  steps: [
    {
      Picture: scenePicture(
        (pen) => {
          ground(pen);
          monster(pen, "slime", 50, 70);
          monster(pen, "bat", 60, 160);
          monster(pen, "crab", 56, 246);
          hero(pen, 180, 120);
        },
        <>
          <Arrow from={[250, 110]} to={[346, 70]} bend={-16} />
          <Finger at={[286, 176]} />
        </>,
      ),
      text: msg("Drag or use the arrows to run. Weapons fire by themselves."),
    },
    {
      Picture: scenePicture(
        (pen) => {
          ground(pen);
          hero(pen, 80, 216);
          pen.spot(310, 214, 66, 66, `${COLORS.gold}55`);
          stand(pen, 310, 222, 2.3, () => drawCatchable(pen, POSE, true));
          for (const [at, id] of (["firegun", "laser", "frost"] as const).entries())
            pen.at({ x: 110 + at * 90, y: 66, size: 1.6 }, () => {
              pen.ball(0, 0, 24, 24, "#5560b0");
              ICONS[id](pen);
            });
        },
        <Arrow from={[146, 220]} to={[216, 220]} bend={14} />,
      ),
      text: msg("Catch the golden monster to level up, and pick a new power."),
    },
    {
      Picture: scenePicture(
        (pen) => {
          ground(pen);
          monster(pen, "dragon", 200, 96, 50);
          hero(pen, 70, 216, 0.25);
          hero(pen, 190, 216, 0.5);
          hero(pen, 320, 216);
        },
        <Arrow from={[60, 274]} to={[330, 274]} />,
      ),
      text: msg("Tap or press Space to dash out of danger. The highest score wins."),
    },
  ],
  Practice: lazy(() => import("./play/practice.tsx")),
};
