import type { ReactNode } from "react";
import { sum } from "#kernel/numbers.ts";
import { LazyBoundary, t } from "#platform/public/ui.ts";
import { useWebFormat } from "../../web/feature.ts";
import classes from "./playlists.module.css";

const INK = "#10162f";

/** For a game that brings no picture: a game pad with its initial, in a colour of its own. */
function GamePad({ format, title }: GamePictureProps): ReactNode {
  const hue = sum([...format].map((letter, at) => letter.charCodeAt(0) * (at + 7))) % 360;
  return (
    <svg viewBox="0 0 160 120" aria-hidden="true">
      <g transform="rotate(-8 80 60)" stroke={INK} strokeWidth="3" strokeLinejoin="round">
        <path
          d="M44 28h72c16 0 22 14 26 32s6 34-8 36c-12 2-18-16-28-16H54c-10 0-16 18-28 16-14-2-12-18-8-36s10-32 26-32z"
          fill={`hsl(${hue}, 90%, 74%)`}
        />
        <path d="M41 43h6v8h8v6h-8v8h-6v-8h-8v-6h8z" fill={INK} />
        <circle cx="123" cy="48" r="6" fill="#fff" />
        <circle cx="111" cy="61" r="6" fill="#ffcf40" />
        <text x="80" y="66" textAnchor="middle" fontSize="34" fill={INK} stroke="none">
          {[...t(title)][0]?.toUpperCase()}
        </text>
      </g>
    </svg>
  );
}

interface GamePictureProps {
  format: string;
  title: string;
}

/** Decoration: put the game's name beside it. It is as wide as its place. */
export function GamePicture(game: GamePictureProps): ReactNode {
  const Picture = useWebFormat(game.format)?.Picture;
  return (
    <div className={classes.picture} aria-hidden="true">
      <LazyBoundary>{Picture ? <Picture /> : <GamePad {...game} />}</LazyBoundary>
    </div>
  );
}
