import { VisuallyHidden } from "@mantine/core";
import { type ComponentProps, type ReactNode, type TouchEvent, useLayoutEffect, useState } from "react";
import { PageTitle } from "#platform/public/ui.ts";
import classes from "./play.module.css";

/** A finger that goes farther, in pixels, is not tapping. */
export const TAP_REACH = 16;
const CONTROLS = ":is(a, button, label, input):not([aria-disabled=true])";

interface Tap {
  control: HTMLElement;
  x: number;
  y: number;
  /** Another finger was down at some time. */
  isShared: boolean;
}

/** A browser makes no click of a tap while another finger is down, as a thumb is on a stick. These handlers make it. */
function createTapHandlers(): Pick<ComponentProps<"div">, "onTouchStart" | "onTouchEnd"> {
  const taps = new Map<number, Tap>();
  return {
    onTouchStart({ changedTouches, touches }: TouchEvent) {
      if (touches.length === 1) taps.clear();
      for (const { identifier, target, clientX: x, clientY: y } of Array.from(changedTouches)) {
        const control = target instanceof Element && target.closest<HTMLElement>(CONTROLS);
        if (control) taps.set(identifier, { control, x, y, isShared: false });
        else taps.delete(identifier);
      }
      for (const tap of taps.values()) tap.isShared ||= touches.length > 1;
    },
    onTouchEnd(event: TouchEvent) {
      for (const { identifier, clientX, clientY } of Array.from(event.changedTouches)) {
        const tap = taps.get(identifier);
        taps.delete(identifier);
        if (!tap?.isShared || Math.hypot(clientX - tap.x, clientY - tap.y) > TAP_REACH) continue;
        if (event.cancelable) event.preventDefault();
        tap.control.click();
      }
    },
  };
}

/** A game that takes the whole window. Its buttons and dialogs work while a thumb is on a stick. */
export function PlayScreen({
  title,
  className = "",
  children,
  ...rest
}: ComponentProps<"div"> & { title: string }): ReactNode {
  const [tapHandlers] = useState(createTapHandlers);
  useLayoutEffect(() => {
    document.body.dataset.playing = "";
    return () => void delete document.body.dataset.playing;
  }, []);
  return (
    <div tabIndex={-1} className={`${classes.screen} ${className}`} {...tapHandlers} {...rest}>
      <PageTitle>{title}</PageTitle>
      <VisuallyHidden component="h1">{title}</VisuallyHidden>
      {children}
    </div>
  );
}
