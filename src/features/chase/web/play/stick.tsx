import { type PointerEvent, type ReactNode, useState } from "react";
import type { Point } from "../../rules/state.ts";
import classes from "./play.module.css";

/** In pixels of the screen. */
const [DEAD_ZONE, REACH] = [10, 40];

/** Half of the screen. The stick comes to wherever the thumb lands. */
export function Stick({
  name,
  onPush,
}: {
  name: "move" | "aim";
  onPush(direction: Point | undefined): void;
}): ReactNode {
  const [grip, setGrip] = useState<{ id: number; from: Point; knob: Point }>();

  function press({ pointerId, pointerType, clientX, clientY }: PointerEvent): void {
    if (pointerType !== "mouse" && !grip)
      setGrip({ id: pointerId, from: { x: clientX, y: clientY }, knob: { x: 0, y: 0 } });
  }

  function push({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== grip?.id) return;
    const [x, y] = [clientX - grip.from.x, clientY - grip.from.y];
    const length = Math.hypot(x, y);
    const share = Math.min(1, REACH / length);
    setGrip({ ...grip, knob: { x: x * share, y: y * share } });
    onPush(length > DEAD_ZONE ? { x: x / length, y: y / length } : undefined);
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
      aria-hidden="true"
      onPointerDown={press}
      onPointerMove={push}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <div className={classes.stick} style={grip && { left: grip.from.x, top: grip.from.y }}>
        <div style={grip && { translate: `${grip.knob.x}px ${grip.knob.y}px` }}>{name}</div>
      </div>
    </div>
  );
}
