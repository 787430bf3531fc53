// When a page makes way for a new release. A game that the browser runs is never cut short for one.
import { useEffect } from "react";
import { withStorage } from "#platform/client/browser-storage.ts";
import { connection } from "#platform/client/delivery.ts";
import { SECOND } from "#platform/clock.ts";

const RELOADED_AT = "pitstop.reloaded";
/** While a host upgrades one process after another, a reload may bring the old page again. */
const RELOAD_EVERY = 10 * SECOND;

function reload(): void {
  const last = Number(withStorage("session", (storage) => storage.getItem(RELOADED_AT)));
  if (Math.abs(Date.now() - last) < RELOAD_EVERY) return;
  withStorage("session", (storage) => storage.setItem(RELOADED_AT, String(Date.now())));
  location.reload();
}

/** Call it when the user has gone to another page, where a load loses nothing. */
export function upgradeIfOffered(): void {
  if (connection.upgrade && !connection.isLost) reload();
}

/** The server answers this page no more, so it is loaded again as soon as no `PlayScreen` is open. */
export function useRequiredUpgrade(): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function check(): void {
      clearTimeout(timer);
      if (connection.upgrade !== "required" || connection.isLost) return;
      if (!("playing" in document.body.dataset)) reload();
      timer = setTimeout(check, SECOND);
    }
    connection.changes.addEventListener("change", check);
    return () => {
      clearTimeout(timer);
      connection.changes.removeEventListener("change", check);
    };
  }, []);
}
