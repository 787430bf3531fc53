import { HOP } from "../../rules/classic/gaits.ts";
import type { Kind } from "../../rules/classic/tuning.ts";
import { INK, type Pen, type Pose } from "./pen.ts";

/** Shifts the face towards the side that the monster looks to. */
function face(pen: Pen, pose: Pose, reach: number, y: number, draw: () => void): void {
  pen.at({ x: pose.x * reach, y: y + pose.y * reach * 0.6 }, draw);
}

function glare(pen: Pen, pose: Pose, gap: number, size: number, white = "#fff"): void {
  pen.both((side) =>
    pen.at({ x: gap, size: size / 5 }, () => {
      pen.ball(0, 0, 5, 5.4, white);
      pen.spot(pose.x * side * 2, pose.y * 2 + 0.5, 2.4, 2.6, INK);
      pen.line("M-5-3 5-7.5", INK, 3);
    }),
  );
}

function feet(pen: Pen, { time }: Pose, gap: number, y: number, size: number, color: string): void {
  pen.both((side) => pen.ball(gap, y + Math.sin(time / 3.5) * side * size * 0.45, size, size * 0.75, color));
}

const FANGS = "M-7 0Q0 3 7 0L5 5.5 3 1.5H-3L-5 5.5Z";

export const MONSTER_COLORS: Record<Kind, string> = {
  slime: "#c25ef0",
  bat: "#6f5bd6",
  crab: "#ff5a47",
  boar: "#a8673f",
  ghost: "#e6f4ff",
  spider: "#4a3f6b",
  eye: "#ff8fb3",
  imp: "#f0364d",
  golem: "#8d99b0",
  boss: "#d62f6d",
};

