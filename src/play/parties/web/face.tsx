import { memo, type ReactNode } from "react";
import { must } from "#kernel/must.ts";
import classes from "./party.module.css";

const INK = "#10162f";

/** All are light: dark text reads on them, and they read on dark blue. */
const COLOURS = [
  "#ff8a3d",
  "#ffcf40",
  "#b6e84f",
  "#4fdc8b",
  "#3fdfd4",
  "#5cc2ff",
  "#94a5ff",
  "#c496ff",
  "#ff8fe0",
  "#ff7f96",
  "#ffc4a3",
  "#dfe9f5",
];

const HEADS = [
  <circle key="round" cx="32" cy="37" r="24" />,
  <rect key="square" x="9" y="14" width="46" height="46" rx="13" />,
  <path key="helmet" d="M8 38a24 24 0 0 1 48 0v14q0 8-8 8H16q-8 0-8-8z" />,
  <path key="ghost" d="M9 37a23 23 0 0 1 46 0v23l-8-4-7 5-8-5-8 5-7-5-8 4z" />,
  <path key="pear" d="M32 13c15 0 26 17 26 31 0 12-11 17-26 17S6 56 6 44c0-14 11-31 26-31z" />,
];

const TOPS = [
  <path key="cat" d="M12 28 10 5l19 12zM52 28l2-23-19 12z" />,
  <path key="bear" d="M6 16a9 9 0 1 1 18 0 9 9 0 1 1-18 0M40 16a9 9 0 1 1 18 0 9 9 0 1 1-18 0" />,
  <path key="aerial" d="M32 16v-5a4.5 4.5 0 1 1 .1 0" />,
  <path key="horns" d="M14 28C5 22 4 12 8 5c2 7 8 11 16 12zM50 28c9-6 10-16 6-23-2 7-8 11-16 12z" />,
  <path key="crest" d="m20 20-2-15 9 6 5-9 5 9 9-6-2 15z" />,
  <path key="rabbit" d="M19 22C11 0 27-5 28 18zM45 22C53 0 37-5 36 18z" />,
];

function eye(x: number, radius: number): ReactNode {
  return (
    <>
      <circle cx={x} cy="33" r={radius} fill="#fff" strokeWidth="2" />
      <circle cx={x + 1} cy="33.5" r={radius * 0.45} fill={INK} stroke="none" />
    </>
  );
}

const EYES = [
  <g key="wide">
    {eye(23, 7)}
    {eye(41, 7)}
  </g>,
  <g key="one">{eye(32, 9.5)}</g>,
  <g key="odd">
    {eye(23, 8)}
    {eye(41, 5)}
  </g>,
  <g key="wink">
    {eye(23, 7)}
    <path d="m46 30-9 4 9 3" fill="none" />
  </g>,
  <path key="glad" d="M18 35q5-9 10 0M36 35q5-9 10 0" fill="none" />,
  <g key="visor">
    <rect x="14" y="26" width="36" height="14" rx="7" fill={INK} />
    <path d="M24 31v4M40 31v4" stroke="#fff" strokeWidth="4.5" />
  </g>,
  <g key="shades">
    <path d="M13 28h38v3c0 11-16 11-17 1h-4c-1 10-17 10-17-1z" fill={INK} />
    <path d="m19 34 3-3M40 34l3-3" stroke="#fff" strokeWidth="1.5" />
  </g>,
];

const MOUTHS = [
  <path key="smile" d="M24 47q8 8 16 0" fill="none" />,
  <path key="grin" d="M22 46h20c-2 11-18 11-20 0z" fill="#fff" strokeWidth="2" />,
  <g key="laugh">
    <path d="M24 46h16c0 11-16 11-16 0z" fill={INK} />
    <ellipse cx="32" cy="52" rx="4" ry="2" fill="#ff6b81" stroke="none" />
  </g>,
  <path key="teeth" d="M23 46q9 4 18 0M28 48v5h8v-5" fill="#fff" strokeWidth="2" />,
  <path key="whiskers" d="M23 47q4.5 6 9 0 4.5 6 9 0" fill="none" />,
];

/** FNV-1a and a last stir, since ids that were made in one second differ in only a few characters. */
function traitOf<Trait>(userId: string, name: string, traits: readonly Trait[]): Trait {
  let hash = 0x811c9dc5;
  for (const character of name + userId) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return must(traits[((hash ^ (hash >>> 13)) >>> 0) % traits.length]);
}

export function colourOf(userId: string): string {
  return traitOf(userId, "colour", COLOURS);
}

interface FaceProps {
  userId: string;
  /** A CSS length, or pixels. */
  size: string | number;
}

/** A player's character, the same on their phone and on the wall. It is decoration: put the name beside it. */
export const Face = memo(function Face({ userId, size }: FaceProps): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 64 64"
      style={{ width: size, height: size, flex: "none" }}
      fill={colourOf(userId)}
      stroke={INK}
      strokeWidth="2.5"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <g fill={traitOf(userId, "trim", COLOURS)}>{traitOf(userId, "top", TOPS)}</g>
      {traitOf(userId, "head", HEADS)}
      {traitOf(userId, "eyes", EYES)}
      {traitOf(userId, "mouth", MOUTHS)}
    </svg>
  );
});

/** A row of characters, as a picture of a party. */
export function Crowd(): ReactNode {
  return (
    <div className={classes.crowd} aria-hidden="true">
      {["pole", "apex", "slipstream", "chicane", "paddock"].map((seed) => (
        <Face key={seed} userId={seed} size="100%" />
      ))}
    </div>
  );
}
