import { Anchor } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { Empty, formatDate, formatNumber, formatSeconds, Loaded, Loading, t } from "#platform/public/ui.ts";
import { useUnseenShows } from "#site/public/client.ts";
import classes from "../../rankings/web/ranking.module.css";
import { type RankingColumn, RankingTable } from "../../rankings/web/ranking-table.tsx";
import type { Board, Period, RankedEntry, Standings } from "../contract.ts";
import { showOn, standingsQuery } from "./queries.ts";

const FORMATS = {
  number: (value: unknown) => formatNumber(Number(value)),
  seconds: (value: unknown) => formatSeconds(Number(value)),
  text: (value: unknown) => t(String(value)),
};

const NOBODY: Record<Period, string> = {
  all: msg("Nobody is on this board yet."),
  month: msg("Nobody is on this board this month."),
  week: msg("Nobody is on this board this week."),
  day: msg("Nobody is on this board today."),
};

/** The top ten and then, for a player further down, the places around theirs. */
function rowsOf({ top, me }: Standings): RankedEntry[] {
  const isListed = ({ user }: RankedEntry): boolean => top.some((entry) => entry.user.id === user.id);
  const around = me && !isListed(me) ? [...me.above, me, ...me.below] : [];
  return [...top, ...around.filter((entry) => !isListed(entry))];
}

function decidingColumn({ columns, decidedBy }: Board): Board["columns"][number] {
  return (
    columns.find(({ key }) => key === decidedBy) ?? { key: "score", label: msg("Score"), kind: "number" }
  );
}

/** The figure that gave an entry its place. */
export function resultOf(board: Board, entry: RankedEntry): string {
  const { key, kind } = decidingColumn(board);
  return FORMATS[kind](entry[key]);
}

export function ScoreLink({ board, entry }: { board: Board; entry: RankedEntry }): ReactNode {
  return (
    <Anchor
      component={Link}
      to={entry.link}
      className={classes.result}
      fw={400}
      title={formatDate(entry.date)}
    >
      {resultOf(board, entry)}
    </Anchor>
  );
}

function toColumn({ key, label, kind }: Board["columns"][number]): RankingColumn<RankedEntry> {
  return {
    key,
    label: t(label),
    kind: "detail",
    cell: (entry) => FORMATS[kind](entry[key]),
    order: {
      first: kind === "number" ? "desc" : "asc",
      compare: ({ [key]: a }, { [key]: b }) =>
        kind === "text" ? String(a).localeCompare(String(b)) : Number(a) - Number(b),
    },
  };
}

function toResultColumn(board: Board): RankingColumn<RankedEntry> {
  const { order, ...column } = toColumn(decidingColumn(board));
  const first = order?.first ?? "desc";
  return {
    ...column,
    kind: "result",
    cell: (entry) => <ScoreLink board={board} entry={entry} />,
    order: {
      first,
      compare: (a, b) => (first === "asc" ? a.position - b.position : b.position - a.position),
    },
  };
}

interface EntryTableProps {
  board: Board;
  period: Period;
  rows: RankedEntry[];
  /** Adds a column. */
  tool?(entry: RankedEntry): ReactNode;
}

export function EntryTable({ board, period, rows, tool }: EntryTableProps): ReactNode {
  if (rows.length === 0) {
    return (
      <Empty action={t("Go and play")} to={board.play}>
        {t(NOBODY[period])} {t("First place is there for the taking.")}
      </Empty>
    );
  }
  const details = board.columns.filter(({ key }) => key !== board.decidedBy).map(toColumn);
  return (
    <RankingTable
      rows={rows}
      columns={[...details, toResultColumn(board)]}
      summary={(entry) =>
        details
          .slice(1)
          .map(({ cell }) => cell(entry))
          .join(" · ")
      }
      tools={tool && { label: t("Tools"), cell: tool }}
    />
  );
}

/** Holds a board back while it would give away a game that the reader is still watching. */
export function AfterTheShow({ board, children }: { board: Board; children: ReactNode }): ReactNode {
  const shows = useUnseenShows();
  if (!shows) return <Loading />;
  const show = showOn(board, shows);
  if (!show) return children;
  return (
    <Empty action={t("Watch it")} to={show.link}>
      {t("This board would give away {secret}. It is back in a moment.", { secret: t(show.secret) })}
    </Empty>
  );
}

/** It is read again now and then, since others play on. */
export function BoardTable({
  board,
  period,
  groupId,
}: {
  board: Board;
  period: Period;
  groupId?: string;
}): ReactNode {
  const query = useQuery({ ...standingsQuery(board.id, period, groupId), refetchInterval: 20_000 });
  return (
    <AfterTheShow board={board}>
      <Loaded query={query}>
        {(standings) => <EntryTable board={board} period={period} rows={rowsOf(standings)} />}
      </Loaded>
    </AfterTheShow>
  );
}
