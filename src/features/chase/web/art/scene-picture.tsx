import { once } from "es-toolkit";
import type { ComponentType, ReactNode } from "react";
import { Illustration } from "#play/public/ui.ts";
import { INK, newSheet, type Pen } from "./pen.ts";

export const POSE = { x: 0.95, y: 0.3, time: 12 };

/** Draws a figure with its shadow. */
export function stand(pen: Pen, x: number, y: number, size: number, draw: () => void): void {
  pen.at({ x, y, size }, () => {
    pen.spot(0, 18, 18, 6, `${INK}40`);
    draw();
  });
}

/** A picture of 400 by 300 for a card or a briefing: the game's own sprites, with arrows and figures `over` them. */
export function scenePicture(paint: (pen: Pen) => void, over?: ReactNode): ComponentType {
  const painted = once(() => {
    const pen = newSheet(400, 300, 2);
    paint(pen);
    return pen.canvas.canvas.toDataURL("image/jpeg", 0.9);
  });
  return () => (
    <Illustration ground={INK}>
      <image href={painted()} width={400} height={300} />
      {over}
    </Illustration>
  );
}
