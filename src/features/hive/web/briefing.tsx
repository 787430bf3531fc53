// The pictures of Hive, for its card and its briefing.

import { type ComponentProps, lazy, type ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import type { Briefing } from "#play/public/client.ts";
import { At, Figure, Handset, Illustration } from "#play/public/ui.ts";
import { CELL, ROUND } from "./comb.ts";

const GROUND = "#17605a";
const INK = "#10162f";
const OUTLINE = { stroke: INK, strokeWidth: 5, strokeLinejoin: "round", strokeLinecap: "round" } as const;

type Placed = Omit<ComponentProps<typeof At>, "children">;

function Apple(placed: Placed): ReactNode {
  return (
    <At {...placed}>
      <g {...OUTLINE}>
        <path d="M0-18C20-32 36-16 31 6 27 26 12 34 0 28-12 34-27 26-31 6-36-16-20-32 0-18z" fill="#e5484d" />
        <path d="M0-18C0-32 8-40 20-38 18-28 10-24 0-24" fill="#4fdc8b" />
      </g>
    </At>
  );
}

function Banana(placed: Placed): ReactNode {
  return (
    <At {...placed}>
      <path d="M18-32h9C38 6 10 38-32 22l-2-8C-2 14 18-4 18-32z" fill="#ffe36e" {...OUTLINE} />
    </At>
  );
}

function Bee(placed: Placed): ReactNode {
  return (
    <At {...placed}>
      <g {...OUTLINE}>
        <path d="M2-20C-34-36-22-66-4-56 4-50 4-34 2-20 0-52 30-66 32-46 32-34 16-24 2-20z" fill="#fff" />
        <path d="M34-6 54 2 34 10z" fill={INK} />
        <ellipse rx={40} ry={27} fill="#ffcf40" />
        <path d="M0-24q8 24 0 48M20-20q7 20 0 40" strokeWidth={10} fill="none" />
        <path d="M-30 8q7 7 14 1M-26-22l-10-14" strokeWidth={4} fill="none" />
        <circle cx={-21} cy={-6} r={2.5} fill={INK} />
      </g>
    </At>
  );
}

function Clump({
  count,
  Fruit,
  fill = "#ffb020",
  ...placed
}: Placed & { count: number; Fruit: typeof Apple; fill?: string }): ReactNode {
  return (
    <At {...placed}>
      {ROUND.slice(0, count).map(({ x, y }, at) => (
        <At key={at} at={[x * 100, y * 100]}>
          <path d={CELL} transform="scale(100)" fill={fill} stroke={INK} strokeWidth={0.06} />
          <Fruit at={[0, 2]} scale={0.9} />
        </At>
      ))}
    </At>
  );
}

function Name(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Handset at={[130, 152]} turn={-6} scale={1.15}>
        <rect x={-47} y={-90} width={94} height={56} rx={9} fill="#1f3075" />
        <path d="M-32-71h64M-20-52h40" stroke="#fff" strokeWidth={8} strokeLinecap="round" />
        <rect x={-45} y={-22} width={90} height={32} rx={7} fill="none" stroke={INK} strokeWidth={3} />
        <path d="M-34-6H2M14-15V3" stroke={INK} strokeWidth={5} strokeLinecap="round" />
        <path d="M-46 38h92M-46 60h92M-30 82h60" stroke="#94a5c4" strokeWidth={16} strokeDasharray="12 4" />
      </Handset>
      <g fill="#fff" {...OUTLINE}>
        <circle cx={226} cy={204} r={10} />
        <circle cx={252} cy={180} r={16} />
        <circle cx={306} cy={100} r={68} />
      </g>
      <Apple at={[306, 106]} scale={1.35} />
    </Illustration>
  );
}

function Gather(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Clump at={[118, 140]} scale={0.74} count={7} Fruit={Apple} />
      <Clump at={[322, 200]} scale={0.74} count={1} Fruit={Banana} fill="#94a5ff" />
      <Bee at={[322, 92]} scale={0.8} turn={-10} />
    </Illustration>
  );
}

function Score(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Clump at={[84, 84]} scale={0.9} count={3} Fruit={Apple} fill="#ffcf40" />
      <Figure at={[130, 244]} scale={1.3} turn={-5}>
        +200
      </Figure>
      <Clump at={[310, 130]} scale={0.9} count={1} Fruit={Banana} fill="#94a5ff" />
      <Figure at={[310, 232]} turn={6}>
        0
      </Figure>
    </Illustration>
  );
}

export default function Picture(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Clump at={[140, 156]} scale={0.84} turn={-6} count={7} Fruit={Apple} />
      <Bee at={[326, 92]} scale={1.05} turn={-14} />
    </Illustration>
  );
}

export const briefing: Briefing = {
  steps: [
    { Picture: Name, text: msg("Name one thing that fits. Choose what you think the others will say.") },
    { Picture: Gather, text: msg("Answers that are the same gather in clusters.") },
    { Picture: Score, text: msg("You score for each other player in your cluster.") },
  ],
  Practice: lazy(() => import("./practice.tsx")),
};
