import { Anchor, Button, Group, Text } from "@mantine/core";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link, useParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import { MINUTE } from "#platform/public/shared.ts";
import {
  ActionButton,
  Empty,
  Found,
  formatDate,
  formatList,
  Loaded,
  Loading,
  Pager,
  Panel,
  Rows,
  t,
} from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs } from "#site/public/ui.ts";
import { Podium } from "../../contests/web/podium.tsx";
import { Place, type RankingColumn, RankingTable } from "../../rankings/web/ranking-table.tsx";
import type { SeasonStanding, SeasonView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { pointsFor } from "../rules/season.ts";
import { EventsFrame } from "./event-card.tsx";
import classes from "./events.module.css";
import { SeasonDialog } from "./season-form.tsx";

const LeadChart = lazy(() => import("./lead-chart.tsx"));

const STATES = {
  upcoming: msg("Coming up"),
  open: msg("Open now"),
  closed: msg("Closed"),
  cancelled: msg("Called off"),
};

/** A row's places follow the season's events, so it is read again whenever they change. */
function useTable({ id, events }: SeasonView, page: number): UseQueryResult<List<SeasonStanding>> {
  return useQuery({
    queryKey: ["seasons", id, "table", page, events.map((event) => [event.id, event.final])],
    queryFn: () =>
      call(api.GET("/api/seasons/{id}/standings", { params: { path: { id }, query: { page, size: 50 } } })),
    placeholderData: keepPreviousData,
  });
}

function Table({ season, rows }: { season: SeasonView; rows: SeasonStanding[] }): ReactNode {
  const events = season.events.map(
    ({ id, title, link, final }, at): RankingColumn<SeasonStanding> => ({
      key: id,
      className: classes.round,
      label: (
        <Anchor component={Link} to={link} title={title} aria-label={`${at + 1}: ${title}`} p={8} inherit>
          {at + 1}
        </Anchor>
      ),
      cell: ({ places }) => (
        <Place place={places[at]}>{pointsFor(places[at] ?? null) || (final ? "–" : "")}</Place>
      ),
    }),
  );
  return (
    <div style={{ overflowX: "auto" }}>
      <RankingTable
        className={classes.season}
        rows={rows}
        columns={[
          { key: "points", label: t("Points"), kind: "result", cell: (row) => row.points },
          ...events,
        ]}
      />
    </div>
  );
}

function Tools({ season }: { season: SeasonView }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const end = useAction({
    mutationFn: () => call(api.POST("/api/seasons/{id}/end", { params: { path: { id: season.id } } })),
    onSettled: () => refresh("seasons"),
  });
  const text = t(
    "The first three get their trophies. Events that have not closed no longer count, and the season cannot be reopened.",
  );
  return (
    <Group gap="xs" align="start">
      <Button variant="default" onClick={() => setEditing(true)}>
        {t("Edit")}
      </Button>
      <ActionButton
        action={end}
        variant="default"
        ask={{ title: t("End this season?"), text, action: t("Crown the champion") }}
      >
        {t("End the season")}
      </ActionButton>
      {isEditing && <SeasonDialog season={season} onClose={() => setEditing(false)} />}
    </Group>
  );
}

function Season({ season }: { season: SeasonView }): ReactNode {
  const { id, title, events, endedAt } = season;
  const [page, setPage] = useState(1);
  const [table, leaders] = [useTable(season, page), useTable(season, 1).data?.items ?? []];
  const champions = leaders.filter(({ place }) => place === 1).map(({ user }) => user.username);
  const crowned =
    champions.length > 0
      ? ` ${t("{count, plural, one {{names} is the champion.} other {{names} are the champions.}}", { count: champions.length, names: formatList(champions) })}`
      : "";
  return (
    <EventsFrame
      title={title}
      lead={
        endedAt
          ? `${t("Ended {date}", { date: formatDate(endedAt) })}.${crowned}`
          : t("Under way: {played} of {count, plural, one {# event} other {# events}} played.", {
              played: events.filter(({ final }) => final).length,
              count: events.length,
            })
      }
      aside={mayActAs(useUser(), "moderator") && !endedAt && <Tools season={season} />}
    >
      {endedAt && leaders.length > 0 && (
        <Podium
          rows={leaders.map((row) => ({
            ...row,
            says: t("{count, plural, one {# point} other {# points}}", { count: row.points }),
          }))}
        />
      )}
      <Panel
        title={t("standings|Table")}
        aside={
          leaders.length > 0 && (
            <Anchor href={`/api/seasons/${id}/standings.csv`}>{t("Download as CSV")}</Anchor>
          )
        }
      >
        <Loaded query={table}>
          {(list) =>
            list.total === 0 ? (
              <Empty action={t("See the events")} to={PAGES.events}>
                {t("Points come in as the season's events close.")}
              </Empty>
            ) : (
              <>
                <Table season={season} rows={list.items} />
                <Pager list={list} onChange={setPage} />
              </>
            )
          }
        </Loaded>
      </Panel>
      {leaders.length > 0 && (
        <Panel title={t("The lead")}>
          <Suspense fallback={<Loading />}>
            <LeadChart season={season} rows={leaders} />
          </Suspense>
        </Panel>
      )}
      {events.length > 0 && (
        <Panel title={t("Its events")}>
          <Rows>
            {events.map((event, at) => (
              <li key={event.id}>
                <Link to={event.link}>
                  <Place>{at + 1}</Place>
                  <Text fw={700}>{event.title}</Text>
                  <span className={classes.chip} data-hot={event.status === "open"}>
                    {event.final ? formatDate(event.closesAt) : t(STATES[event.status])}
                  </span>
                </Link>
              </li>
            ))}
          </Rows>
        </Panel>
      )}
    </EventsFrame>
  );
}

export default function SeasonPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["seasons", id],
    queryFn: () => call(api.GET("/api/seasons/{id}", { params: { path: { id } } })),
    refetchInterval: MINUTE,
  });
  return (
    <Found query={query} action={t("See all seasons")} to={PAGES.seasons}>
      {(season) => <Season key={id} season={season} />}
    </Found>
  );
}
