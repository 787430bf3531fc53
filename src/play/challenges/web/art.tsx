import type { ReactNode } from "react";

const RAYS = [0, 30, 60, 90, 120, 150];

export default function TrophyArt(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="-220 -110 440 220" preserveAspectRatio="xMidYMid slice">
      <path d="M-220-110h440v220h-440z" fill="#1f3075" />
      {RAYS.map((angle) => (
        <path key={angle} d="M-300-40 300 40V-40L-300 40z" transform={`rotate(${angle})`} fill="#2b4097" />
      ))}
      <path
        d="M-44-56h-30c0 40 16 52 40 54M44-56h30c0 40-16 52-40 54"
        fill="none"
        stroke="#e0a416"
        strokeWidth={11}
      />
      <path d="M-8 10h16v34h20v14h-56V44h20z" fill="#e0a416" />
      <path d="M-52-78H52v36C52-4 26 22 0 22S-52-4-52-42z" fill="#ffcf40" />
      <path d="m0-60 8 17 18 2-13 13 3 18-16-9-16 9 3-18-13-13 18-2z" fill="#ec5e04" />
      <rect x={-48} y={56} width={96} height={28} rx={6} fill="#c9dfec" />
    </svg>
  );
}
