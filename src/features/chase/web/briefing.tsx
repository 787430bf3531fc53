// The pictures of the classic game, for its card and its briefing.

import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import type { Briefing } from "#play/public/client.ts";
import { Arrow, Figure, Finger } from "#play/public/ui.ts";
import { ARENA } from "../rules/classic/tuning.ts";
import { groundOf, LANDS } from "./art/ground.ts";
import { drawItem, drawShot } from "./art/items.ts";
import { MONSTER_SPRITES } from "./art/monsters.ts";
import type { Pen } from "./art/pen.ts";
import { drawCatchable, drawPlayer } from "./art/runners.ts";
import { POSE, scenePicture, stand } from "./art/scene-picture.tsx";

function ground(pen: Pen): void {
  pen.canvas.drawImage(groundOf(must(LANDS[0])), -200, -150, ARENA.width, ARENA.height);
}

function player(pen: Pen, x: number, y: number, aim = 0): void {
  stand(pen, x, y, 2.2, () => drawPlayer(pen, POSE, true, "blaster", aim));
}

export default scenePicture((pen) => {
  ground(pen);
  pen.at({ x: 80, y: 110, size: 1.5 }, () => MONSTER_SPRITES.boss(pen, POSE));
  stand(pen, 240, 56, 1.3, () => MONSTER_SPRITES.bat(pen, POSE));
  stand(pen, 76, 246, 1.4, () => MONSTER_SPRITES.slime(pen, POSE));
  player(pen, 226, 186, Math.PI);
  stand(pen, 340, 206, 2.1, () => drawCatchable(pen, POSE, true));
});

export const briefing: Briefing = {
  steps: [
    {
      Picture: scenePicture(
        (pen) => {
          ground(pen);
          player(pen, 236, 120);
        },
        <>
          <circle cx={84} cy={176} r={56} fill="#10162f66" stroke="#fff" strokeWidth={4} />
          <Arrow from={[300, 110]} to={[360, 72]} />
          <Finger at={[104, 162]} turn={14} />
        </>,
      ),
      text: msg("Run with your left thumb, or the arrow keys."),
    },
    {
      Picture: scenePicture(
        (pen) => {
          ground(pen);
          player(pen, 80, 190);
          stand(pen, 314, 190, 2.6, () => drawCatchable(pen, POSE, true));
        },
        <>
          <Arrow from={[164, 196]} to={[236, 196]} bend={16} />
          <Figure at={[230, 62]} turn={-6} scale={1.25}>
            +100
          </Figure>
        </>,
      ),
      text: msg("Catch the golden rabbit. Drive it into a corner!"),
    },
    {
      Picture: scenePicture((pen) => {
        ground(pen);
        stand(pen, 86, 190, 2.4, () => MONSTER_SPRITES.slime(pen, POSE));
        pen.at({ x: 196, y: 196, turn: Math.PI, size: 1.6 }, () => drawShot(pen, "blaster", 9, 0));
        player(pen, 324, 184, Math.PI);
        for (const x of [136, 200, 264]) pen.at({ x, y: 58, size: 1.7 }, () => drawItem(pen, "life"));
      }),
      text: msg("A monster's touch costs one of your three lives. Your gun fires by itself."),
    },
  ],
  Practice: lazy(() => import("./play/practice.tsx")),
};
