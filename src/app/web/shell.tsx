import { useQuery } from "@tanstack/react-query";
import {
  type ComponentType,
  lazy,
  type ReactNode,
  Suspense,
  useEffect,
  useLayoutEffect,
  useRef,
} from "react";
import { Route, Routes, useLocation, useNavigationType } from "react-router";
import { isOfflineCopy } from "#platform/client/delivery.ts";
import { t } from "#platform/languages/current.ts";
import { DeadEnd } from "#platform/ui/dead-end.tsx";
import { LazyBoundary } from "#platform/ui/lazy-boundary.tsx";
import { routesOf } from "#platform/ui/part.ts";
import { Loaded, Loading } from "#platform/ui/states.tsx";
import { beginPage, sessionQuery, useOwnLanguage } from "#site/accounts/web/session.ts";
import { useFirstZone } from "#site/identity/web/first-zone.ts";
import { useSiteNews } from "#site/identity/web/news.ts";
import { LegalLinks } from "#site/legal/web/links.tsx";
import { SHELL_PAGES } from "../pages.ts";
import { CrashBarrier } from "./crash-barrier.tsx";
import { Header } from "./header.tsx";
import { focusHeading } from "./heading-focus.ts";
import { HomePage } from "./home-page.tsx";
import { useInstalling } from "./installing.ts";
import { OfflineNote } from "./offline-note.tsx";
import { parts } from "./parts.ts";
import { upgradeIfOffered, useRequiredUpgrade } from "./releases.ts";
import { Sections } from "./sections.tsx";
import classes from "./shell.module.css";

const Announcement = lazy(() => import("#site/identity/web/announcement.tsx"));
const LanguagePicker = lazy(() => import("#site/accounts/web/language-picker.tsx"));
const Welcome = lazy(() => import("#site/identity/web/welcome.tsx"));
const OfflinePage = lazy(() => import("./offline/offline-page.tsx"));
const MembersOnly = lazy(() => import("./members-only.tsx"));

function NotFoundPage(): ReactNode {
  return (
    <DeadEnd title={t("Wrong turn")}>
      {t("There is no page at this address. Check it for a typo, or head back to the games.")}
    </DeadEnd>
  );
}

const allPages: Record<string, ComponentType> = Object.assign(
  routesOf(SHELL_PAGES, {
    home: HomePage,
    profile: lazy(() => import("./profile-page.tsx")),
    player: lazy(() => import("./player-page.tsx")),
    offline: OfflinePage,
    offlineGame: OfflinePage,
  }),
  { "*": NotFoundPage },
  ...parts.map(({ routes }) => routes),
);

const pages = isOfflineCopy ? { [SHELL_PAGES.offlineGame]: OfflinePage, "*": OfflinePage } : allPages;
/** Deeper pages are games and parties, which say for themselves that the network has gone. */
const NOTED_OFFLINE = /^\/(?!offline)[^/]*$/;

const openPaths = parts.flatMap((part) => part.openPaths ?? []);

/** How far each entry of the history was scrolled. A browser goes back there too soon, before the page has its data. */
const scrolled = new Map<string, number>();

function useScrollMemory(): void {
  const { key, pathname } = useLocation();
  const isReturn = useNavigationType() === "POP";
  const lastPath = useRef(pathname);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const top = isReturn ? scrolled.get(key) : undefined;
    if (top)
      import("./scroll.ts").then(
        ({ scrollBack }) => scrollBack(top, leaving.signal),
        () => {},
      );
    else if (pathname !== lastPath.current) window.scrollTo(0, 0);
    lastPath.current = pathname;
    // The history moves on before the next page is drawn.
    const note = (): unknown =>
      (history.state?.key ?? "default") === key && scrolled.set(key, window.scrollY);
    if (!isReturn) note();
    window.addEventListener("scroll", note, { signal: leaving.signal });
    return () => leaving.abort();
  }, [key, pathname, isReturn]);
}

export function Shell(): ReactNode {
  const session = useQuery(sessionQuery);
  const { pathname } = useLocation();
  const { announcement, private: isPrivate = false } = useSiteNews();
  const isOutsider = isPrivate && !isOfflineCopy && session.data?.guest !== false;
  useScrollMemory();
  useFirstZone();
  useInstalling();
  useRequiredUpgrade();
  useOwnLanguage();

  const main = useRef<HTMLElement>(null);
  const lastPath = useRef(pathname);

  useEffect(() => {
    if (pathname === lastPath.current) return;
    lastPath.current = pathname;
    beginPage();
    upgradeIfOffered();
    if (main.current) return focusHeading(main.current);
  }, [pathname]);

  return (
    <div className={classes.shell}>
      <a href="#content" className={classes.skip}>
        {t("Skip to the content")}
      </a>
      <Header
        isUserKnown={session.data !== undefined && !isOfflineCopy}
        isOutsider={isOutsider || isOfflineCopy}
      />
      {navigator.serviceWorker?.controller && !isOfflineCopy && NOTED_OFFLINE.test(pathname) && (
        <OfflineNote />
      )}
      <LazyBoundary>{announcement && !isOfflineCopy && <Announcement text={announcement} />}</LazyBoundary>
      <main ref={main} id="content" tabIndex={-1}>
        <CrashBarrier path={pathname}>
          <Suspense fallback={<Loading />}>
            {isOutsider && session.data !== undefined && pathname === "/login" && <Welcome />}
            <Loaded query={session}>
              {() => (
                <Routes>
                  {Object.entries(pages).map(([path, Page]) => (
                    <Route
                      key={path}
                      path={path}
                      element={
                        isOutsider && !openPaths.includes(path) ? <MembersOnly Page={Page} /> : <Page />
                      }
                    />
                  ))}
                </Routes>
              )}
            </Loaded>
          </Suspense>
        </CrashBarrier>
      </main>
      {!isOfflineCopy && <Sections kind="Companion" />}
      {!isOfflineCopy && (
        <footer className={classes.footer}>
          <p>
            <span>{t("Pitstop, a self-hosted arcade")}</span>
            <LegalLinks />
            {!isOutsider && <a href="/docs">{t("API for programmers")}</a>}
          </p>
          <LazyBoundary>
            <LanguagePicker className={classes.language} />
          </LazyBoundary>
        </footer>
      )}
    </div>
  );
}
