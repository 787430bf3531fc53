import type { Weapon } from "../../rules/classic/tuning.ts";
import { drawWeapon } from "./items.ts";
import { INK, type Pen, type Pose } from "./pen.ts";

export const CATCHABLE_COLOR = "#ffd23f";

/** A pit mechanic, who looks where the legs go and points the weapon at `aim`, an angle. */
export function drawPlayer(pen: Pen, pose: Pose, isMoving: boolean, weapon: Weapon, aim: number): void {
  const stride = isMoving ? Math.sin(pose.time / 2.4) : 0;
  const hold = (): void =>
    pen.at(
      {
        x: Math.cos(aim) * 19,
        y: 5 + Math.sin(aim) * 14,
        turn: aim,
        size: 0.75,
        tall: Math.cos(aim) < 0 ? -1 : 1,
      },
      () => drawWeapon(pen, weapon),
    );
  pen.both((side) => pen.ball(6 + stride * pose.x * 4, 16 + stride * side * 2.5, 5, 3.8, "#2b3a80"));
  if (Math.sin(aim) < 0) hold();
  pen.at(
    { y: -Math.abs(stride) * 2 + Math.sin(pose.time / 14) * 0.7, turn: isMoving ? pose.x / 8 : 0 },
    () => {
      pen.ball(0, 6, 10.5, 9.5, "#f9731c");
      pen.ball(0, -10, 14.5, 13.5, "#ffffff");
      pen.at({ x: pose.x * 4, y: -10 }, () => {
        const isAway = pose.y < -0.8;
        pen.line(isAway ? "M0-10V10" : "M0-10V-4", "#f9731c", 5);
        if (isAway) return;
        pen.at({ y: 2 + pose.y * 1.5, wide: 1 - Math.abs(pose.x) / 8 }, () => {
          pen.shape("M-10-3Q0-7 10-3 11 6 0 6-11 6-10-3Z", "#1f3075");
          pen.both(() => pen.spot(4, 0, 1.8, 2.6, "#7ff3ff"));
        });
      });
    },
  );
  if (Math.sin(aim) >= 0) hold();
}

/** A golden rabbit. */
export function drawCatchable(pen: Pen, pose: Pose, isFleeing: boolean): void {
  const hop = Math.abs(Math.sin(pose.time / (isFleeing ? 4 : 12)));
  pen.at({ y: -hop * (isFleeing ? 7 : 2) }, () => {
    pen.ball(-pose.x * 14, 7 - pose.y * 5, 5, 5, "#fff");
    pen.both((side) => {
      pen.ball(7, 13, 5, 3.5, "#fff3c4");
      pen.at({ x: 5.5, y: -9, turn: 0.2 + hop / 6 - pose.x * side * (isFleeing ? 0.6 : 0.15) }, () => {
        pen.ball(0, -11, 4.8, 11.5, CATCHABLE_COLOR);
        pen.spot(0, -11, 1.9, 7, "#ff9d8a");
      });
    });
    pen.ball(0, 1, 14.5, 13, CATCHABLE_COLOR);
    pen.at({ x: pose.x * 5, y: pose.y * 3 }, () => {
      pen.both(() => {
        pen.spot(7.5, 4, 2.4, 1.7, "#ff9d8a");
        if (isFleeing) pen.ball(4.6, -1.5, 3.8, 4.2, "#fff");
        pen.spot(4.6, -1, 1.8, 2.4, INK);
      });
      pen.spot(0, 4, 1.8, isFleeing ? 2.4 : 1.3, "#b5413c");
    });
  });
}
