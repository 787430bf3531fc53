import { type PointerEvent, type ReactNode, useState } from "react";
import { movedBy } from "#platform/public/ui.ts";
import classes from "./play.module.css";

/** From the middle, where 1 is as far as a stick goes. */
export interface Push {
  x: number;
  y: number;
}

/** In pixels of the screen. */
const REACH = 40;

interface StickProps {
  name: string;
  /** One that has `both` trails a thumb that goes beyond its reach, so that turning back is always a short way. */
  side: "left" | "right" | "both";
  /** It moves from side to side only, so a thumb that strays up or down loses nothing. */
  isLevel?: boolean;
  /** With nothing when it is let go. */
  onPush(push: Push | undefined): void;
}

/** Half of the screen, or all of it. The stick comes to wherever the thumb lands. */
export function Stick({ name, side, isLevel, onPush }: StickProps): ReactNode {
  const [grip, setGrip] = useState<{ id: number; from: Push; knob: Push }>();

  function press({ pointerId, pointerType, clientX, clientY }: PointerEvent): void {
    if (pointerType !== "mouse" && !grip)
      setGrip({ id: pointerId, from: { x: clientX, y: clientY }, knob: { x: 0, y: 0 } });
  }

  function push({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== grip?.id) return;
    const [x, y] = [clientX - grip.from.x, isLevel ? 0 : clientY - grip.from.y];
    const share = Math.min(1, REACH / Math.hypot(x, y));
    const knob = { x: x * share, y: y * share };
    setGrip({
      ...grip,
      knob,
      ...(side === "both" && { from: { x: clientX - knob.x, y: clientY - knob.y } }),
    });
    onPush({ x: (x * share) / REACH, y: (y * share) / REACH });
  }

  function release({ pointerId }: PointerEvent): void {
    if (pointerId !== grip?.id) return;
    setGrip(undefined);
    onPush(undefined);
  }

  return (
    <div
      className={classes.half}
      data-stick={name}
      data-side={side}
      aria-hidden="true"
      onPointerDown={press}
      onPointerMove={push}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <div className={classes.stick} style={grip && { left: grip.from.x, top: grip.from.y }}>
        <div style={grip && movedBy(grip.knob.x, grip.knob.y)}>{name}</div>
      </div>
    </div>
  );
}
