import { UnstyledButton } from "@mantine/core";
import type { ElementType, ReactNode } from "react";
import classes from "./ui.module.css";

export type Sort = "asc" | "desc";

interface SortHeadingProps {
  component?: ElementType;
  className?: string;
  /** Set while the table is sorted by this column. */
  sort: Sort | undefined;
  first: Sort;
  onSort(sort: Sort): void;
  children: string;
}

/** A column's heading. A click sorts by it, and another turns the order round. */
export function SortHeading({
  component: Cell = "th",
  className,
  sort,
  first,
  onSort,
  children,
}: SortHeadingProps): ReactNode {
  const next = sort === undefined ? first : sort === "asc" ? "desc" : "asc";
  return (
    <Cell className={className} aria-sort={sort && `${sort}ending`}>
      <UnstyledButton className={classes.sort} onClick={() => onSort(next)}>
        {children}
      </UnstyledButton>
    </Cell>
  );
}
