import { useWindowEvent } from "@mantine/hooks";
import type { ReactNode, Ref } from "react";
import { t } from "#platform/public/ui.ts";
import { Stick } from "#play/public/ui.ts";
import type { Controls } from "./controls.ts";
import classes from "./play.module.css";

/** The canvas, with the mouse and the two sticks that control it. */
export function Arena({
  canvas,
  controls,
}: {
  canvas: Ref<HTMLCanvasElement>;
  controls: Controls;
}): ReactNode {
  useWindowEvent("pointermove", ({ pointerType, clientX, clientY }) => {
    controls.mouse = pointerType === "mouse" ? { x: clientX, y: clientY } : undefined;
  });
  return (
    <>
      <div className={classes.arena}>
        <canvas ref={canvas} role="img" aria-label={t("The arena")} />
      </div>
      {(["move", "aim"] as const).map((name) => (
        <Stick
          key={name}
          name={name}
          side={name === "move" ? "left" : "right"}
          onPush={(push) => controls.push(name, push)}
        />
      ))}
    </>
  );
}
