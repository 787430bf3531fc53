// The pictures of a time trial, for its card and its briefing.
import { lazy, type ReactNode } from "react";
import { pictureUrl } from "#art/cars/looks.ts";
import { msg } from "#kernel/messages.ts";
import type { Briefing } from "#play/public/client.ts";
import { Arrow, At, Figure, Finger, Handset, Illustration, Stopwatch } from "#play/public/ui.ts";

export const INK = "#10162f";
export const GRASS = "#1c6b45";
const ROAD = "#343f5c";

export function Road({ d, width }: { d: string; width: number }): ReactNode {
  return (
    <g fill="none" strokeLinejoin="round">
      <path d={d} stroke="#fff" strokeWidth={width * 1.2} />
      <path d={d} stroke="#e0393e" strokeWidth={width * 1.2} strokeDasharray={width / 4} />
      <path d={d} stroke={ROAD} strokeWidth={width} />
      <path d={d} stroke="#c9dfec" strokeWidth={3} strokeDasharray="14 16" opacity={0.6} />
    </g>
  );
}

/** From above, with its nose up. */
export function Car({ paint = "#ec5e04" }: { paint?: string }): ReactNode {
  return (
    <g stroke={INK} strokeWidth={3} strokeLinejoin="round">
      <path d="M-22-25h44v15h-44zM-23 12h46v16h-46z" fill={INK} />
      <path d="M-12-38h24q7 6 7 22v48h-38v-48q0-16 7-22z" fill={paint} />
      <path d="M0-36v66" stroke="#fff" strokeWidth={6} />
      <path d="M-14-12q14-8 28 0l-3 13h-22z" fill="#c9dfec" />
      <rect x={-24} y={29} width={48} height={9} rx={2} fill="#1f3075" />
    </g>
  );
}

/** A phone on its side, with the road on it. */
function Controls(): ReactNode {
  return (
    <>
      <Handset at={[200, 120]} turn={90} scale={1.6} screen={GRASS} />
      <path d="M160 32h80v176h-80z" fill={ROAD} />
      <path d="M160 32v176M240 32v176" stroke="#fff" strokeWidth={7} />
      <path d="M160 32v176M240 32v176" stroke="#e0393e" strokeWidth={7} strokeDasharray={16} />
      <circle cx={98} cy={156} r={38} fill="#ffffff26" stroke="#fff8" strokeWidth={3} />
      <g stroke="#fff" strokeWidth={3}>
        <rect x={256} y={146} width={40} height={50} rx={10} fill="#c42b32" />
        <rect x={304} y={122} width={44} height={74} rx={10} fill="#4fdc8b" />
      </g>
    </>
  );
}

function Gas(): ReactNode {
  return (
    <Illustration ground="#1f3075">
      <Controls />
      <path d="M184 146v34M200 152v44M216 146v34" stroke="#fff" strokeWidth={4} strokeLinecap="round" />
      <At at={[200, 96]}>
        <Car />
      </At>
      <Finger at={[326, 166]} turn={-6} />
    </Illustration>
  );
}

function Steering(): ReactNode {
  return (
    <Illustration ground="#1f3075">
      <Controls />
      <At at={[204, 110]} turn={24}>
        <Car />
      </At>
      <Arrow from={[88, 96]} to={[62, 96]} />
      <Arrow from={[108, 96]} to={[134, 96]} />
      <Finger at={[98, 156]} turn={14} />
    </Illustration>
  );
}

function Lap(): ReactNode {
  return (
    <Illustration ground={GRASS}>
      <Road
        d="M110 250h180c90 0 90-110 50-160-50-62-110-40-150-30C130 74 44 40 44 160c0 60 26 90 66 90z"
        width={44}
      />
      <path d="M250 228v44" stroke="#fff" strokeWidth={18} />
      <path d="M245.5 228v44M254.5 237v35" stroke={INK} strokeWidth={9} strokeDasharray={9} />
      <At at={[204, 250]} turn={90} scale={0.75}>
        <Car />
      </At>
      <At at={[52, 196]} turn={165} scale={0.65}>
        <Car paint="#5cc2ff" />
      </At>
      <Stopwatch at={[140, 164]} scale={0.85} turn={-10} />
      <Figure at={[258, 158]}>0:31.4</Figure>
    </Illustration>
  );
}

export default function Picture(): ReactNode {
  return (
    <Illustration ground="#7a3a8c">
      <circle cx={300} cy={120} r={58} fill="#ffcf40" />
      <path d="M0 170v-46l50-34 48 40 56-56 70 70 46-22 60 30 70-26v44z" fill="#27276b" />
      <path d="M0 168h400v132H0z" fill={ROAD} />
      <path d="M0 170h400" stroke="#fff" strokeWidth={10} />
      <path d="M0 170h400" stroke="#e0393e" strokeWidth={10} strokeDasharray={26} />
      <path d="M24 206h60M8 230h70M30 254h56" stroke="#fff" strokeWidth={5} strokeLinecap="round" />
      <image href={pictureUrl("prototype/orange/roundel")} x={66} y={140} width={330} height={144} />
      <Stopwatch at={[74, 76]} scale={0.85} turn={-12} />
    </Illustration>
  );
}

export const briefing: Briefing = {
  steps: [
    { Picture: Gas, text: msg("Hold the gas with your right thumb, or press the up arrow.") },
    { Picture: Steering, text: msg("Slide your left thumb to steer, or use the left and right arrows.") },
    { Picture: Lap, text: msg("Drive as many laps as you can. The quickest single lap wins.") },
  ],
  Practice: lazy(() => import("./play/practice.tsx")),
};
