import { memo, type PointerEvent, type ReactNode, useRef, useState } from "react";
import { t } from "#platform/public/ui.ts";
import { Stick } from "#play/public/ui.ts";
import { BRAKE, GAS } from "../../../rules/driving/tuning.ts";
import type { Controls } from "./controls.ts";
import classes from "./play.module.css";

/** The right half of a touch screen. A thumb can slide from one pedal to the other, and need not hit either squarely. */
function Pedals({ onChange }: { onChange(pedals: number): void }): ReactNode {
  const gas = useRef<HTMLDivElement>(null);
  const [fingers] = useState(() => new Map<number, number>());
  const [pedals, setPedals] = useState(0);

  function follow({ type, pointerId, pointerType, clientX }: PointerEvent): void {
    if (pointerType === "mouse") return;
    if (type === "pointerup" || type === "pointercancel") fingers.delete(pointerId);
    else fingers.set(pointerId, clientX < (gas.current?.getBoundingClientRect().left ?? 0) - 4 ? BRAKE : GAS);
    const held = [...fingers.values()].reduce((all, pedal) => all | pedal, 0);
    setPedals(held);
    onChange(held);
  }

  return (
    <div
      className={classes.pedals}
      aria-hidden="true"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={follow}
      onPointerCancel={follow}
    >
      <div data-down={Boolean(pedals & BRAKE)}>{t("pedal|brake")}</div>
      <div data-down={Boolean(pedals & GAS)} ref={gas}>
        {t("pedal|gas")}
      </div>
    </div>
  );
}

/** With one thumb there are no pedals, and the whole screen steers. */
export const TouchControls = memo(function TouchControls({
  controls: { touch },
  isOneThumb,
}: {
  controls: Controls;
  isOneThumb?: boolean;
}): ReactNode {
  return (
    <>
      <Stick
        name={t("steer")}
        side={isOneThumb ? "both" : "left"}
        isLevel
        onPush={(push) => Object.assign(touch, { steer: push?.x ?? 0 })}
      />
      {!isOneThumb && <Pedals onChange={(pedals) => Object.assign(touch, { pedals })} />}
    </>
  );
});
