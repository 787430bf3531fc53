import { Affix, Anchor, Notification } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "react-router";
import { t } from "#platform/public/ui.ts";
import type { ChallengeNews } from "#play/public/contract.ts";
import { useRefreshAfter, useSocketEvents, useUser } from "#site/public/client.ts";
import type { AccountNews } from "#site/public/contract.ts";
import type { RacerNews, RaceView } from "../contract.ts";
import { useDriver } from "./driver/use-driver.ts";
import { refreshRacer, rememberRace } from "./queries.ts";

interface News {
  text: string;
  action: string;
  to: string;
}

function newsFor(userId: string | undefined, race: RaceView): News | undefined {
  const { status, map, users, link: to } = race;
  const isCreator = race.creatorId === userId;
  if (!users.some((entrant) => entrant.userId === userId)) return undefined;
  if (status === "cancelled")
    return isCreator
      ? undefined
      : { text: t("Your race at {map} was cancelled.", { map: map.name }), action: t("Have a look"), to };
  if (status === "running")
    return race.live
      ? {
          text: t("Your live race at {map} is starting!", { map: map.name }),
          action: t("Take the wheel"),
          to,
        }
      : undefined;
  if (status === "finished") {
    if (race.rematchId || race.kind !== "simulated") return undefined;
    return isCreator
      ? undefined
      : { text: t("Your race at {map} has started!", { map: map.name }), action: t("Watch it"), to };
  }
  const people = users.filter(({ house }) => !house).length;
  return isCreator && people > 1
    ? {
        text: t("{count, plural, one {# driver is} other {# drivers are}} on your grid at {map}.", {
          count: people,
          map: map.name,
        }),
        action: t("To the lobby"),
        to,
      }
    : undefined;
}

/** News of the driver's race while they are elsewhere on the site. */
export default function HeaderItem(): ReactNode {
  const userId = useUser()?.id;
  const { pathname } = useLocation();
  const driver = useDriver().data;
  const [news, setNews] = useState<News>();
  // While the next page loads, the router still names the one that is being left.
  if (news?.to === pathname && pathname === window.location.pathname) setNews(undefined);

  useRefreshAfter(
    "racer",
    [...(driver?.onShow ?? []), ...(driver?.job ? [driver.job] : [])].map(({ leftMs }) => leftMs),
  );
  useSocketEvents<RacerNews & ChallengeNews & AccountNews>({
    connect: refreshRacer,
    "driver:changed": refreshRacer,
    "challenge:claimed": refreshRacer,
    "account:changed": refreshRacer,
    "race:changed"(race) {
      rememberRace(race);
      refreshRacer();
      setNews(newsFor(userId, race) ?? (news?.to === race.link ? undefined : news));
    },
  });

  if (!news) return null;
  return (
    <Affix position={{ bottom: 16, right: 16 }} maw="calc(100vw - 32px)">
      <Notification
        title={news.text}
        withBorder
        closeButtonProps={{ "aria-label": t("verb|Close") }}
        onClose={() => setNews(undefined)}
      >
        <Anchor component={Link} to={news.to}>
          {news.action}
        </Anchor>
      </Notification>
    </Affix>
  );
}
