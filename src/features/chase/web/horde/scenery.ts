// What each arena looks like.
import { must } from "#kernel/must.ts";
import type { Random } from "#kernel/random.ts";
import type { ArenaId } from "../../rules/survival/cast.ts";
import { drawPond, LANDS } from "../art/ground.ts";
import { INK, type Pen } from "../art/pen.ts";
import { around, COLORS } from "./sprites.ts";

export interface Scenery {
  ground: string;
  /** Of the ground's broad patches. */
  patches: [string, string];
  /** Beyond the edge. */
  outside: string;
  /** Small things on the ground, and how many of each lie on a tile. They are faint, not to be taken for pickups. */
  litter: [count: number, draw: (pen: Pen) => void][];
  obstacle(pen: Pen, radius: number, random: Random): void;
  /** One piece of the edge, about 60 across. */
  border(pen: Pen, random: Random): void;
}

const TUFT = "M0 0-5-6M0 0V-9M0 0 5-6";

function boulder(pen: Pen, radius: number): void {
  pen.spot(radius * 0.1, radius * 0.3, radius * 1.08, radius * 0.85, "#1a143030");
  pen.at({ size: radius / 50 }, () => {
    pen.shape("M-51 8-43-27-17-51 19-49 45-26 51 12 35 40 2 50-34 41Z", "#5a6f9c");
    pen.patch("M50 12 34 39 2 49-33 40-8 24 24 14 44-24Z", "#465883");
    pen.shape("M-43-27-17-51 19-49 45-26Q40-10 28-15 20 0 6-9-6 2-16-11-34-4-43-27Z", "#f4fbff");
    pen.line("M-30 6-22 18-26 28M14 4 22 14", "#35446b");
    pen.line("M-14-38 8-39", "#c9e2f5", 4);
  });
}

function tomb(pen: Pen, radius: number, random: Random): void {
  pen.ball(0, 0, radius, radius, "#20263d");
  pen.ball(0, -3, radius - 3, radius - 5, "#58607f");
  pen.spot(-radius * 0.4, radius * 0.5, radius * 0.3, radius * 0.14, "#4d7d63");
  if (radius > 40) {
    pen.shape("M-34 28V-22H34V28Z", "#9098b5");
    pen.shape("M-43-20 0-52 43-20Z", "#6f7799");
    pen.shape("M-13 28V0Q0-20 13 0V28Z", "#8be6b8");
    pen.line("M-5 27V-6M5 27V-6M-13 10H13M-24-14V24M24-14V24M0-40V-27M-5-35H5");
    pen.shape("M-38 27H38V35H-38Z", "#6f7799");
    return;
  }
  pen.at({ turn: (random(5) - 2) / 18 }, () => {
    if (random(3) === 0) pen.shape("M-7 16V-10H-20V-23H-7V-36H7V-23H20V-10H7V16Z", "#a3abc6");
    else {
      pen.shape("M-18 16V-16C-18-40 18-40 18-16V16Z", "#a3abc6");
      pen.line("M0-23V-7M-6-17H6M-9 1H9M-6 8H6", "#58607f", 2.6);
    }
    pen.shape("M-22 13H22V21H-22Z", "#7c84a5");
  });
}

