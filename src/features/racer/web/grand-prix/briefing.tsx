// The pictures of a Grand Prix, for its card and its briefing.
import { lazy, type ReactNode } from "react";
import { pictureUrl } from "#art/cars/looks.ts";
import { msg } from "#kernel/messages.ts";
import type { Briefing } from "#play/public/client.ts";
import { Arrow, At, Cup, Finger, Handset, Illustration } from "#play/public/ui.ts";
import { Car, GRASS, INK, Road } from "../driving/briefing.tsx";

function Steering(): ReactNode {
  return (
    <Illustration ground="#1f3075">
      <Handset at={[200, 150]} scale={1.35} screen={GRASS} />
      <Road d="M200 268V34" width={76} />
      <At at={[204, 96]} turn={18}>
        <Car />
      </At>
      <Arrow from={[168, 190]} to={[92, 190]} />
      <Arrow from={[232, 190]} to={[308, 190]} />
      <Finger at={[200, 190]} turn={-8} />
    </Illustration>
  );
}

function Slipstream(): ReactNode {
  return (
    <Illustration ground={GRASS}>
      <Road d="M200 320V-20" width={190} />
      <path d="M146 122v62M162 128v44M178 122v62" stroke="#4fe3ff" strokeWidth={5} strokeLinecap="round" />
      <At at={[162, 70]} scale={1.1}>
        <Car paint="#5cc2ff" />
      </At>
      <At at={[162, 232]} scale={1.1}>
        <Car />
      </At>
      <Arrow from={[200, 196]} to={[254, 62]} />
    </Illustration>
  );
}

function Chequer({ x, height }: { x: number; height: number }): ReactNode {
  return (
    <g fill="none">
      <path d={`M${x} ${300 - height}v${height}`} stroke="#fff" strokeWidth={32} />
      <path
        d={`M${x - 8} ${300 - height}v${height}M${x + 8} ${316 - height}v${height}`}
        stroke={INK}
        strokeWidth={16}
        strokeDasharray={16}
      />
    </g>
  );
}

function Flag(): ReactNode {
  return (
    <Illustration ground={GRASS}>
      <Road d="M-20 224H420" width={144} />
      <Chequer x={300} height={150} />
      {(
        [
          [296, 194, "#ec5e04"],
          [190, 256, "#5cc2ff"],
          [86, 196, "#ef6aae"],
        ] as const
      ).map(([x, y, paint]) => (
        <At key={paint} at={[x, y]} turn={90}>
          <Car paint={paint} />
        </At>
      ))}
      <Cup at={[296, 74]} />
    </Illustration>
  );
}

export default function Picture(): ReactNode {
  return (
    <Illustration ground="#2457d6">
      <path d="M0 16h400M32 48h400" stroke="#fff" strokeWidth={32} strokeDasharray={32} />
      <path d="M32 16h400M0 48h400" stroke={INK} strokeWidth={32} strokeDasharray={32} />
      <path d="M0 128h400v172H0z" fill="#343f5c" />
      <path d="M0 130h400" stroke="#fff" strokeWidth={10} />
      <path d="M0 130h400" stroke="#e0393e" strokeWidth={10} strokeDasharray={26} />
      <image href={pictureUrl("bubble/yellow/roundel")} x={-6} y={84} width={200} height={88} />
      <image href={pictureUrl("hatch/sky/stripe")} x={186} y={104} width={220} height={96} />
      <path d="M14 226h50M2 250h56M22 272h44" stroke="#fff" strokeWidth={5} strokeLinecap="round" />
      <image href={pictureUrl("formula/red/flash")} x={62} y={164} width={310} height={136} />
    </Illustration>
  );
}

export const briefing: Briefing = {
  steps: [
    { Picture: Steering, text: msg("Slide a thumb to steer, or use the arrow keys. The car does the rest.") },
    {
      Picture: Slipstream,
      text: msg("Follow a car closely to gain speed, then pull out. Ramming slows you down."),
    },
    { Picture: Flag, text: msg("First to the flag wins. A large room runs heats, and then a final.") },
  ],
  Practice: lazy(() => import("./practice.tsx")),
};
