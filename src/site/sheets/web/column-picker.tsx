import { Group, NativeSelect, Stack, Table } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ActionButton, t } from "#platform/public/ui.ts";
import type { SheetOptions, SheetView } from "../contract.ts";
import { SHEET_LIMITS } from "../limits.ts";
import { headingKey } from "../reading/header.ts";
import { Scroller } from "./scroller.tsx";
import classes from "./sheets.module.css";

/** Shows a sheet's first rows, and asks which column is which. */
export function ColumnPicker({
  sheet,
  onPick,
}: {
  sheet: SheetView;
  onPick(options: SheetOptions): void;
}): ReactNode {
  const { fields, columns, firstRows } = sheet;
  const [picks, setPicks] = useState(columns.map(({ field }) => field ?? ""));
  const [headerRow, setHeaderRow] = useState(sheet.headerRow);
  const missing = fields.filter(({ key, isRequired }) => isRequired && !picks.includes(key));
  const choices = [
    { value: "", label: t("Leave out") },
    ...fields.map(({ key, label }) => ({ value: key, label: t(label) })),
  ];

  const pick = (column: number, key: string): void =>
    setPicks(picks.map((was, at) => (at === column ? key : was === key ? "" : was)));
  /** By its name where that is sure, so that a pick outlasts a column being added to the file. */
  function columnFor(key: string): string | number | null {
    const at = picks.indexOf(key);
    const heading = columns[at]?.heading ?? "";
    const isSure =
      headerRow === sheet.headerRow &&
      heading.length < SHEET_LIMITS.shownCharacters &&
      !(sheet.encodings && /\P{ASCII}/u.test(heading)) &&
      headingKey(heading) !== "" &&
      columns.filter((other) => headingKey(other.heading) === headingKey(heading)).length === 1;
    return isSure ? heading : at + 1 || null;
  }
  const mutate = (): void =>
    onPick({
      headerRow,
      columns: Object.fromEntries(fields.map(({ key }) => [key, columnFor(key)])),
    });

  return (
    <Stack>
      <Scroller label={t("The first rows")}>
        <Table className={classes.grid} withColumnBorders>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t("Row")}</Table.Th>
              {columns.map(({ letter }, at) => (
                <Table.Th key={letter}>
                  <NativeSelect
                    size="sm"
                    label={t("Column {letter}", { letter })}
                    data={choices}
                    value={picks[at]}
                    onChange={({ target }) => pick(at, target.value)}
                  />
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {firstRows.map(({ number, cells }) => (
              <Table.Tr key={number} data-header={number === headerRow}>
                <Table.Th scope="row">{number}</Table.Th>
                {columns.map(({ letter }, at) => (
                  <Table.Td
                    key={letter}
                    data-unused={number !== headerRow && (number < headerRow || !picks[at])}
                  >
                    {cells[at]}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Scroller>
      <Group justify="space-between" align="start">
        <NativeSelect
          aria-label={t("The row with the columns' names")}
          data={[
            { value: "0", label: t("The columns have no names") },
            ...firstRows.map(({ number }) => ({
              value: String(number),
              label: t("The names are in row {number}", { number }),
            })),
          ]}
          value={headerRow}
          onChange={({ target }) => setHeaderRow(Number(target.value))}
        />
        <ActionButton
          size="md"
          action={{ mutate, isPending: false, error: null }}
          whyNot={
            missing.length > 0
              ? t("Still to find: {columns}", { columns: missing.map(({ label }) => t(label)).join(", ") })
              : !picks.some(Boolean) && t("Choose at least one column.")
          }
        >
          {t("Preview with these columns")}
        </ActionButton>
      </Group>
    </Stack>
  );
}
