// The pictures of Sketch, for its card and its briefing.

import { type ComponentProps, lazy, type ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { seededRandom } from "#kernel/random.ts";
import { t } from "#platform/public/ui.ts";
import type { Briefing } from "#play/public/client.ts";
import { At, Cup, Figure, Finger, Handset, Illustration } from "#play/public/ui.ts";
import { doodle } from "../rules/doodles.ts";
import { COLOURS, DRAWING, strokesIn } from "../rules/drawing.ts";
import { shapeOf } from "./ink.ts";

const GROUND = "#0b6e78";
const INK = "#10162f";
const LETTERING = { fontFamily: "Lilita One", textAnchor: "middle", fill: INK } as const;

type Placed = Omit<ComponentProps<typeof At>, "children">;

/** A square of 100, around that point. */
function Sheet({
  word,
  strokes,
  isBare,
  ...placed
}: Placed & { word: string; strokes?: number; isBare?: boolean }): ReactNode {
  return (
    <At {...placed}>
      {!isBare && (
        <rect x={-52} y={-52} width={104} height={104} rx={6} fill="#fff" stroke={INK} strokeWidth={3} />
      )}
      <At at={[-50, -50]} scale={100 / DRAWING.side}>
        {strokesIn(doodle(word, seededRandom(3)))
          .slice(0, strokes)
          .map((stroke) => {
            const { d, fill } = shapeOf(stroke);
            return <path key={stroke} d={d} fill={fill} stroke={fill} strokeWidth={12} />;
          })}
      </At>
    </At>
  );
}

function Pencil(placed: Placed): ReactNode {
  return (
    <At {...placed}>
      <g stroke={INK} strokeWidth={5} strokeLinejoin="round">
        <path d="M-15-34h30v-100h-30z" fill="#ffcf40" />
        <path d="M-15-134h30v-14a8 8 0 0 0-8-8H-7a8 8 0 0 0-8 8z" fill="#ff82b8" />
        <path d="M-15-34h30L0 0z" fill="#f7c59c" />
        <path d="M-5-12H5L0 0z" fill={INK} />
      </g>
    </At>
  );
}

function Draw(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Handset at={[180, 150]} turn={-6} scale={1.22}>
        <text {...LETTERING} y={-64} fontSize={30}>
          {t("cat")}
        </text>
        <Sheet at={[0, 0]} word="cat" isBare />
        {COLOURS.slice(4, 10).map(({ css }, at) => (
          <circle key={css} cx={17 * at - 42} cy={78} r={7} fill={css} />
        ))}
      </Handset>
      <Finger at={[238, 172]} turn={-55} />
    </Illustration>
  );
}

function Guess(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Sheet at={[118, 150]} scale={1.9} turn={-4} word="house" strokes={3} />
      <At at={[304, 100]} turn={5}>
        <path
          d="M-66-32h132a10 10 0 0 1 10 10v40a10 10 0 0 1-10 10H-30l-24 22 2-22h-14a10 10 0 0 1-10-10v-40a10 10 0 0 1 10-10z"
          fill="#4fdc8b"
          stroke={INK}
          strokeWidth={5}
        />
        <text {...LETTERING} y={12} fontSize={42}>
          {t("house!")}
        </text>
      </At>
      <Figure at={[306, 212]} scale={1.25} turn={-6}>
        +950
      </Figure>
    </Illustration>
  );
}

function Vote(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Sheet at={[76, 196]} scale={1.05} turn={-9} word="fish" />
      <Sheet at={[324, 196]} scale={1.05} turn={9} word="flower" />
      <Sheet at={[200, 190]} scale={1.4} word="rocket" />
      <Cup at={[200, 68]} scale={0.95} />
    </Illustration>
  );
}

export default function Picture(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Sheet at={[110, 150]} scale={1.6} turn={-14} word="sailing boat" />
      <Sheet at={[222, 150]} scale={2.1} turn={5} word="cat" />
      <Pencil at={[300, 222]} turn={28} scale={1.1} />
    </Illustration>
  );
}

export const briefing: Briefing = {
  steps: [
    { Picture: Draw, text: msg("Draw your secret word. No letters and no numbers!") },
    { Picture: Guess, text: msg("Type what the others drew. A quick guess earns more, for the artist too.") },
    { Picture: Vote, text: msg("Every drawing goes in the gallery. Vote for your favourite.") },
  ],
  Practice: lazy(() => import("./practice.tsx")),
};
