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

/** Makes the art and the sounds, one piece a turn. Gives the share that is ready, from 0 to 1. */
export function useLoading(): number {
  const [done, setDone] = useState(finished);
  useEffect(() => {
    const job = jobs[done];
    if (!job) return;
    const timer = setTimeout(async () => {
      await job();
      finished = done + 1;
      setDone(finished);
    });
    return () => clearTimeout(timer);
  }, [done]);
  return done / jobs.length;
}
