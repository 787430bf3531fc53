import { Button, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import {
  BY_DATE,
  Empty,
  formatDate,
  Loaded,
  Pager,
  Panel,
  Rows,
  t,
  useListAddress,
} from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs } from "#site/public/ui.ts";
import { PAGES } from "../pages.ts";
import { POINTS } from "../rules/limits.ts";
import { EventsFrame } from "./event-card.tsx";
import classes from "./events.module.css";
import { SeasonDialog } from "./season-form.tsx";
import { Cup } from "./trophy.tsx";

export default function SeasonsPage(): ReactNode {
  const { query, turnTo } = useListAddress(BY_DATE, 10);
  const seasons = useQuery({
    queryKey: ["seasons", query],
    queryFn: () => call(api.GET("/api/seasons", { params: { query } })),
  });
  const [isStarting, setStarting] = useState(false);
  return (
    <EventsFrame
      title={t("Seasons")}
      lead={t("The first ten of each event earn {points} points. The most points make the champion.", {
        points: POINTS.join(", "),
      })}
      aside={
        mayActAs(useUser(), "moderator") && (
          <Button size="md" onClick={() => setStarting(true)}>
            {t("Start a season")}
          </Button>
        )
      }
    >
      <Panel>
        <Loaded query={seasons}>
          {(list) =>
            list.total === 0 ? (
              <Empty action={t("See the events")} to={PAGES.events}>
                {t("There is no season yet. The site's staff make one from events, such as a weekly cup.")}
              </Empty>
            ) : (
              <>
                <Rows>
                  {list.items.map(({ id, title, link, events, endedAt }) => (
                    <li key={id}>
                      <Link to={link}>
                        <Cup place={1} isSeason size={44} />
                        <div>
                          <Text fw={800}>{title}</Text>
                          <Text size="sm" c="dimmed">
                            {t("{played} of {count, plural, one {# event} other {# events}} played", {
                              played: events.filter(({ final }) => final).length,
                              count: events.length,
                            })}
                          </Text>
                        </div>
                        <span className={classes.chip} data-hot={!endedAt}>
                          {endedAt ? t("Ended {date}", { date: formatDate(endedAt) }) : t("Under way")}
                        </span>
                      </Link>
                    </li>
                  ))}
                </Rows>
                <Pager list={list} onChange={turnTo} />
              </>
            )
          }
        </Loaded>
      </Panel>
      {isStarting && <SeasonDialog onClose={() => setStarting(false)} />}
    </EventsFrame>
  );
}
