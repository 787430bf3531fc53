import { Table } from "@mantine/core";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { formatNumber, t } from "#platform/public/ui.ts";
import { DAILY, marksIn, type Scores, WEEKEND, WORDS } from "../rules/marks.ts";
import classes from "./carcool.module.css";
import type { Series } from "./scores.tsx";

const ROWS = [
  ...WEEKEND.map((key) => ({
    label: WORDS[key].label,
    isSum: false,
    read: (scores: Scores) => marksIn(scores)[key],
  })),
  { label: msg("Weekend"), isSum: true, read: (scores: Scores) => scores.weekend.totalweekend },
  ...DAILY.map((key) => ({
    label: WORDS[key].label,
    isSum: false,
    read: (scores: Scores) => marksIn(scores)[key],
  })),
  { label: msg("Daily"), isSum: true, read: (scores: Scores) => scores.daily.totaldaily },
  { label: msg("Total"), isSum: true, read: (scores: Scores) => scores.totalScore },
];

/** Every mark, side by side. Where they differ, the best stands out. */
export function MarksTable({ series }: { series: Series[] }): ReactNode {
  return (
    <Table
      className={classes.marks}
      layout="fixed"
      horizontalSpacing={6}
      verticalSpacing={4}
      aria-label={t("Marks")}
    >
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={120}>{t("Category")}</Table.Th>
          {series.map(({ name }) => (
            <Table.Th key={name}>
              <span>{name}</span>
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {ROWS.map(({ label, isSum, read }) => {
          const values = series.map(({ scores }) => read(scores));
          const best = Math.max(...values) > Math.min(...values) && Math.max(...values);
          return (
            <Table.Tr key={label} data-sum={isSum}>
              <Table.Th scope="row">{t(label)}</Table.Th>
              {series.map(({ name }, at) => (
                <Table.Td key={name}>
                  {best && values[at] === best ? (
                    <mark>{formatNumber(best)}</mark>
                  ) : (
                    formatNumber(values[at] ?? 0)
                  )}
                </Table.Td>
              ))}
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