export const MONSTER_SPRITES: Record<Kind, (pen: Pen, pose: Pose) => void> = {
  slime(pen, pose) {
    const beat = pose.time % HOP.cycle;
    const lift = beat < HOP.flight ? Math.sin((beat / HOP.flight) * Math.PI) : 0;
    const squash =
      beat < HOP.flight
        ? -lift / 7
        : Math.sin(((beat - HOP.flight) / (HOP.cycle - HOP.flight)) * Math.PI) / 4;
    pen.at({ y: 16 - lift * 16, wide: 1 + squash, tall: 1 - squash }, () => {
      pen.shape(
        "M-22-6C-24-24-10-36 0-38 10-36 24-24 22-6Q21 3 12 1 6 5 0 2-6 5-12 1-21 3-22-6Z",
        MONSTER_COLORS.slime,
      );
      pen.line("M-15-21Q-12-28-6-31", "#f0cdff", 3.5);
      face(pen, pose, 6, -17, () => {
        glare(pen, pose, 7, 5);
        pen.at({ y: 8, size: 0.8 }, () => pen.shape(FANGS, "#fff"));
      });
    });
  },
  bat(pen, pose) {
    pen.at({ y: -6 + Math.cos(pose.time / 2.5) * 2, turn: pose.x / 4 }, () => {
      pen.both(() => {
        pen.at({ x: 8, turn: Math.sin(pose.time / 2.5) * 0.6 }, () =>
          pen.shape("M0-5Q14-20 30-6 24-4 23 5 17 0 13 8 7 3 0 7Z", "#4a3aa0"),
        );
        pen.shape("M3-11 11-23 13-6Z", MONSTER_COLORS.bat);
      });
      pen.ball(0, 0, 14, 14, MONSTER_COLORS.bat);
      face(pen, pose, 4, -2, () => {
        glare(pen, pose, 5.5, 4.2, "#ffe45c");
        pen.at({ y: 6, size: 0.75 }, () => pen.shape(FANGS, "#fff"));
      });
    });
  },
  crab(pen, pose) {
    pen.both((side) => {
      pen.at({ x: 12, y: 6, turn: Math.sin(pose.time / 2) * side * 0.3 }, () =>
        pen.line("M0 0 13 1 17 9M-1 3 9 7 10 14", INK, 3.5),
      );
      pen.at(
        { x: 19 + pose.x * side * 3, y: -8 + pose.y * 4, turn: 0.3 + Math.sin(pose.time / 6) * 0.25 },
        () => pen.shape("M0 5C-11 2-9-12-3-16L0-6 5-16C12-10 10 3 0 5Z", "#ff7d5c"),
      );
    });
    pen.ball(0, 3, 20, 14, MONSTER_COLORS.crab);
    pen.spot(0, 11, 12, 4, "#ffb199");
    face(pen, pose, 6, -8, () => {
      glare(pen, pose, 6.5, 5);
      pen.line("M-5 12Q0 8 5 12");
    });
  },
  boar(pen, pose) {
    feet(pen, pose, 12, 17, 6, "#4d2f22");
    pen.shape("M-11-15-9-27-3-21 0-31 4-21 10-27 11-15Z", "#4d2f22");
    pen.both(() => pen.shape("M11-16 25-22 21-5Z", "#d98c6b"));
    pen.ball(0, 0, 23, 20, MONSTER_COLORS.boar);
    face(pen, pose, 7, -6, () => glare(pen, pose, 8, 4.2));
    face(pen, pose, 12, 6, () => {
      pen.both(() => pen.shape("M7 6Q19 6 17-8 13 0 7 0Z", "#fff6dc"));
      pen.ball(0, 1, 9, 6.5, "#f2a58f");
      pen.both(() => pen.spot(3.2, 1, 1.5, 2.4, INK));
    });
  },
  ghost(pen, pose) {
    pen.at({ y: -4 + Math.sin(pose.time / 12) * 4, turn: pose.x / 5, alpha: 0.9 }, () => {
      pen.both((side) => pen.ball(19, 2 + Math.sin(pose.time / 7) * side * 4, 6, 4.5, MONSTER_COLORS.ghost));
      pen.shape("M-18-4C-18-29 18-29 18-4L20 20 12 15 6 22 0 15-6 22-12 15-20 20Z", MONSTER_COLORS.ghost);
      face(pen, pose, 6, -7, () => {
        pen.both(() => pen.patch("M2 0 11-5Q12 5 6 5 2 5 2 0Z", INK));
        pen.spot(0, 11, 3.5, 4 + Math.sin(pose.time / 9) * 1.5, INK);
      });
    });
  },
  spider(pen, pose) {
    pen.at({ turn: Math.atan2(pose.y, pose.x) - Math.PI / 2 }, () => {
      pen.both((side) => {
        for (const leg of [0, 1, 2, 3]) {
          const turn = (leg - 1.6) * 0.5 + Math.sin(pose.time / 2.2 + leg * Math.PI) * side * 0.2;
          pen.at({ turn }, () => {
            pen.line("M0 0 20-5 30 4", INK, 5);
            pen.line("M0 0 20-5 30 4", "#8d7fc0", 1.6);
          });
        }
        pen.shape("M2 16 4 25 8 15Z", "#fff");
      });
      pen.ball(0, -8, 14, 15, MONSTER_COLORS.spider);
      pen.patch("M-6-18H6L1-11 6-4H-6L-1-11Z", "#ffd23f");
      pen.ball(0, 9, 11, 9.5, "#6a5b99");
      pen.both(() => pen.ball(4.6, 11, 3.8, 3.8, "#ff5a6e"));
    });
  },
  eye(pen, pose) {
    pen.at({ y: -6 + Math.sin(pose.time / 10) * 3 }, () => {
      for (const x of [-9, 0, 9]) {
        pen.at({ x, y: 10, turn: Math.sin(pose.time / 6 + x) * 0.35 + pose.x / 2 - x / 30 }, () =>
          pen.shape("M-4 0Q-6 10 2 19 1 9 4 0Z", "#d95c8c"),
        );
      }
      pen.ball(0, 0, 18, 18, MONSTER_COLORS.eye);
      face(pen, pose, 3, 1, () => pen.ball(0, 0, 13, pose.time % 140 < 6 ? 2 : 12, "#fff"));
      face(pen, pose, 8, 1, () => {
        pen.ball(0, 0, 6.5, 6.5, "#1fc7b6");
        pen.spot(0, 0, 2, 5, INK);
      });
      pen.line("M-13-13 0-8 13-13", INK, 3.5);
    });
  },
  imp(pen, pose) {
    pen.at({ wide: pose.x > 0 ? -1 : 1, y: 9, turn: Math.sin(pose.time / 7) / 4 }, () => {
      pen.line("M0 0Q22 6 22-10", INK, 3.5);
      pen.shape("M22-19 28-8H16Z", MONSTER_COLORS.imp);
    });
    feet(pen, pose, 7, 17, 5, "#7a1730");
    pen.both(() => pen.shape("M5-15Q14-18 13-29 22-18 14-8Z", "#ffe9b0"));
    pen.ball(0, 0, 17, 17, MONSTER_COLORS.imp);
    face(pen, pose, 5, -3, () => {
      glare(pen, pose, 6, 4.4, "#ffe45c");
      pen.shape("M-8 7Q0 10 8 7 0 18-8 7Z", "#fff");
    });
  },
  golem(pen, pose) {
    const sway = Math.sin(pose.time / 7);
    feet(pen, { ...pose, time: pose.time / 2 }, 12, 23, 9, "#66708a");
    pen.at({ turn: sway / 14 }, () => {
      pen.shape("M-24-12-14-29 12-30 24-14 21 16 9 22-10 22-21 15Z", MONSTER_COLORS.golem);
      pen.patch("M-17-22-13-28 11-29 15-23 6-20 0-24-8-19Z", "#67b357");
      pen.line("M-20 6-12 9-11 16M20-2 14 3", "#566078");
      pen.both((side) =>
        pen.at({ x: 28, y: 5 + sway * side * 6 }, () => pen.shape("M-8-8 3-12 9-3 7 9-5 11-9 3Z", "#a9b4c9")),
      );
      face(pen, pose, 7, -8, () => {
        pen.both(() => pen.shape("M3-1 13-5 12 4H4Z", "#6ff7ff"));
        pen.line("M-7 13-3 10 1 13 6 10");
      });
    });
  },
  boss(pen, pose) {
    const breath = Math.sin(pose.time / 9);
    feet(pen, { ...pose, time: pose.time / 1.6 }, 21, 36, 13, "#7c1747");
    pen.both(() => {
      pen.at({ x: 30, y: -8, turn: breath / 5 }, () =>
        pen.shape("M0 0Q14-36 42-26 33-16 38-4 27-6 25 8 14 2 4 14Z", "#5d1a63"),
      );
      pen.shape("M18-33Q36-36 35-60 52-36 33-18Z", "#ffe9b0");
    });
    pen.ball(0, 0, 42 + breath, 40 - breath, MONSTER_COLORS.boss);
    pen.spot(0, 27, 24, 10, "#f2709c");
    pen.at({ x: pose.x * 4, y: -36 + breath }, () =>
      pen.shape("M-15 2-19-18-8-10 0-23 8-10 19-18 15 2Z", "#ffd23f"),
    );
    pen.both((side) => pen.ball(40, 16 + breath * side * 4, 10, 10, "#b02159"));
    face(pen, pose, 11, -11, () => {
      glare(pen, pose, 14, 9, "#ffe45c");
      pen.shape("M-23 14Q0 20 23 14 20 36 0 36-20 36-23 14Z", "#3b0a26");
      pen.both(() => pen.patch("M0 17 4 24 8 17 14 28 20 15Z", "#fff"));
    });
  },
};
