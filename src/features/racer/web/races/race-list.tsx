import { Badge, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Empty, formatMoment, formatOrdinal, Rows, t } from "#platform/public/ui.ts";
import { useRefreshAfter, useSeenShows, useUser } from "#site/public/client.ts";
import type { RaceSummary } from "../../contract.ts";
import { Track } from "../maps/track.tsx";
import classes from "./races.module.css";

function Row({ race }: { race: RaceSummary }): ReactNode {
  const userId = useUser()?.id;
  const isLive = !useSeenShows().seen.includes(race.id) && race.showLeftMs > 0;
  const winner = isLive ? undefined : race.ranking[0];
  const mine = winner && race.ranking.find(({ seat }) => race.users[seat]?.userId === userId);
  const isOpen = race.status === "waiting" || race.status === "running";
  const label = {
    waiting: race.live ? t("Open, live") : t("race|Open"),
    running: t("Under way"),
    cancelled: t("race|Cancelled"),
    finished: isLive ? t("race|Live") : mine && formatOrdinal(mine.place),
  }[race.status];
  return (
    <li>
      <Link to={race.link}>
        <div aria-hidden="true">
          <Track map={race.map} className={classes.thumbnail} isPlain />
        </div>
        <div>
          <Text fw={800}>{race.map.name}</Text>
          <Text size="sm">
            {!winner
              ? t("Set up by {name}", { name: race.creator })
              : winner.house
                ? t("Won by house driver {name}", { name: winner.username })
                : t("Won by {name}", { name: winner.username })}{" "}
            · {t("{count, plural, one {# car} other {# cars}}", { count: race.users.length })}
          </Text>
          <Text size="xs" c="dimmed">
            {t("Level {level}", { level: race.map.levelRequired })} · {formatMoment(race.dateCreated)}
          </Text>
        </div>
        {label && (
          <Badge variant={isOpen || isLive ? "filled" : "default"} tt="none" size="lg">
            {label}
          </Badge>
        )}
      </Link>
    </li>
  );
}

export function RaceList({ races, none }: { races: RaceSummary[]; none: string }): ReactNode {
  useRefreshAfter(
    "racer",
    races.flatMap(({ showLeftMs }) => showLeftMs || []),
  );
  if (races.length === 0) {
    return (
      <Empty action={t("Set up a race")} to="/races/add">
        {none}
      </Empty>
    );
  }
  return (
    <Rows>
      {races.map((race) => (
        <Row key={race.id} race={race} />
      ))}
    </Rows>
  );
}
