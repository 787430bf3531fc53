import confetti from "canvas-confetti";
import { type ReactNode, useEffect, useRef } from "react";
import classes from "./ui.module.css";

/** One burst, over the nearest positioned box. */
export function Confetti(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const fire = confetti.create(canvas.current, { resize: true, disableForReducedMotion: true });
    const burst = {
      particleCount: 120,
      spread: 70,
      startVelocity: 65,
      colors: ["#ec5e04", "#ffcf40", "#c9dfec", "#ffffff"],
    };
    fire({ ...burst, angle: 60, origin: { x: 0, y: 1 } });
    fire({ ...burst, angle: 120, origin: { x: 1, y: 1 } });
    return () => fire.reset();
  }, []);
  return <canvas ref={canvas} className={classes.confetti} />;
}
