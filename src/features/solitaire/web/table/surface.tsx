import { useElementSize } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { WholeTable } from "../../rules/state.ts";
import { useSettings } from "../settings.ts";
import { type Kind, type Layout, layOutTable } from "./layout.ts";
import type { Size } from "./plan.ts";
import classes from "./table.module.css";

interface Props {
  table: WholeTable;
  kind: Kind;
  isSlow?: boolean;
  /** How many pixels at the bottom to keep clear of cards. */
  covered?: number;
  children(layout: Layout, space: Size): ReactNode;
}

/** Fills the room that it is given, and lays the table out to fit it. */
export function Surface({ table, kind, isSlow, covered, children }: Props): ReactNode {
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  const layout = layOutTable(table, kind, { width, height }, useSettings(), covered);
  const style = {
    "--card-width": `${layout.card.width}px`,
    "--card-height": `${layout.card.height}px`,
    flex: 1,
  };
  return (
    <div ref={ref} className={classes.table} style={style} data-slow={isSlow || undefined}>
      {width > 0 && children(layout, { width, height })}
    </div>
  );
}
