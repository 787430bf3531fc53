// The pictures of a quiz, for its card and its briefing.

import { lazy, type ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import type { Briefing } from "#play/public/client.ts";
import { At, Figure, Finger, Handset, Illustration, Stopwatch } from "#play/public/ui.ts";
import { SHAPES } from "./question.tsx";

const GROUND = "#4b2a8c";
const INK = "#10162f";
const COLOURS = ["#c9243a", "#1462c4", "#ffcf40", "#1b7a32"];
const LETTERING = { fontFamily: "Lilita One", textAnchor: "middle" } as const;
const CHOICES = ["10", "14", "7", "12"];

interface TilesProps {
  width: number;
  height: number;
  texts?: string[];
  picked?: number;
}

/** Two by two, around the origin. */
function Tiles({ width, height, texts, picked }: TilesProps): ReactNode {
  return COLOURS.map((colour, at) => (
    <At key={colour} at={[(at % 2 ? 1 : -1) * (width / 2 + 3), (at < 2 ? -1 : 1) * (height / 2 + 3)]}>
      <g fill={at === 2 ? INK : "#fff"} opacity={picked === undefined || picked === at ? 1 : 0.3}>
        <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={8} fill={colour} />
        <path d={SHAPES[at]} transform={`translate(${texts ? 12 - width / 2 : -12} -12)`} />
        <text {...LETTERING} x={14} y={11} fontSize={32}>
          {texts?.[at]}
        </text>
      </g>
    </At>
  ));
}

function Question(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <path d="M184 250h32l8 22h36v12H140v-12h36z" fill={INK} />
      <rect x={30} y={26} width={340} height={226} rx={16} fill="#1f3075" stroke={INK} strokeWidth={10} />
      <text {...LETTERING} x={200} y={102} fontSize={62} fill="#fff">
        3 × 4 = ?
      </text>
      <At at={[200, 182]}>
        <Tiles width={148} height={48} texts={CHOICES} />
      </At>
    </Illustration>
  );
}

function Answer(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Handset at={[180, 146]} turn={-6} scale={1.2}>
        <text {...LETTERING} y={-60} fontSize={26} fill={INK}>
          3 × 4
        </text>
        <At at={[0, 24]}>
          <Tiles width={46} height={64} picked={3} />
        </At>
      </Handset>
      <Finger at={[232, 226]} turn={-62} />
    </Illustration>
  );
}

function Points(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Stopwatch at={[110, 170]} scale={1.5} turn={-10} />
      <circle cx={290} cy={104} r={56} fill="#4fdc8b" stroke={INK} strokeWidth={6} />
      <path
        d="m262 106 20 20 36-42"
        fill="none"
        stroke={INK}
        strokeWidth={14}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <Figure at={[290, 216]} scale={1.4} turn={-6}>
        +950
      </Figure>
    </Illustration>
  );
}

export default function Picture(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <At at={[200, 150]} turn={-5} scale={2}>
        <Tiles width={78} height={54} />
      </At>
      <At at={[200, 150]} turn={8}>
        <circle r={56} fill="#ec5e04" stroke="#fff" strokeWidth={8} />
        <text {...LETTERING} y={30} fontSize={88} fill="#fff">
          ?
        </text>
      </At>
    </Illustration>
  );
}

export const briefing: Briefing = {
  steps: [
    { Picture: Question, text: msg("Read the question, on the big screen or on your phone.") },
    { Picture: Answer, text: msg("Tap or type your answer. You have one try.") },
    { Picture: Points, text: msg("Answer before the time is up. Every right answer earns points.") },
  ],
  Practice: lazy(() => import("./practice.tsx")),
};
