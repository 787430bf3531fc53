// The pictures of the arena, for its card and its briefing.
import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import type { Briefing } from "#play/public/client.ts";
import { Arrow, Figure, Finger } from "#play/public/ui.ts";
import { TUNING } from "../../rules/arena/state.ts";
import { ARENA, type Kind } from "../../rules/classic/tuning.ts";
import { groundOf, LANDS } from "../art/ground.ts";
import { MONSTER_SPRITES } from "../art/monsters.ts";
import type { Pen } from "../art/pen.ts";
import { drawCatchable, drawPlayer } from "../art/runners.ts";
import { POSE, scenePicture, stand } from "../art/scene-picture.tsx";
import { colorOf } from "./stage.ts";

function ground(pen: Pen): void {
  pen.canvas.drawImage(groundOf(must(LANDS[1])), -200, -150, ARENA.width, ARENA.height);
}

function figure(pen: Pen, [x, y, size]: [number, number, number], seat: number, kind?: Kind): void {
  stand(pen, x, y, size, () => {
    pen.at({ y: 15, tall: 0.42 }, () => pen.ring(0, 0, 22, kind ? "#ff4757" : colorOf(seat), 5));
    if (kind) MONSTER_SPRITES[kind](pen, POSE);
    else drawPlayer(pen, { ...POSE, time: POSE.time + 5 * seat }, true, "fist", 0);
  });
}

export default scenePicture((pen) => {
  ground(pen);
  figure(pen, [190, 58, 1.3], 1);
  figure(pen, [66, 84, 1.5], 0, "imp");
  figure(pen, [266, 92, 1.4], 2);
  figure(pen, [160, 146, 1.6], 3);
  figure(pen, [56, 214, 1.7], 0, "eye");
  figure(pen, [250, 188, 1.8], 4);
  figure(pen, [166, 246, 1.7], 5);
  stand(pen, 350, 170, 1.9, () => drawCatchable(pen, POSE, true));
});

export const briefing: Briefing = {
  steps: [
    {
      Picture: scenePicture(
        (pen) => {
          ground(pen);
          figure(pen, [236, 120, 2.2], 1);
        },
        <>
          <circle cx={84} cy={176} r={56} fill="#10162f66" stroke="#fff" strokeWidth={4} />
          <Arrow from={[300, 110]} to={[360, 72]} />
          <Finger at={[104, 162]} turn={14} />
        </>,
      ),
      text: msg("Run with your thumb, or the arrow keys."),
    },
    {
      Picture: scenePicture(
        (pen) => {
          ground(pen);
          figure(pen, [70, 120, 1.7], 2);
          figure(pen, [170, 196, 2.1], 1);
          figure(pen, [66, 240, 1.7], 3);
          stand(pen, 320, 196, 2.5, () => drawCatchable(pen, POSE, true));
        },
        <Figure at={[260, 62]} turn={-6} scale={1.25}>
          {`+${TUNING.points.rabbit}`}
        </Figure>,
      ),
      text: msg("Catch a golden rabbit. Dash to get there first!"),
    },
    {
      Picture: scenePicture(
        (pen) => {
          ground(pen);
          figure(pen, [86, 190, 2.6], 0, "imp");
          figure(pen, [320, 190, 2.2], 4);
        },
        <>
          <Arrow from={[168, 196]} to={[248, 196]} bend={16} />
          <Figure at={[210, 62]} turn={-6} scale={1.25}>
            {`+${TUNING.points.catch}`}
          </Figure>
        </>,
      ),
      text: msg("Caught? Now you are a monster. Catch the others!"),
    },
  ],
  Practice: lazy(() => import("./practice.tsx")),
};
