import type { ReactNode } from "react";
import type { Scenery } from "../../rules/maps.ts";

interface Landscape {
  ground: string;
  patch: string;
  verge: string;
  road: string;
  /** Seen from above, each within 22 of its centre. The first stands most often. */
  things: ReactNode[];
}

function crown(dark: string, light: string): ReactNode {
  return (
    <>
      <circle cx={5} cy={6} r={17} opacity={0.16} />
      <path
        d="M-7-14a10 10 0 0 1 17 2 10 10 0 0 1 4 17 10 10 0 0 1-16 9 10 10 0 0 1-14-12 9 9 0 0 1 9-16z"
        fill={dark}
      />
      <circle cx={-3} cy={-3} r={9} fill={light} />
    </>
  );
}

function rock(dark: string, light: string): ReactNode {
  return (
    <>
      <path d="M-10 2-2-7l12 1 9 10-5 10H-5z" opacity={0.14} />
      <path d="M-14-2-6-11l12 1 9 10-5 10H-9z" fill={dark} />
      <path d="M-14-2-6-11l12 1 2 8-11 5z" fill={light} />
    </>
  );
}

function hut(dark: string, light: string): ReactNode {
  return (
    <>
      <path d="M-12-7h34v24h-34z" opacity={0.18} />
      <path d="M-17-12h34v24h-34z" fill={dark} />
      <path d="M-17-12h34V0h-34z" fill={light} />
    </>
  );
}

const PINE = (
  <>
    <ellipse cx={6} cy={16} rx={15} ry={5} opacity={0.12} />
    <path d="M0-21 10-6H6l8 11H9l8 11h-34l8-11h-5l8-11h-4z" fill="#1f6553" />
    <path d="M0-21 7-10 2-12-1-8l-6-2zM-9 0l6-2 4 3 8-2 4 6-11-2-7 2h-8z" fill="#fff" />
  </>
);

const CACTUS = (
  <>
    <ellipse cx={7} cy={16} rx={12} ry={3.5} opacity={0.14} />
    <path
      d="M0 14v-27M0 5q-10 0-10-11M0 1q10 0 10-10"
      fill="none"
      stroke="#3f8a4f"
      strokeWidth={6}
      strokeLinecap="round"
    />
  </>
);

const PALM = (
  <>
    <circle cx={6} cy={7} r={15} opacity={0.1} />
    {[0, 60, 120, 180, 240, 300].map((turn) => (
      <path
        key={turn}
        d="M0 0q9-11 22-3Q10 4 0 0"
        transform={`rotate(${turn})`}
        fill={turn % 120 ? "#2f9c5c" : "#1f7d4a"}
      />
    ))}
    <circle r={3} fill="#7a4b22" />
  </>
);

const PARASOL = (
  <>
    <circle cx={4} cy={5} r={12} opacity={0.14} />
    <circle r={12} fill="#fff" />
    <circle r={6} fill="none" stroke="#e5484d" strokeWidth={12} strokeDasharray="4.71" />
  </>
);

function tower(windows: string): ReactNode {
  return (
    <>
      <rect x={-16} y={-19} width={32} height={38} rx={2} fill="#2b3672" stroke="#0c1230" strokeWidth={2} />
      <path
        d="M-11-11h24M-11-3h15M-2 5h15M-11 13h24"
        stroke={windows}
        strokeWidth={4}
        strokeDasharray="5 4"
      />
    </>
  );
}

const LAMP = (
  <>
    <circle r={22} fill="#ffe9a3" opacity={0.1} />
    <circle r={12} fill="#ffe9a3" opacity={0.18} />
    <circle r={3.5} fill="#fff6d6" />
  </>
);

export const LANDSCAPES: Record<Scenery, Landscape> = {
  meadow: {
    ground: "#78bd5c",
    patch: "#86c868",
    verge: "#a3d67f",
    road: "#3d4660",
    things: [crown("#2f7d45", "#429856"), crown("#3c8b3a", "#62b04a"), hut("#a8432e", "#cf5f42")],
  },
  desert: {
    ground: "#e8bd78",
    patch: "#dfae64",
    verge: "#f4d9a4",
    road: "#54495a",
    things: [CACTUS, rock("#b0653a", "#cf8650"), rock("#9c7550", "#c09a6c")],
  },
  snow: {
    ground: "#e9f2fa",
    patch: "#d3e5f4",
    verge: "#bcd4ea",
    road: "#46537a",
    things: [PINE, rock("#8794b5", "#fff"), hut("#6d4630", "#fff")],
  },
  night: {
    ground: "#141c45",
    patch: "#1a2556",
    verge: "#3a4aa0",
    road: "#2a3152",
    things: [tower("#ffd866"), LAMP, tower("#7fdcff")],
  },
  coast: {
    ground: "#f3dfab",
    patch: "#55c2dd",
    verge: "#fbefcd",
    road: "#454f6b",
    things: [PALM, rock("#8b8f9c", "#b9bdc9"), PARASOL],
  },
};
