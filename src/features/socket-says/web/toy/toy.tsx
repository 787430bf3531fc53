import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, type Ref, useId, useMemo, useRef } from "react";
import { t } from "#platform/public/ui.ts";
import { colourOf, SETS, type SetName } from "../../rules/symbols.ts";
import { symbolName } from "../symbols.tsx";
import { Glyph } from "./glyph.tsx";
import { keyOf, type PadShape, padsOf, ROUNDING } from "./pads.ts";
import { Stave } from "./stave.tsx";
import classes from "./toy.module.css";

interface PadProps {
  set: SetName;
  shape: PadShape;
  isLit: boolean;
  isLocked: boolean;
  /** Of the wheel, in degrees. The sign on the pad stays upright. */
  turn: number;
  showsTone: boolean;
  onPress(symbol: string): void;
}

function Pad({
  set,
  shape: { symbol, outline, centre, box },
  isLit,
  isLocked,
  turn,
  showsTone,
  onPress,
}: PadProps): ReactNode {
  const [x, y, width, height] = box;
  const glow = useId();
  /** A pad sounds as the finger lands. The click that follows is then no second press. */
  const isPointed = useRef(false);
  const hasLetter = set === "classic" || set === "alternative";
  return (
    <button
      type="button"
      className={classes.pad}
      style={{
        left: `${x + 50}%`,
        top: `${y + 50}%`,
        width: `${width}%`,
        height: `${height}%`,
        color: colourOf(set, symbol),
      }}
      aria-label={symbolName(symbol)}
      aria-keyshortcuts={keyOf(set, symbol)}
      aria-disabled={isLocked}
      data-lit={isLit}
      onPointerDown={({ button }) => {
        isPointed.current = true;
        if (button === 0) onPress(symbol);
      }}
      onKeyDown={(event) => {
        isPointed.current = false;
        if (event.repeat && event.key === "Enter") event.preventDefault();
      }}
      onClick={() => {
        if (!isPointed.current) onPress(symbol);
        isPointed.current = false;
      }}
    >
      <svg aria-hidden="true" viewBox={box.join(" ")} strokeWidth={ROUNDING} strokeLinejoin="round">
        <radialGradient id={glow} gradientUnits="userSpaceOnUse" cx={centre[0]} cy={centre[1]} r={24}>
          <stop stopColor="#fff" />
          <stop offset={1} stopColor="#fff" stopOpacity={0} />
        </radialGradient>
        <mask id={`${glow}-pad`}>
          <path d={outline} fill="#fff" stroke="#fff" />
        </mask>
        <path className={classes.rim} d={outline} />
        <path className={classes.side} d={outline} />
        <g className={classes.top}>
          <path className={classes.face} d={outline} />
          <circle className={classes.bulb} r={50} fill={`url(#${glow})`} mask={`url(#${glow}-pad)`} />
          <g
            className={classes.glyph}
            transform={`translate(${centre.join(" ")}) scale(0.52) rotate(${-turn})`}
          >
            {showsTone ? (
              <g transform="scale(0.85)">
                <Stave symbol={symbol} />
              </g>
            ) : (
              <Glyph symbol={symbol} />
            )}
            {hasLetter && (
              <text className={classes.key} y={20}>
                {keyOf(set, symbol).toUpperCase()}
              </text>
            )}
          </g>
        </g>
      </svg>
    </button>
  );
}

interface ToyProps {
  set: SetName;
  lit: string | undefined;
  mood: "idle" | "watching" | "listening" | "won" | "lost";
  onPress(symbol: string): void;
  ref?: Ref<HTMLFieldSetElement>;
  /** How far the ring of pads has turned, in degrees. */
  turn?: number;
  /** Each pad shows its tone in place of its shape. */
  showsTones?: boolean;
  /** What the hub shows. */
  children: ReactNode;
}

export function Toy({
  set,
  lit,
  mood,
  onPress,
  ref,
  turn = 0,
  showsTones = false,
  children,
}: ToyProps): ReactNode {
  const pads = useMemo(() => padsOf(set), [set]);
  return (
    <fieldset ref={ref} className={classes.toy} aria-label={t("Pads")} tabIndex={-1} data-mood={mood}>
      <div className={classes.wheel} style={{ transform: `rotate(${turn}deg)` }}>
        {pads.map((shape) => (
          <Pad
            key={shape.symbol}
            set={set}
            shape={shape}
            isLit={shape.symbol === lit}
            isLocked={mood === "watching"}
            turn={turn}
            showsTone={showsTones}
            onPress={onPress}
          />
        ))}
      </div>
      <div className={classes.hub}>{children}</div>
    </fieldset>
  );
}

/** The keyboard presses that set's pads. Without a set it is left alone. */
export function usePadKeys(set: SetName | undefined, press: (symbol: string) => void): void {
  useWindowEvent("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, select, [role=dialog]");
    if (!set || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const symbol = SETS[set].find((each) => key === keyOf(set, each) || key === each.charAt(0));
    if (!symbol) return;
    event.preventDefault();
    if (!event.repeat) press(symbol);
  });
}
