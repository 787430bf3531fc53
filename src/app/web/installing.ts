// Who gets the service worker, and when. Phones that only join a party share one Wi-Fi, and download nothing for it.
import { useEffect } from "react";
import { useLocation } from "react-router";
import { isOfflineCopy } from "#platform/client/delivery.ts";
import { SECOND } from "#platform/clock.ts";
import { site } from "#platform/ui/site.ts";
import { useUser } from "#site/accounts/web/session.ts";

/** So that the page comes first, and whoever is only passing through has gone. */
const STAY = 3 * SECOND;
/** A page at the top of the site, other than the ways into a party and into an account. Deeper ones may be games. */
const AT_LEISURE = /^\/(?!party|join|login|signup|welcome)[^/]*$/;

/** Installs the worker, or brings it up to date, once for each page load and user. */
export function useInstalling(): void {
  const [user, { pathname }] = [useUser(), useLocation()];
  const isPartyGuest = user?.guest && user.nickname !== undefined;
  const isWelcome = site.private ? user?.guest === false : !isPartyGuest;
  const isWanted = isWelcome && AT_LEISURE.test(pathname);
  useEffect(() => {
    // Browsers have none over plain HTTP, and the development server names no release.
    if (!isWanted || isOfflineCopy || !site.release || !("serviceWorker" in navigator)) return;
    const timer = setInterval(() => {
      // They may be typing a party's code.
      if (document.activeElement instanceof HTMLInputElement) return;
      clearInterval(timer);
      // The next page tries again.
      import("./offline/install.ts").then(({ install }) => install(user)).catch(() => {});
    }, STAY);
    return () => clearInterval(timer);
  }, [isWanted, user]);
}
