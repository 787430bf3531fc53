// The pictures of Guess the score, for its card and its briefing.

import { lazy, type ReactNode } from "react";
import { pictureUrl } from "#art/cars/looks.ts";
import { msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import type { Briefing } from "#play/public/client.ts";
import { At, Cup, Figure, Finger, Illustration } from "#play/public/ui.ts";

const GROUND = "#0f6b72";
const INK = "#10162f";
const LETTERING = { fontFamily: "Lilita One", textAnchor: "middle" } as const;

function Car({ y, width }: { y: number; width: number }): ReactNode {
  return <image href={pictureUrl("wedge/red/stripe")} x={200 - width / 2} y={y} width={width} />;
}

function Scale({ y, at }: { y: number; at: number }): ReactNode {
  return (
    <g stroke={INK} strokeWidth={5}>
      <rect x={40} y={y - 12} width={320} height={24} rx={12} fill="#c9dfec" />
      <circle cx={40 + 3.2 * at} cy={y} r={22} fill="#ec5e04" />
    </g>
  );
}

function Rate(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Car y={10} width={290} />
      {range(5).map((at) => (
        <At key={at} at={[64 + at * 68, 186]}>
          <rect
            x={-30}
            y={-30}
            width={60}
            height={60}
            rx={12}
            fill={at === 2 ? "#ffcf40" : "#fff"}
            stroke={INK}
            strokeWidth={5}
          />
          <text {...LETTERING} y={13} fontSize={38} fill={INK}>
            {at + 6}
          </text>
        </At>
      ))}
      <Finger at={[214, 222]} scale={0.8} turn={-30} />
    </Illustration>
  );
}

function Guess(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Figure at={[200, 82]} scale={2} turn={-4}>
        72?
      </Figure>
      <Scale y={186} at={72} />
      <Finger at={[272, 190]} scale={0.85} />
    </Illustration>
  );
}

function Closest(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Cup at={[110, 112]} scale={1.3} turn={-8} />
      <Figure at={[280, 110]} scale={1.4} turn={5}>
        +920
      </Figure>
      <Scale y={236} at={72} />
      <path d="M256 186v84" stroke="#ffcf40" strokeWidth={8} strokeLinecap="round" />
    </Illustration>
  );
}

export default function Picture(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Figure at={[200, 76]} scale={1.8} turn={-5}>
        ?/100
      </Figure>
      <Car y={110} width={380} />
    </Illustration>
  );
}

export const briefing: Briefing = {
  steps: [
    { Picture: Rate, text: msg("Rate the car with two taps: for the weekend, and for every day.") },
    { Picture: Guess, text: msg("Guess the total that the whole room gave it, out of 100.") },
    { Picture: Closest, text: msg("The closer you are, the more you score. Wild ratings do not count.") },
  ],
  Practice: lazy(() => import("./practice.tsx")),
};