export const SCENERY: Record<ArenaId, Scenery> = {
  meadow: {
    ground: "#58a860",
    patches: ["#62b266", "#4f9f5b"],
    outside: "#1f5240",
    litter: [
      [70, (pen) => pen.line(TUFT, "#438f52", 2)],
      [26, (pen) => pen.line(TUFT, "#78c274", 2)],
      [12, (pen) => around(pen, 3, () => pen.spot(3.4, 0, 3, 2.6, "#438f52"))],
      [16, (pen) => around(pen, 5, () => pen.spot(3.2, 0, 2.2, 1.6, "#d9f5c4a0"))],
      [7, (pen) => pen.spot(0, 0, 5, 3.4, "#86ad8a")],
    ],
    obstacle(pen, radius, random) {
      drawPond(pen, must(LANDS[0]), radius - 2, 40 + random(40));
      pen.at({ turn: random(6) }, () => {
        pen.at({ x: radius * 0.55 }, () => pen.shape("M0 0 11-4A12 12 0 1 0 11 4Z", "#6fd07a"));
        pen.at({ x: -radius * 0.3, y: radius * 0.5 }, () => {
          pen.ball(0, 0, 10, 10, "#6fd07a");
          around(pen, 6, () => pen.spot(3.5, 0, 3.4, 2, "#ffe3f1"));
        });
      });
      pen.at({ x: radius * (random(2) ? 0.72 : -0.72), y: -radius * 0.55 }, () => {
        pen.line("M0 0V-24M-5 2-11-17M5 2 12-15", "#27693f", 3);
        pen.ball(0, -25, 3, 7, "#8a5a36");
        pen.ball(-11, -18, 2.6, 6, "#8a5a36");
      });
    },
    border(pen, random) {
      pen.ball(0, 0, 36 + random(5), 34 + random(5), "#2c7a4b");
      for (const x of [-15, 2, 16]) pen.spot(x, -6 - random(14), 12, 9, "#3d9458");
      pen.line("M-18 12Q-12 19-5 13M6 17Q13 22 19 13", "#1f5f3e", 2.5);
    },
  },
  graveyard: {
    ground: "#38485c",
    patches: ["#3c5260", "#333f56"],
    outside: "#171a2e",
    litter: [
      [54, (pen) => pen.line(TUFT, "#4c6b6c", 2)],
      [
        14,
        (pen) => {
          pen.bar(-16, -8, 18, 11, "#48546e");
          pen.bar(4, -5, 14, 10, "#445069");
          pen.bar(-8, 5, 17, 10, "#48546e");
        },
      ],
      [5, (pen) => pen.line("M-7-3 7 3M-8-1-6-5M8 1 6 5", "#78839b", 3)],
      [12, (pen) => pen.line("M-12-4-3 0 1-5M-3 0 3 5 12 4", "#2a3349", 2)],
      [14, (pen) => pen.patch("M-5 0Q0-6 6-1 1 5-5 0Z", "#6b5f5c")],
    ],
    obstacle: tomb,
    border(pen, random) {
      pen.shape("M-30 2H30V30H-30Z", "#4d5574");
      pen.line("M-30 16H30M-8 2V16M10 16V30", "#30364f");
      pen.line("M-30-14H30M-20 2V-26M0 2V-30M20 2V-26", "#7c84a5", 3.5);
      if (random(3) > 0) return;
      pen.spot(0, -30, 18, 18, "#8be6b830");
      pen.ball(0, -30, 6, 7, "#8be6b8");
    },
  },
  glacier: {
    ground: "#a9c6e2",
    patches: ["#b5d0e9", "#9fbddc"],
    outside: "#1f3f73",
    litter: [
      [26, (pen) => pen.line("M-18 2Q-6-6 4-1T20-2", "#c9def1", 3)],
      [14, (pen) => pen.line("M-12 0Q0 5 12 0", "#8eaed2", 2.5)],
      [14, (pen) => around(pen, 3, () => pen.line("M-4 0H4", "#dcecf9", 1.4))],
      [22, (pen) => pen.spot(0, 0, 3, 2, "#8eaed2")],
    ],
    obstacle: boulder,
    border(pen, random) {
      pen.at({ tall: 0.9 + random(4) / 10, wide: random(2) ? 1 : -1 }, () => {
        pen.shape("M-36 26-30-12-16-4-4-40 14-10 26-22 36 26 0 33Z", "#d9f1ff");
        pen.patch("M-4-37 13-9 4 31-6 31ZM26-19 35 25 22 28Z", "#8fc3ee");
      });
    },
  },
};

export function drawIce(pen: Pen, radius: number, random: Random): void {
  pen.spot(0, 0, radius + 5, radius + 5, "#e6f4ff");
  pen.spot(0, 0, radius - 1, radius - 1, "#5fa6d6");
  pen.spot(0, 4, radius - 8, radius - 9, "#74bfe4");
  around(pen, Math.round(radius / 26), () =>
    pen.at({ x: radius * (0.2 + random(50) / 100), turn: random(6) }, () =>
      pen.line("M-26-6-8 0 2-9 24-4M-8 0-2 14 12 20", "#a5dcf3", 1.8),
    ),
  );
  pen.at({ size: radius / 100 }, () => {
    pen.line("M-66-14-20-62M18 60 62 16", `${COLORS.white}38`, 9);
    pen.line("M-62 2-4-58M38 56 58 36", `${COLORS.white}38`, 3);
  });
  around(pen, 5, () => pen.spot(radius, 0, 5, 16 + random(14), "#e6f4ff"));
  pen.ring(0, 0, radius + 5, `${INK}18`, 2);
}
