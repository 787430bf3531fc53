import { Anchor, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { PlayerLink } from "../../accounts/web/player.tsx";
import { formatDate, formatNumber, formatSeconds } from "../../ui/format.ts";
import { type Sort, SortHeading } from "../../ui/sort-heading.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import type { Board, Period, RankedEntry, Standings } from "../contract.ts";
import classes from "./board.module.css";
import { standingsQuery } from "./queries.ts";

const FORMATS = {
  number: (value: unknown) => formatNumber(Number(value)),
  seconds: (value: unknown) => formatSeconds(Number(value)),
  text: String,
};

const NOBODY: Record<Period, string> = {
  all: "Nobody is on this board yet.",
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

export function BoardTable({ board, tool, period }: BoardProps & { period: Period }): ReactNode {
  const query = useQuery(standingsQuery(board.id, period));
  const [order, setOrder] = useState<Order>({ key: "score", sort: "desc" });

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

  return (
    <Loaded query={query}>
      {(standings) =>
        standings.top.length === 0 ? (
          <Empty action="Go and play" to={board.play}>
            {NOBODY[period]} First place is there for the taking.
          </Empty>
        ) : (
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
              {sorted(rowsOf(standings), order).map((entry) => (
                <Row
                  key={entry.user.id}
                  board={board}
                  tool={tool}
                  entry={entry}
                  isMine={entry.user.id === standings.me?.user.id}
                />
              ))}
            </tbody>
          </table>
        )
      }
    </Loaded>
  );
}
