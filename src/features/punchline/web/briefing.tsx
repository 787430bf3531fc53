// The pictures of Punchline, for its card and its briefing.

import { type ComponentProps, lazy, type ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import type { Briefing } from "#play/public/client.ts";
import { At, Cup, Figure, Finger, Handset, Illustration } from "#play/public/ui.ts";

const GROUND = "#8c1f5e";
const INK = "#10162f";
const [PINK, BLUE, GOLD] = ["#ff9ed2", "#7fe3ff", "#ffcf40"];

type BubbleProps = Omit<ComponentProps<typeof At>, "children"> & {
  fill: string;
  text: string;
  isFlipped?: boolean;
};

function Bubble({ fill, text, isFlipped, ...placed }: BubbleProps): ReactNode {
  return (
    <At {...placed}>
      <path
        d="M-56-46h112a24 24 0 0 1 24 24v44a24 24 0 0 1-24 24H-14l-40 28 8-28h-10a24 24 0 0 1-24-24v-44a24 24 0 0 1 24-24z"
        transform={isFlipped ? "scale(-1 1)" : undefined}
        fill={fill}
        stroke={INK}
        strokeWidth={6}
        strokeLinejoin="round"
      />
      <text y={17} fontFamily="Lilita One" fontSize={48} textAnchor="middle" fill={INK}>
        {text}
      </text>
    </At>
  );
}

function Write(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Handset at={[120, 152]} turn={-6} scale={1.15}>
        <rect x={-47} y={-90} width={94} height={56} rx={9} fill="#1f3075" />
        <path d="M-34-72h68M-34-52h24" stroke="#fff" strokeWidth={8} strokeLinecap="round" />
        <path d="M2-48h32" stroke={GOLD} strokeWidth={4} strokeLinecap="round" />
        <rect x={-45} y={-22} width={90} height={32} rx={7} fill="none" stroke={INK} strokeWidth={3} />
        <path d="M-34-6H8M20-15V3" stroke={INK} strokeWidth={5} strokeLinecap="round" />
        <path d="M-46 38h92M-46 60h92M-30 82h60" stroke="#94a5c4" strokeWidth={16} strokeDasharray="12 4" />
      </Handset>
      <Bubble at={[296, 106]} turn={7} fill={PINK} text={t("Ha!")} />
    </Illustration>
  );
}

function Vote(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Bubble at={[104, 110]} turn={-6} fill={PINK} text={t("Ha!")} />
      <Bubble at={[296, 110]} turn={6} fill={BLUE} text={t("Ha ha!")} isFlipped />
      <Finger at={[272, 166]} turn={14} />
    </Illustration>
  );
}

function Win(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Bubble at={[250, 92]} turn={5} scale={1.25} fill={GOLD} text={t("Ha ha!")} />
      <Cup at={[104, 210]} scale={1.3} turn={-8} />
      <Figure at={[288, 232]} scale={1.3} turn={-6}>
        +750
      </Figure>
    </Illustration>
  );
}

export default function Picture(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Bubble at={[138, 98]} turn={-9} scale={1.3} fill={PINK} text={t("Ha!")} />
      <Bubble at={[262, 184]} turn={7} scale={1.3} fill={BLUE} text={t("Ha ha!")} isFlipped />
    </Illustration>
  );
}

export const briefing: Briefing = {
  steps: [
    { Picture: Write, text: msg("Finish two prompts on your phone. Be as funny as you can.") },
    { Picture: Vote, text: msg("Answers meet in pairs, with no names. Vote for the funnier one.") },
    { Picture: Win, text: msg("Then the authors are shown. Every vote for yours earns points.") },
  ],
  Practice: lazy(() => import("./practice.tsx")),
};
