import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { FixedStep } from "#kernel/fixed-step.ts";
import { eachFrame, ReplayControls, useNow } from "#platform/public/ui.ts";
import type { SurvivalReplay } from "../../contract.ts";
import { SECOND } from "../../rules/survival/tuning.ts";
import { Hud } from "./hud.tsx";
import { Reel } from "./reel.ts";
import classes from "./survival.module.css";
import { Theatre } from "./theatre.ts";

/** Faster than this, the sounds would be a din. */
const FASTEST_HEARD = 2;

export function Replay({ game }: { game: SurvivalReplay }): ReactNode {
  const [{ reel, clock }] = useState(() => ({ reel: new Reel(game), clock: new FixedStep(SECOND) }));
  const canvas = useRef<HTMLCanvasElement>(null);
  const [theatre, setTheatre] = useState<Theatre>();
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(1);
  /** The tick that it is winding to. */
  const [sought, setSought] = useState<number>();
  useNow(200);

  const frame = useEffectEvent((milliseconds: number, shown: Theatre) => {
    if (sought !== undefined) {
      if (!reel.windTo(sought)) return;
      shown.cut();
      setSought((latest) => (latest === sought ? undefined : latest));
    }
    const isPlaying = !isPaused && sought === undefined && reel.run.tick < reel.length;
    if (isPlaying) clock.pass(milliseconds, () => reel.forward(), speed);
    const seconds = isPaused ? 0 : (milliseconds * speed) / 1000;
    shown.show(reel.run, isPlaying ? clock.blend : 1, seconds, isPlaying && speed <= FASTEST_HEARD);
  });

  useEffect(() => {
    if (!canvas.current) return;
    const opened = new Theatre(canvas.current);
    setTheatre(opened);
    const stopFrames = eachFrame((milliseconds) => frame(milliseconds, opened));
    return () => {
      stopFrames();
      opened.close();
    };
  }, []);

  return (
    <>
      <div className={classes.theatre} aria-busy={sought !== undefined}>
        <canvas ref={canvas} role="img" aria-label="The arena" />
        <Hud source={reel} theatre={theatre} />
      </div>
      <ReplayControls
        at={(sought ?? reel.run.tick) / SECOND}
        length={reel.length / SECOND}
        isPaused={isPaused}
        speed={speed}
        onSeek={(second) => setSought(Math.min(reel.length, Math.round(second * SECOND)))}
        onPause={setPaused}
        onSpeed={setSpeed}
      />
    </>
  );
}
