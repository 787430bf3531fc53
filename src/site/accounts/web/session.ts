import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useLocation, useNavigate, useSearchParams } from "react-router";
import {
  api,
  becomeGuest,
  call,
  chooseLanguage,
  chosenLanguage,
  clearTab,
  discardOwn,
  forgetKept,
  forgetLanguage,
  keptForOffline,
  pageOwner,
  queryClient,
  SESSION_KEY,
  setPageOwner,
  site,
} from "#platform/public/client.ts";
import type { OwnUser } from "../contract.ts";
import { ownPath } from "../rules/returning.ts";
import { bringGames, grantKeptWishes } from "./bringing.ts";

/** Carries the id of whoever is logged in to the browser's other tabs, when a page loads and when it logs in. */
export const sessionNews = new BroadcastChannel("pitstop.session");

/** Who was last logged in, so that what they play with no network is theirs. */
export const keptUser = keptForOffline<OwnUser>("user");

/** However a login has ended, the next person finds nothing that was kept for it. */
function forgetOthers(user: OwnUser | null): void {
  const kept = keptUser.read();
  if (kept && kept.id !== user?.id) forgetKept();
}

/** For a page that was opened with no network. */
export function resumeKeptSession(): void {
  const user = keptUser.read() ?? null;
  setPageOwner(user);
  queryClient.setQueryData(SESSION_KEY, user);
}

export const sessionQuery = {
  queryKey: SESSION_KEY,
  async queryFn(): Promise<OwnUser | null> {
    const { user } = await call(api.POST("/auth/resume"));
    forgetOthers(user);
    if (queryClient.getQueryData(SESSION_KEY) === undefined) {
      if (user && !user.guest) grantKeptWishes(user.id);
      sessionNews.postMessage(user?.id);
    }
    if (user && (pageOwner.id ?? user.id) === user.id) setPageOwner(user);
    return user;
  },
  staleTime: 5000,
};

/** Who is logged in. The shell shows no page until that is known. */
export function useUser(): OwnUser | null {
  return useQuery({ ...sessionQuery, refetchOnMount: false }).data ?? null;
}

/** The language that a member chose follows them to each browser. */
export function useOwnLanguage(): void {
  const language = useUser()?.language;
  useEffect(() => {
    // If its messages do not arrive, the page stays as it is.
    if (language && language !== chosenLanguage()) chooseLanguage(language).catch(() => {});
  }, [language]);
}

/** Who is logged in, outside a component. */
export function currentUser(): OwnUser | null {
  return queryClient.getQueryData<OwnUser | null>(SESSION_KEY) ?? null;
}

/** Whatever was loaded for the previous user is forgotten. */
function turnTo(user: OwnUser | null): void {
  forgetOthers(user);
  setPageOwner(user);
  queryClient.setQueryData(SESSION_KEY, user);
  queryClient.removeQueries({ type: "inactive" });
  queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION_KEY[0] });
}

/** Call it when this page has logged in, or changed its user's account. */
export function setUser(user: OwnUser | null): void {
  if (user?.guest) becomeGuest(user.id);
  else if (user) bringGames(user.id);
  // A sign-in at the provider may end on a page of ours, which asks for a slip.
  if (user && !user.guest && (!pageOwner.id || pageOwner.isGuest)) grantKeptWishes(user.id);
  turnTo(user);
  sessionNews.postMessage(user?.id);
}

/** Call it once the login has ended. Results that could not be sent wait for their owner, if the account stays. */
export function leaveBrowser({ id }: OwnUser, { isForGood }: { isForGood: boolean }): void {
  clearTab(id);
  forgetKept();
  forgetLanguage();
  if (isForGood) discardOwn();
  sessionNews.postMessage(undefined);
  // A full page load, so that none of the user's data stays in memory.
  location.assign("/");
}

/** Call it when a page opens. It belongs to whoever is logged in now, perhaps by another tab. */
export function beginPage(): void {
  const user = queryClient.getQueryData<OwnUser | null>(SESSION_KEY);
  if (user !== undefined && user?.id !== pageOwner.id) turnTo(user);
}

export async function joinAsGuest(signupCode?: string): Promise<void> {
  setUser((await call(api.POST("/auth/guest", { body: { signupCode } }))).user);
}

/** Makes a visitor a guest, so that playing takes no form. Where the site is not open to all, it leads to the door. */
export function useEnsurePlayer(): () => Promise<void> {
  const navigate = useNavigate();
  const { login, signup } = useSignInLinks();
  return async () => {
    // Asked afresh, since another tab may have logged in or out.
    if (await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 })) return;
    await joinAsGuest().catch((error) => {
      if (error.status === 403) navigate(site.signup === "closed" ? login : signup);
      throw error;
    });
  };
}

export function useDestination(): string {
  return ownPath(useSearchParams()[0].get("next"));
}

/** The addresses of the sign-in pages, which lead back here. An invitation goes along between them. */
export function useSignInLinks(): Record<"login" | "signup" | "recover" | "welcome", string> {
  const { pathname, search } = useLocation();
  const destination = useDestination();
  const isSigningIn = /^\/(login|signup|recover|welcome)\/?$/.test(pathname);
  const next = isSigningIn ? destination : pathname + search;
  const invite = isSigningIn && new URLSearchParams(search).get("invite");
  const kept = String(new URLSearchParams({ ...(next !== "/" && { next }), ...(invite && { invite }) }));
  const query = kept && `?${kept}`;
  return {
    login: `/login${query}`,
    signup: `/signup${query}`,
    recover: `/recover${query}`,
    welcome: `/welcome${query}`,
  };
}
