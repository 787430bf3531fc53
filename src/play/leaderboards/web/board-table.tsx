import { Anchor, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "react-router";
import {
  Empty,
  formatDate,
  formatNumber,
  formatSeconds,
  Loaded,
  Loading,
  plural,
  type Sort,
  SortHeading,
} from "#platform/public/ui.ts";
import { useUnseenShows, useUser } from "#site/public/client.ts";
import { PlayerLink } from "#site/public/ui.ts";
import type { Board, Period, RankedEntry, Standings } from "../contract.ts";
import classes from "./board.module.css";
import { showOn, standingsQuery } from "./queries.ts";

const FORMATS = {
  number: (value: unknown) => formatNumber(Number(value)),
  seconds: (value: unknown) => formatSeconds(Number(value)),
  text: String,
};

const NOBODY: Record<Period, string> = {
  all: "Nobody is on this board yet.",
  month: "Nobody is on this board this month.",
  week: "Nobody is on this board this week.",
  day: "Nobody is on this board today.",
};

/** The top ten and then, for a player further down, the places around theirs. */
function rowsOf({ top, me }: Standings): RankedEntry[] {
  const isListed = ({ user }: RankedEntry): boolean => top.some((entry) => entry.user.id === user.id);
  const around = me && !isListed(me) ? [...me.above, me, ...me.below] : [];
  return [...top, ...around.filter((entry) => !isListed(entry))];
}

export function Rank({ rank }: { rank: number | null }): ReactNode {
  return (
    <span className={classes.rank} data-rank={rank}>
      {rank === null ? "10,000+" : formatNumber(rank)}
    </span>
  );
}

export function ScoreLink({ entry }: { entry: RankedEntry }): ReactNode {
  return (
    <Anchor
      component={Link}
      to={entry.link}
      className={classes.score}
      fw={400}
      title={formatDate(entry.date)}
    >
      {formatNumber(entry.score)}
    </Anchor>
  );
}

interface BoardProps {
  board: Board;
  /** Adds a column. */
  tool?(entry: RankedEntry): ReactNode;
}

function Row({
  board,
  tool,
  entry,
  isMine,
}: BoardProps & { entry: RankedEntry; isMine: boolean }): ReactNode {
  return (
    <tr aria-current={isMine}>
      <td>
        <Rank rank={entry.rank} />
      </td>
      <td className={classes.player}>
        <PlayerLink user={entry.user} />
        <small className={classes.more}>
          {board.columns
            .slice(1)
            .map(({ key, kind }) => FORMATS[kind](entry[key]))
            .join(" · ")}
        </small>
      </td>
      {board.columns.map(({ key, kind }) => (
        <td key={key} className={classes.detail}>
          {FORMATS[kind](entry[key])}
        </td>
      ))}
      <td>
        <ScoreLink entry={entry} />
      </td>
      {tool && <td className={classes.tool}>{tool(entry)}</td>}
    </tr>
  );
}

/** The column that the rows are sorted by. */
interface Order {
  key: string;
  sort: Sort;
}

function sorted(rows: RankedEntry[], { key, sort }: Order): RankedEntry[] {
  const compare = ({ [key]: a }: RankedEntry, { [key]: b }: RankedEntry): number =>
    typeof a === "number" ? a - Number(b) : String(a).localeCompare(String(b));
  return rows.toSorted((a, b) => (sort === "asc" ? compare(a, b) : compare(b, a)));
}

/** How many places lie between two rows of a table that is in order of rank. */
function placesBetween(above: RankedEntry | undefined, below: RankedEntry): number {
  if (!above || above.rank === below.rank) return 0;
  const isTopTen = [above, below].some(({ rank }) => rank !== null && rank <= 10);
  if (above.rank === null || below.rank === null) return isTopTen ? Number.POSITIVE_INFINITY : 0;
  return Math.abs(below.rank - above.rank) - 1;
}

function Gap({ places, columns }: { places: number; columns: number }): ReactNode {
  if (places <= 0) return null;
  return (
    <tr className={classes.gap}>
      <td colSpan={columns}>
        {Number.isFinite(places) ? plural(places, "more player") : "Many more players"}
      </td>
    </tr>
  );
}

interface EntryTableProps extends BoardProps {
  period: Period;
  /** Best first. */
  rows: RankedEntry[];
  /** No row is left out, so a jump in the ranks is a tie. */
  isWhole?: boolean;
}

export function EntryTable({ board, tool, period, rows, isWhole }: EntryTableProps): ReactNode {
  const userId = useUser()?.id;
  const [order, setOrder] = useState<Order>({ key: "score", sort: "desc" });
  const isByRank = order.key === "score";
  const shown = isByRank && order.sort === "asc" ? rows.toReversed() : sorted(rows, order);

  function heading(key: string, label: string, className?: string): ReactNode {
    return (
      <SortHeading
        key={key}
        className={className}
        sort={order.key === key ? order.sort : undefined}
        first="desc"
        onSort={(sort) => setOrder({ key, sort })}
      >
        {label}
      </SortHeading>
    );
  }

  if (rows.length === 0) {
    return (
      <Empty action="Go and play" to={board.play}>
        {NOBODY[period]} First place is there for the taking.
      </Empty>
    );
  }
  return (
    <table className={classes.table}>
      <thead>
        <tr>
          <th>Rank</th>
          <th className={classes.player}>Player</th>
          {board.columns.map(({ key, label }) => heading(key, label, classes.detail))}
          {heading("score", "Score")}
          {tool && (
            <th className={classes.tool}>
              <VisuallyHidden>Tools</VisuallyHidden>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {shown.map((entry, at) => (
          <Fragment key={entry.user.id}>
            {isByRank && !isWhole && (
              <Gap places={placesBetween(shown[at - 1], entry)} columns={board.columns.length + 3} />
            )}
            <Row board={board} tool={tool} entry={entry} isMine={entry.user.id === userId} />
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

/** Holds a board back while it would give away a game that the reader is still watching. */
export function AfterTheShow({ board, children }: { board: Board; children: ReactNode }): ReactNode {
  const shows = useUnseenShows();
  if (!shows) return <Loading />;
  const show = showOn(board, shows);
  if (!show) return children;
  return (
    <Empty action="Watch it" to={show.link}>
      This board would give away how your race ends. It is back in a moment.
    </Empty>
  );
}

/** It is read again now and then, since others play on. */
export function BoardTable({ board, period }: { board: Board; period: Period }): ReactNode {
  const query = useQuery({ ...standingsQuery(board.id, period), refetchInterval: 20_000 });
  return (
    <AfterTheShow board={board}>
      <Loaded query={query}>
        {(standings) => <EntryTable board={board} period={period} rows={rowsOf(standings)} />}
      </Loaded>
    </AfterTheShow>
  );
}
