// The pictures of Socket Says, for its card and its briefing.

import { lazy, type ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { formatOrdinal } from "#platform/public/ui.ts";
import type { Briefing } from "#play/public/client.ts";
import { At, Cup, Figure, Finger, Handset, Illustration } from "#play/public/ui.ts";
import { MiniToy } from "../toy/mini-toy.tsx";

const GROUND = "#2c44a0";
const INK = "#10162f";

/** With its red pad lit. */
function LitToy({ at, scale }: { at: [number, number]; scale: number }): ReactNode {
  return (
    <At at={at} scale={scale}>
      <MiniToy set="classic" />
      <circle cx={24} cy={-24} r={13} fill="#fff" opacity={0.75} />
      <path d="M30-48l4-9M41-41l7-7M48-30l9-4" stroke="#ffcf40" strokeWidth={3.5} strokeLinecap="round" />
    </At>
  );
}

function Watch(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <path d="M184 250h32l8 22h36v12H140v-12h36z" fill={INK} />
      <rect x={30} y={26} width={340} height={226} rx={16} fill="#1f3075" stroke={INK} strokeWidth={10} />
      <LitToy at={[200, 144]} scale={1.85} />
    </Illustration>
  );
}

function Repeat(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Handset at={[180, 146]} turn={-6} scale={1.2} screen="#16225a">
        <MiniToy set="classic" />
      </Handset>
      <Finger at={[210, 114]} turn={-52} />
    </Illustration>
  );
}

function Last(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <Cup at={[200, 130]} scale={1.8} />
      {[56, 344].map((x) => (
        <At key={x} at={[x, 222]}>
          <circle r={32} fill="#ff5a5f" stroke={INK} strokeWidth={5} />
          <path d="M-13-13l26 26M13-13l-26 26" stroke={INK} strokeWidth={9} strokeLinecap="round" />
        </At>
      ))}
      <Figure at={[200, 254]}>{formatOrdinal(1)}</Figure>
    </Illustration>
  );
}

export default function Picture(): ReactNode {
  return (
    <Illustration ground={GROUND}>
      <LitToy at={[200, 154]} scale={2.4} />
    </Illustration>
  );
}

export const briefing: Briefing = {
  steps: [
    { Picture: Watch, text: msg("Watch the pads light up, on the big screen or on your phone.") },
    { Picture: Repeat, text: msg("Press them in the same order. Each round adds one more.") },
    { Picture: Last, text: msg("One slip and you are out. The last one standing wins.") },
  ],
  Practice: lazy(() => import("./practice.tsx")),
};
