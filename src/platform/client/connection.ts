// Whether the server answers. `navigator.onLine` cannot tell: a LAN needs no internet, and a weak signal counts as on.
import { useEffect, useState } from "react";
import { SECOND } from "../clock.ts";
import { connection, deliver } from "./delivery.ts";

const PROBE_EVERY = 2 * SECOND;

function probe(): void {
  deliver({ method: "GET", url: "/healthz" }, { tries: 1 }).catch(() => {});
}

/** Whether the latest request did not reach the server. While that is so, it keeps asking. */
export function useIsOffline(): boolean {
  const [isOffline, setOffline] = useState(connection.isLost);
  useEffect(() => {
    const update = (): void => setOffline(connection.isLost);
    const timer = isOffline ? setInterval(probe, PROBE_EVERY) : undefined;
    update();
    connection.changes.addEventListener("change", update);
    addEventListener("offline", probe);
    return () => {
      clearInterval(timer);
      connection.changes.removeEventListener("change", update);
      removeEventListener("offline", probe);
    };
  }, [isOffline]);
  return isOffline;
}
