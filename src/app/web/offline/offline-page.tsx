import { Anchor, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link, useLocation, useParams } from "react-router";
import { queryClient } from "#platform/client/api.ts";
import { useIsOffline } from "#platform/client/connection.ts";
import { connection, isOfflineCopy } from "#platform/client/delivery.ts";
import { ownership, waitingVisitors } from "#platform/client/owner.ts";
import { SECOND } from "#platform/clock.ts";
import { t } from "#platform/languages/current.ts";
import { LazyBoundary } from "#platform/ui/lazy-boundary.tsx";
import { Cards, Page } from "#platform/ui/page.tsx";
import { site } from "#platform/ui/site.ts";
import { Loaded } from "#platform/ui/states.tsx";
import { OFFLINE_PATH, offlinePathOf } from "#play/web/feature.ts";
import { joinAsGuest, sessionQuery } from "#site/accounts/web/session.ts";
import { type ListedGame, loadOfflineGames } from "./games.ts";
import classes from "./offline.module.css";

const LOOK_EVERY = 3 * SECOND;

/** A visitor's results need a player. Only this page makes one, since later someone else may be at the keys. */
async function claimResults(): Promise<void> {
  const isWaiting = waitingVisitors().includes(ownership().owner ?? "");
  if (!isWaiting || connection.isLost || site.signup !== "open") return;
  // Another tab may have logged in, and then the login's form offers these results.
  if (await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 })) return;
  await joinAsGuest();
}

let claiming: Promise<void> | undefined;

/** If it fails, the results wait for the next try. */
function claimOnce(): Promise<void> {
  claiming ??= claimResults()
    .catch(() => {})
    .finally(() => {
      claiming = undefined;
    });
  return claiming;
}

function Hub({ games, isOffline }: { games: ListedGame[]; isOffline: boolean }): ReactNode {
  const { pathname } = useLocation();
  // This page stood in for another, which can now be had.
  useEffect(() => {
    if (!isOfflineCopy || isOffline) return;
    claimOnce().then(() => (pathname.startsWith(OFFLINE_PATH) ? location.replace("/") : location.reload()));
  }, [isOffline, pathname]);
  return (
    <Page
      title={isOffline ? t("You are offline") : t("Play offline")}
      lead={
        games.length > 0
          ? t("These games need no network. Your results are sent later, and are not ranked.")
          : t("This site's games need a network.")
      }
    >
      <Cards>
        {games.map(({ feature, title, text, Art }) => (
          <li key={feature} className={classes.card}>
            <div className={classes.art}>
              <LazyBoundary>
                <Art />
              </LazyBoundary>
            </div>
            <Stack p="md" gap={4}>
              <Title order={2} size="h3">
                <Anchor component={Link} to={offlinePathOf(feature)} inherit underline="never">
                  {t(title)}
                </Anchor>
              </Title>
              <Text>{t(text)}</Text>
            </Stack>
          </li>
        ))}
      </Cards>
      {isOffline && (
        <Text c="dimmed">
          {t("The rest of the site comes back by itself when the server can be reached.")}
        </Text>
      )}
    </Page>
  );
}

/** The list of the games, or one of them. With no network it stands in for every other page. */
export default function OfflinePage(): ReactNode {
  const { feature } = useParams();
  const isOffline = useIsOffline();
  const games = useQuery({ queryKey: ["offline-games"], queryFn: loadOfflineGames, staleTime: "static" });
  useEffect(() => {
    const timer = setInterval(claimOnce, LOOK_EVERY);
    return () => clearInterval(timer);
  }, []);
  return (
    <Loaded query={games}>
      {(all) => {
        const Game = all.find((game) => game.feature === feature)?.Page;
        return Game ? <Game /> : <Hub games={all} isOffline={isOffline} />;
      }}
    </Loaded>
  );
}
