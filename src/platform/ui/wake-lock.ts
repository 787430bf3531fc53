import { useEffect } from "react";

/** Asks that the display stay on. A browser lets go when the tab is hidden, and over plain HTTP has no such lock. */
export function useWakeLock(isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function ask(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
