import type { CharacterId } from "../../rules/survival/cast.ts";
import { INK, type Pen, type Pose } from "../art/pen.ts";
import { drawPlayer } from "../art/runners.ts";

type Drawing = (pen: Pen, pose: Pose, isMoving: boolean) => void;

/** Legs that run, under a body that bobs and leans. */
function runner(boots: string, body: (pen: Pen, pose: Pose, stride: number) => void): Drawing {
  return (pen, pose, isMoving) => {
    const stride = isMoving ? Math.sin(pose.time / 2.4) : 0;
    pen.both((side) => pen.ball(6 + stride * side * 2, 16 + stride * side * 2.5, 5, 3.8, boots));
    pen.at({ y: -Math.abs(stride) * 2, turn: isMoving ? pose.x / 8 : 0 }, () => body(pen, pose, stride));
  };
}

function face(pen: Pen, { x, y }: Pose, level: number, draw?: () => void): void {
  pen.at({ x: x * 4, y: level + y * 1.5 }, () => {
    draw?.();
    pen.both(() => {
      pen.spot(4.4, 0, 2, 2.8, INK);
      pen.spot(4.8, -1, 0.7, 0.9, "#fff");
    });
  });
}

export const CHARACTER_ART: Record<CharacterId, Drawing> = {
  scout: (pen, pose, isMoving) => drawPlayer(pen, pose, isMoving, "blaster", pose.x < -0.1 ? Math.PI : 0),
  ember: runner("#5b2a1e", (pen, pose, stride) => {
    pen.at({ wide: pose.x < -0.1 ? -1 : 1, y: 1, turn: stride / 6 }, () =>
      pen.shape("M-4-2-22-5-18 1-23 6-4 4Z", "#ffe45c"),
    );
    pen.ball(0, 6, 10, 9.5, "#343f5c");
    pen.at({ y: -12, turn: -pose.x / 5 + stride / 14 }, () => {
      pen.shape(
        "M-14 6C-21-4-13-10-13-17L-6-12C-6-19-1-21 2-27 4-19 9-18 9-13L14-17C15-9 21-3 14 6Z",
        "#ff7a1c",
      );
      pen.patch("M-8-4Q-5-12 1-18 3-11 9-4Z", "#ffe45c");
    });
    pen.ball(0, -7, 12.5, 10.5, "#ffd2ad");
    pen.shape("M-13-10Q0-25 13-10L6-13 1-10-4-13Z", "#ff7a1c");
    face(pen, pose, -6, () => pen.line("M-2 5Q1 7 3 4", INK, 1.4));
  }),
  bruno: runner("#343f5c", (pen, pose, stride) => {
    pen.ball(0, 5, 14, 11.5, "#2f6fd6");
    pen.line("M-10 10H10", "#ffd23f", 3);
    pen.both(() => {
      pen.ball(11, -20, 5.5, 5.5, "#9a6238");
      pen.spot(11, -20, 2.4, 2.4, "#f0c9a0");
    });
    pen.ball(0, -9, 15, 13, "#9a6238");
    pen.line("M-12-16Q0-19 12-16", "#ffffff", 3.6);
    face(pen, pose, -9.5, () => {
      pen.spot(0, 6, 6.5, 4.8, "#f0c9a0");
      pen.spot(0, 4, 2.6, 1.9, INK);
    });
    pen.both((side) => pen.ball(16, 6 + stride * side * 3, 6.5, 6.5, "#43b0ff"));
  }),
  wisp(pen, pose, isMoving) {
    const sway = Math.sin(pose.time / 2.4);
    pen.at({ y: -2 + sway, turn: isMoving ? pose.x / 5 : 0 }, () => {
      pen.shape("M-9-2Q-15 10-12 18L-5 14 0 20 5 14 12 18Q15 10 9-2Z", "#2fb7c9");
      pen.ball(0, -7, 12.5, 11, "#d8fff7");
      face(pen, pose, -5, () => pen.both(() => pen.spot(8, 3.5, 2, 1.3, "#ffb3d1")));
      pen.shape("M-19-11Q-10-14-8-18-4-32 12-30 5-26 9-18 11-14 19-11 0-6-19-11Z", "#3d4fc4");
      pen.patch("M2-24-4-16H0L-2-10 5-18H1Z", "#ffe45c");
      pen.both((side) => pen.ball(16, 5 + sway * side * 2, 3.4, 3.4, "#fff7b0"));
    });
  },
};
