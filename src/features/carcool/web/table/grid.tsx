import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { clamp } from "#kernel/numbers.ts";
import { formatNumber, SortHeading, t } from "#platform/public/ui.ts";
import { TOP_MARK } from "../../rules/marks.ts";
import { type Figure, type orderOf, type TableColumn, type TableRow, toTenths } from "../../rules/table.ts";
import classes from "./table.module.css";

/** A row grows when its name needs more lines. */
const ROW_HEIGHT = 44;
const SHORT_LABELS: Partial<Record<Figure, string>> = {
  acceleration: msg("Accel."),
  practicality: msg("Practical"),
};
/** Shares of the top score: where the shade is plain, and how far from there it is full. Totals lie closer than marks. */
const SHADE = { middle: 0.55, mark: 0.45, total: 0.25 };

/** So that coming back from a car finds its row. */
const left = { view: "", top: 0 };

function Cell({ row, column: { key, most, read } }: { row: TableRow; column: TableColumn }): ReactNode {
  if (most === undefined) return <td>{read(row)}</td>;
  const [figure, isTotal] = [read(row), most > TOP_MARK];
  const heat = clamp((figure / most - SHADE.middle) / (isTotal ? SHADE.total : SHADE.mark), -1, 1);
  const background = `color-mix(in srgb, var(${heat < 0 ? "--cold" : "--hot"}) ${Math.round(Math.abs(heat) * 100)}%, var(--mantine-color-body))`;
  return (
    <td data-total={isTotal && key} style={{ background }}>
      {formatNumber(toTenths(figure))}
    </td>
  );
}

type Order = ReturnType<typeof orderOf>;

interface GridProps {
  rows: TableRow[];
  columns: TableColumn[];
  order: Order;
  /** Differs for each choice of filters, weights and order. */
  view: string;
  onSort(order: Order): void;
}

/** Only the rows in sight are drawn. */
export function Grid({ rows, columns, order, view, onSort }: GridProps): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const windowed = useVirtualizer({
    count: rows.length,
    getScrollElement: () => frame.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  useLayoutEffect(() => {
    frame.current?.scrollTo({ top: view === left.view ? left.top : 0 });
  }, [view]);
  const shown = windowed.getVirtualItems();
  /** As if no row had grown, which is how the table starts when it is drawn again. */
  function rememberPlace(scrolled: number): void {
    const { index = 0, start = 0 } = windowed.getVirtualItemForOffset(scrolled) ?? {};
    Object.assign(left, { view, top: index * ROW_HEIGHT + scrolled - start });
  }
  const heading = (by: Order["by"], label: string): ReactNode => (
    <SortHeading
      key={by}
      sort={order.by === by ? order.sort : undefined}
      first={by === "name" ? "asc" : "desc"}
      onSort={(sort) => onSort({ by, sort })}
    >
      {label}
    </SortHeading>
  );
  return (
    <section
      ref={frame}
      className={classes.frame}
      aria-label={t("Every car")}
      onScroll={({ currentTarget }) => rememberPlace(currentTarget.scrollTop)}
    >
      <table
        aria-rowcount={rows.length + 1}
        style={{ minWidth: `calc(var(--name) + ${columns.length} * var(--cell))` }}
      >
        <thead>
          <tr aria-rowindex={1} style={{ height: ROW_HEIGHT }}>
            {heading("name", t("Car"))}
            {columns.map(({ key, label }) => heading(key, t(SHORT_LABELS[key] ?? label)))}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: shown[0]?.start ?? 0 }} />
          {shown.map(({ index }) => {
            const row = rows[index];
            return (
              row && (
                <tr
                  key={index}
                  ref={windowed.measureElement}
                  data-index={index}
                  aria-rowindex={index + 2}
                  style={{ height: ROW_HEIGHT }}
                >
                  <th scope="row">
                    <Link to={`/car/${row.id}`}>
                      <i>{index + 1}</i>
                      <small>{row.brand}</small> <b>{row.model}</b>
                    </Link>
                  </th>
                  {columns.map((column) => (
                    <Cell key={column.key} row={row} column={column} />
                  ))}
                </tr>
              )
            );
          })}
          <tr style={{ height: windowed.getTotalSize() - (shown.at(-1)?.end ?? 0) }} />
        </tbody>
      </table>
    </section>
  );
}
