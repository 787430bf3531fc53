import { Anchor, Badge, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { PlayerLink } from "#site/public/ui.ts";
import classes from "../../leaderboards/web/board.module.css";
import { Rank } from "../../leaderboards/web/board-table.tsx";
import type { Column, StandingRow } from "../contract.ts";
import { formatFigure } from "./figures.ts";

interface StandingsTableProps {
  rows: StandingRow[];
  columns: Column[];
  /** Adds a column. */
  tool?(row: StandingRow): ReactNode;
}

export function StandingsTable({ rows, columns, tool }: StandingsTableProps): ReactNode {
  const userId = useUser()?.id;
  const [first, ...others] = columns;
  return (
    <table className={classes.table}>
      <thead>
        <tr>
          <th>Place</th>
          <th className={classes.player}>Player</th>
          <th>{first?.label}</th>
          {[...others.map(({ label }) => label), "Attempts"].map((label) => (
            <th key={label} className={classes.detail}>
              {label}
            </th>
          ))}
          <th className={classes.tool}>
            <VisuallyHidden>Replay and tools</VisuallyHidden>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.user.id} aria-current={row.user.id === userId}>
            <td>
              {row.scored ? <Rank rank={row.place} /> : <span className={classes.rank}>{row.place}</span>}
            </td>
            <td className={classes.player}>
              <PlayerLink user={row.user}>
                {row.playing && (
                  <Badge variant="default" size="sm" flex="none">
                    playing
                  </Badge>
                )}
              </PlayerLink>
              <small className={classes.more}>
                {others
                  .map((each) => `${each.label} ${formatFigure(each, row.result[each.key])}`)
                  .join(" · ")}
              </small>
            </td>
            <td className={classes.score}>{first && formatFigure(first, row.result[first.key])}</td>
            {others.map((each) => (
              <td key={each.key} className={classes.detail}>
                {formatFigure(each, row.result[each.key])}
              </td>
            ))}
            <td className={classes.detail}>{row.attempts}</td>
            <td className={classes.tool}>
              {row.link && (
                <Anchor
                  component={Link}
                  to={row.link}
                  p={4}
                  display="inline-flex"
                  aria-label={`Watch ${row.user.username}'s game`}
                  title="Watch"
                >
                  <Icon name="play" size={18} />
                </Anchor>
              )}
              {tool?.(row)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
