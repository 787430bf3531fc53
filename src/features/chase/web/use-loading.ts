import { useEffect, useState } from "react";
import { groundOf, LANDS } from "./art/ground.ts";
import { FONT } from "./art/pen.ts";
import { soundJobs } from "./sound/soundtrack.ts";

const jobs = [
  () => document.fonts.load(`20px ${FONT}`).catch(() => "Another font will do."),
  ...LANDS.map((land) => () => groundOf(land)),
  ...soundJobs,
];
let finished = 0;

/** Most pieces take far less than the timer and the redraw between two turns. */
const TURN_MS = 30;

/** Makes the art and the sounds, a few pieces a turn. Gives the share that is ready, from 0 to 1. */
export function useLoading(): number {
  const [done, setDone] = useState(finished);
  useEffect(() => {
    if (done === jobs.length) return;
    const timer = setTimeout(async () => {
      const until = performance.now() + TURN_MS;
      let next = done;
      while (next < jobs.length && performance.now() <= until) await jobs[next++]?.();
      finished = next;
      setDone(next);
    });
    return () => clearTimeout(timer);
  }, [done]);
  return done / jobs.length;
}
