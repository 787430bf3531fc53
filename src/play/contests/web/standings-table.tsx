import { Anchor, Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon, t } from "#platform/public/ui.ts";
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
        aria-label={t("Watch {name}'s game", { name: user.username })}
        title={t("Watch")}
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
      label: t(column.label),
      kind: at === 0 ? "result" : "detail",
      cell: ({ result }) => formatFigure(column, result[column.key]),
    }),
  );
  return (
    <RankingTable
      rows={rows}
      columns={[
        ...figures,
        { key: "attempts", label: t("Attempts"), kind: "detail", cell: (row) => row.attempts },
      ]}
      badge={({ playing, result }) =>
        (playing || result.unranked === 1) && (
          <Badge variant="default" size="sm" flex="none">
            {playing ? t("playing") : t("author")}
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
        label: t("Replay and tools"),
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
