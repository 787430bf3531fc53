import type { CSSProperties } from "react";

const HAS_TRANSLATE = CSS.supports("translate", "0");

/** The style that moves an element by so many pixels, and turns it by so many radians. Chrome has `translate` from 104 on. */
export function movedBy(x: number, y: number, turn = 0): CSSProperties {
  return HAS_TRANSLATE
    ? { translate: `${x}px ${y}px`, rotate: `${turn}rad` }
    : { transform: `translate(${x}px, ${y}px) rotate(${turn}rad)` };
}
