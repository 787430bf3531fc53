import { useEffect, useRef, useState } from "react";
import { type Racer, withLeaders } from "./order.ts";

/** The least time between two changes of order. Nobody could find a name in a pack that never stood still. */
const REST_MS = { leaders: 700, pack: 3000 };
const SMALL_FIELD = 8;
const LEADERS_OF_A_CROWD = 3;
const LOOK_EVERY_MS = 100;

/** The order to show, which follows the race at a pace that the eye can. */
export function useSeating(racers: Racer[]): Racer[] {
  const [seated, setSeated] = useState(racers);
  const last = useRef({ leaders: 0, pack: 0, whole: racers });
  useEffect(() => {
    function look(): void {
      const [now, before] = [performance.now(), last.current];
      if (racers === before.whole || now - before.leaders < REST_MS.leaders) return;
      const count = racers.length > SMALL_FIELD ? LEADERS_OF_A_CROWD : racers.length;
      const haveLeadersChanged = racers
        .slice(0, count)
        .some(({ row }, at) => row.userId !== seated[at]?.row.userId || row.place !== seated[at].row.place);
      if (now - before.pack >= REST_MS.pack || racers.length !== seated.length) {
        last.current = { leaders: now, pack: now, whole: racers };
        setSeated(racers);
      } else if (haveLeadersChanged) {
        before.leaders = now;
        setSeated(withLeaders(seated, racers, count));
      }
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [racers, seated]);
  return seated;
}
