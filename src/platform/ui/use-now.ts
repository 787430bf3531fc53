import { useEffect, useState, useSyncExternalStore } from "react";

/** The time, renewed every `everyMs`, or with 0 on every frame. */
export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (everyMs > 0) {
      const timer = setInterval(() => setNow(Date.now()), everyMs);
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function tick() {
      setNow(Date.now());
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [everyMs]);
  return now;
}

const LOOK_EVERY_MS = 50;

function keepLooking(look: () => void): () => void {
  const timer = setInterval(look, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}

/** Something that follows from the time. The component is drawn again only when it changes. */
export function useTimed<Value extends string | number>(read: (now: number) => Value, aheadMs = 0): Value {
  return useSyncExternalStore(keepLooking, () => read(Date.now() + aheadMs));
}

/** How many of those units are left until that time of this device's clock, rounded up. */
export function useTimeLeft(until: number, unitMs: number): number {
  return useTimed((now) => Math.max(0, Math.ceil((until - now) / unitMs)));
}
