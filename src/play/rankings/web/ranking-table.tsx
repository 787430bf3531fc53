import { VisuallyHidden } from "@mantine/core";
import { type ComponentProps, Fragment, type ReactElement, type ReactNode, useState } from "react";
import { formatNumber, type Sort, SortHeading, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { PlayerLink } from "#site/public/ui.ts";
import classes from "./ranking.module.css";

interface PlacedRow {
  place: number;
  user: ComponentProps<typeof PlayerLink>["user"] & { id: string };
  /** Its line in the whole table. Where these jump, the table says how many players it leaves out. */
  position?: number;
  /** false for a result of nothing, which gets no medal's colour. */
  scored?: boolean;
}

export interface RankingColumn<Row> {
  key: string;
  label: string | ReactElement;
  cell(row: Row): ReactNode;
  /** The `result` decides the places. A phone has room for one `detail`, or for the tools instead. */
  kind?: "result" | "detail";
  className?: string;
  /** Lets the reader sort by it. `first` is the direction that puts the best first. */
  order?: { first: Sort; compare(a: Row, b: Row): number };
}

interface RankingTableProps<Row> {
  /** Best first. */
  rows: Row[];
  columns: RankingColumn<Row>[];
  className?: string;
  /** Beside the player's name. */
  badge?(row: Row): ReactNode;
  /** Under the name. */
  caption?(row: Row): ReactNode;
  /** Under the name on a phone, in place of the details that it hides. */
  summary?(row: Row): string;
  tools?: { label: string; cell(row: Row): ReactNode };
}

/** The first three have their medals' colours. `children` are shown in place of the number. */
export function Place({ place, children }: { place?: number | null; children?: ReactNode }): ReactNode {
  return (
    <span className={classes.place} data-place={place}>
      {children ?? formatNumber(place ?? 0)}
    </span>
  );
}

function playersBetween(above: PlacedRow | undefined, below: PlacedRow): number {
  return above?.position && below.position ? Math.abs(below.position - above.position) - 1 : 0;
}

export function RankingTable<Row extends PlacedRow>(props: RankingTableProps<Row>): ReactNode {
  const { rows, columns, className = "", badge, caption, summary, tools } = props;
  const userId = useUser()?.id;
  const [chosen, choose] = useState<{ key: string; sort: Sort }>();
  const sortedBy = columns.find(({ key, kind }) => (chosen ? key === chosen.key : kind === "result"));
  const { order } = sortedBy ?? {};
  const sort = chosen?.sort ?? order?.first;
  const isByPlace = !order || sortedBy?.kind === "result";
  const shown = order
    ? rows.toSorted((a, b) => (sort === "asc" ? order.compare(a, b) : order.compare(b, a)))
    : rows;

  function heading(column: RankingColumn<Row>): ReactNode {
    const { key, label, kind } = column;
    const className = kind === "detail" ? classes.detail : column.className;
    return column.order && typeof label === "string" ? (
      <SortHeading
        key={key}
        className={className}
        sort={column === sortedBy ? sort : undefined}
        first={column.order.first}
        onSort={(next) => choose({ key, sort: next })}
      >
        {label}
      </SortHeading>
    ) : (
      <th key={key} className={className}>
        {label}
      </th>
    );
  }

  return (
    <table className={`${classes.table} ${className}`}>
      <thead>
        <tr>
          <th>{t("ranking|Place")}</th>
          <th className={classes.player}>{t("Player")}</th>
          {columns.map(heading)}
          {tools && (
            <th className={classes.tool}>
              <VisuallyHidden>{tools.label}</VisuallyHidden>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {shown.map((row, at) => {
          const leftOut = isByPlace ? playersBetween(shown[at - 1], row) : 0;
          return (
            <Fragment key={row.user.id}>
              {leftOut > 0 && (
                <tr className={classes.gap}>
                  <td colSpan={columns.length + (tools ? 3 : 2)}>
                    {t("{count, plural, one {# more player} other {# more players}}", { count: leftOut })}
                  </td>
                </tr>
              )}
              <tr aria-current={row.user.id === userId}>
                <td>
                  <Place place={row.scored === false ? null : row.place}>{formatNumber(row.place)}</Place>
                </td>
                <td className={classes.player}>
                  <PlayerLink user={row.user}>{badge?.(row)}</PlayerLink>
                  {caption && <small className={classes.caption}>{caption(row)}</small>}
                  {summary && <small className={classes.more}>{summary(row)}</small>}
                </td>
                {columns.map(({ key, kind, className, cell }) => (
                  <td key={key} className={kind ? classes[kind] : className}>
                    {cell(row)}
                  </td>
                ))}
                {tools && <td className={classes.tool}>{tools.cell(row)}</td>}
              </tr>
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
