import type { ReactNode } from "react";
import { pictureUrl } from "#art/cars/looks.ts";

export default function RacerArt(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 440 220" preserveAspectRatio="xMidYMid slice">
      <linearGradient id="racer-sky" x2="0" y2="1">
        <stop stopColor="#1f3075" />
        <stop offset="0.65" stopColor="#c2528b" />
        <stop offset="1" stopColor="#ffa34d" />
      </linearGradient>
      <path d="M0 0h440v124H0z" fill="url(#racer-sky)" />
      <circle cx={330} cy={92} r={40} fill="#ffcf40" />
      <path d="M0 124V88l46-26 44 30 52-42 66 54 44-18 56 26 60-20 72 22v10z" fill="#27276b" />
      <path d="M0 122h440v98H0z" fill="#343f5c" />
      <path d="M0 124h440" stroke="#fff" strokeWidth={8} />
      <path d="M0 124h440" stroke="#e0393e" strokeWidth={8} strokeDasharray="22" />
      <path d="M0 174h440" stroke="#c9dfec" strokeWidth={3} strokeDasharray="34 26" opacity={0.6} />
      <image href={pictureUrl("muscle/teal/stripe")} x={14} y={84} width={186} height={81} />
      <path
        d="M84 170h76M108 184h58M60 197h96"
        stroke="#fff"
        strokeWidth={3}
        strokeLinecap="round"
        opacity={0.7}
      />
      <image href={pictureUrl("prototype/orange/roundel")} x={160} y={100} width={264} height={116} />
    </svg>
  );
}
