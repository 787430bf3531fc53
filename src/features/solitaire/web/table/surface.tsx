import { useElementSize } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { DrawCount, WholeTable } from "../../rules/state.ts";
import { type Layout, layOutTable, type Size } from "./layout.ts";
import classes from "./table.module.css";

interface Props {
  table: WholeTable;
  drawCount: DrawCount | null;
  isSlow?: boolean;
  children(layout: Layout, space: Size): ReactNode;
}

/** Fills the room that it is given, and lays the table out to fit it. */
export function Surface({ table, drawCount, isSlow, children }: Props): ReactNode {
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  const layout = layOutTable(table, drawCount ?? 1, { width, height });
  const style = { "--card-width": `${layout.card.width}px`, flex: 1 };
  return (
    <div ref={ref} className={classes.table} style={style} data-slow={isSlow || undefined}>
      {width > 0 && children(layout, { width, height })}
    </div>
  );
}
