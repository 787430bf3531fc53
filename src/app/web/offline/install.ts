import { currentLanguage } from "#platform/languages/current.ts";
import type { OwnUser } from "#site/accounts/contract.ts";
import { currentUser, keptUser } from "#site/accounts/web/session.ts";
import { loadOfflineGames } from "./games.ts";

/** Whom it has been done for, and in which language. */
let doneFor: string | undefined;

/** Registers the service worker, and stores what the games need of this user. */
export async function install(user: OwnUser | null): Promise<void> {
  const purpose = `${user?.id} ${currentLanguage()}`;
  if (purpose === doneFor) return;
  const registration = await navigator.serviceWorker.register("/sw.js");
  // A browser that blocks workers may give nothing.
  if (!registration || currentUser()?.id !== user?.id) return;

  // Only what says whose a game is.
  if (user) keptUser.write({ ...user, name: "", email: null });
  await Promise.all((await loadOfflineGames()).map(({ prepare }) => prepare?.()));
  doneFor = purpose;

  const scripts = Array.from(document.scripts, ({ src }) => src).filter(Boolean);
  const greet = (worker: ServiceWorker | null): void => worker?.postMessage({ scripts });
  greet(registration.active);
  greet(registration.waiting);
  const next = registration.installing;
  next?.addEventListener("statechange", () => next.state === "installed" && greet(next));
}
