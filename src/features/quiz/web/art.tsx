import type { ReactNode } from "react";
import { seedOf } from "#kernel/text.ts";
import type { QuizSummary } from "../contract.ts";

const TILES = ["#e5484d", "#2f7de1", "#f5b400", "#1f9d61"];
const INK = "#10162f";
const LETTERING = { fontFamily: "Lilita One", textAnchor: "middle" } as const;

function Phone({ place, picked }: { place: string; picked: number }): ReactNode {
  return (
    <g transform={place}>
      <rect x={-29} y={-52} width={58} height={104} rx={10} fill={INK} />
      <rect x={-25} y={-46} width={50} height={92} rx={6} fill="#fff" />
      <path d="M-17-36h34M-11-28h22" stroke="#343f5c" strokeWidth={4} strokeLinecap="round" />
      {TILES.map((fill, at) => (
        <g key={fill} transform={`translate(${at % 2 ? 1 : -21} ${at < 2 ? -18 : 12})`}>
          <rect width={20} height={28} rx={4} fill={fill} opacity={at === picked ? 1 : 0.3} />
          {at === picked && <path d="m5 15 4 4 6-9" fill="none" stroke="#fff" strokeWidth={3} />}
        </g>
      ))}
    </g>
  );
}

export default function QuizArt(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 440 220" style={{ background: "#4b2a8c" }}>
      {[-75, -45, -15, 15, 45, 75].map((angle) => (
        <path key={angle} d="M220 250 160-200h120z" transform={`rotate(${angle} 220 250)`} fill="#ffffff12" />
      ))}
      <rect x={98} y={28} width={244} height={156} rx={14} fill={INK} />
      <rect x={105} y={35} width={230} height={142} rx={9} fill="#1f3075" />
      <path d="M208 184h24l6 16h-36zM184 198h72v8h-72z" fill={INK} />
      <path d="M170 58h122M170 75h84" stroke="#c9dfec" strokeWidth={9} strokeLinecap="round" />
      {TILES.map((fill, at) => (
        <g key={fill} transform={`translate(${at % 2 ? 223 : 114} ${at < 2 ? 96 : 135})`}>
          <rect width={103} height={33} rx={7} fill={fill} />
          <text {...LETTERING} x={18} y={24} fontSize={20} fill="#fff">
            {"ABCD"[at]}
          </text>
          <path
            d={`M38 17h${[40, 28, 48, 34][at]}`}
            stroke="#ffffffb0"
            strokeWidth={7}
            strokeLinecap="round"
          />
        </g>
      ))}
      <g transform="translate(118 48) rotate(-12)">
        <circle r={34} fill="#ec5e04" stroke="#fff" strokeWidth={5} />
        <text {...LETTERING} y={18} fontSize={52} fill="#fff">
          ?
        </text>
      </g>
      <Phone place="translate(56 150) rotate(-12)" picked={3} />
      <Phone place="translate(386 140) rotate(12)" picked={1} />
    </svg>
  );
}

const GROUNDS = ["#4b2a8c", "#1f3075", "#0f6470", "#9c2f5a", "#a84100", "#1c6b45"];
const SIGNS: Record<string, string> = { "arithmetic-1": "1+2", "arithmetic-2": "7×8", "arithmetic-3": "25%" };
const PLACES = [
  "translate(72 52) rotate(-10)",
  "translate(140 44) rotate(3)",
  "translate(208 52) rotate(11)",
];

const FLAGS = [
  <g key="bands">
    <path d="M-21-15h14v30h-14z" fill="#2f7de1" />
    <path d="M7-15h14v30H7z" fill="#e5484d" />
  </g>,
  <circle key="sun" r={10} fill="#e5484d" />,
  <g key="cross">
    <path d="M-21-15h42v30h-42z" fill="#2f7de1" />
    <path d="M-21 0h42M-6-15v30" stroke="#f5b400" strokeWidth={6} />
  </g>,
].map((flag) => (
  <g key={flag.key}>
    {flag}
    <path d="M-21-15h42v30h-42z" fill="none" stroke={INK} strokeWidth={2} />
  </g>
));

const PICTURES = [
  <g key="fish">
    <path d="M-20 0q16-22 32-3l9-9v24l-9-9q-16 19-32-3z" fill="#ec5e04" />
    <circle cx={-10} cy={-2} r={2.5} fill={INK} />
  </g>,
  <g key="tree">
    <path d="M-3 8h6v13h-6z" fill="#853300" />
    <path d="M0-22 13-4H7l11 16h-36l11-16h-6z" fill="#1f9d61" />
  </g>,
  <g key="boat">
    <path d="M2-21 18 7H2zM-2-12V7h-14z" fill="#2f7de1" />
    <path d="M-20 10h40l-8 10h-24z" fill="#e5484d" />
  </g>,
];

function motifsOf({ id, title }: QuizSummary): ReactNode[] {
  if (id === "flags") return FLAGS;
  if (id === "pictures") return PICTURES;
  const initial = /[\p{L}\p{N}]/u.exec(title.toUpperCase())?.[0] ?? "Q";
  return [...(SIGNS[id] ?? `?${initial}!`)].slice(0, PLACES.length).map((sign, at) => (
    <text key={at} {...LETTERING} y={14} fontSize={40} fill={["#e5484d", "#1f3075", "#1f9d61"][at]}>
      {sign}
    </text>
  ));
}

/** A quiz's picture: three cards, on a colour that follows from its id. */
export function Cover({ quiz }: { quiz: QuizSummary }): ReactNode {
  const background = GROUNDS[Math.abs(seedOf(quiz.id)) % GROUNDS.length];
  return (
    <svg aria-hidden="true" viewBox="0 0 280 96" style={{ background }}>
      {[150, 112, 74].map((radius) => (
        <circle key={radius} cx={140} cy={60} r={radius} fill="#ffffff10" />
      ))}
      {motifsOf(quiz).map((motif, at) => (
        <g key={PLACES[at]} transform={PLACES[at]}>
          <rect x={-28} y={-26} width={56} height={60} rx={9} fill="#00000038" />
          <rect x={-28} y={-30} width={56} height={60} rx={9} fill="#fff" />
          {motif}
        </g>
      ))}
    </svg>
  );
}
