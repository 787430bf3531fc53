import { Anchor, Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon } from "#platform/public/ui.ts";
import { type RankingColumn, RankingTable } from "../../rankings/web/ranking-table.tsx";
import type { Column, StandingRow } from "../contract.ts";
import { formatFigure } from "./figures.ts";

interface StandingsTableProps {
  rows: StandingRow[];
  columns: Column[];
  /** Adds a column. */
  tool?(row: StandingRow): ReactNode;
}

function Watch({ link, user }: StandingRow): ReactNode {
  return (
    link && (
      <Anchor
        component={Link}
        to={link}
        p={4}
        display="inline-flex"
        aria-label={`Watch ${user.username}'s game`}
        title="Watch"
      >
        <Icon name="play" size={18} />
      </Anchor>
    )
  );
}

export function StandingsTable({ rows, columns, tool }: StandingsTableProps): ReactNode {
  const figures = columns.map(
    (column, at): RankingColumn<StandingRow> => ({
      key: column.key,
      label: column.label,
      kind: at === 0 ? "result" : "detail",
      cell: ({ result }) => formatFigure(column, result[column.key]),
    }),
  );
  return (
    <RankingTable
      rows={rows}
      columns={[
        ...figures,
        { key: "attempts", label: "Attempts", kind: "detail", cell: (row) => row.attempts },
      ]}
      badge={({ playing, result }) =>
        (playing || result.unranked === 1) && (
          <Badge variant="default" size="sm" flex="none">
            {playing ? "playing" : "author"}
          </Badge>
        )
      }
      summary={(row) =>
        figures
          .slice(1)
          .map(({ label, cell }) => `${label} ${cell(row)}`)
          .join(" · ")
      }
      tools={{
        label: "Replay and tools",
        cell: (row) => (
          <>
            <Watch {...row} />
            {tool?.(row)}
          </>
        ),
      }}
    />
  );
}
