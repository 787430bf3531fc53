import { Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Figures, formatNumber, t } from "#platform/public/ui.ts";
import type { ImportReport } from "../../import/contract.ts";

export function Counts({
  report: { created, updated, skipped, problems },
}: {
  report: ImportReport;
}): ReactNode {
  const bad = new Set(problems.map(({ row }) => row)).size;
  return (
    <Figures
      figures={{
        [t("New")]: formatNumber(created),
        [t("Overwritten")]: formatNumber(updated),
        [t("Unchanged")]: formatNumber(skipped - bad),
        [t("With problems")]: formatNumber(bad),
      }}
    />
  );
}

export function FirstRatings({ report: { created, updated, preview } }: { report: ImportReport }): ReactNode {
  if (!preview?.ratings.length) return null;
  const more = created + updated - preview.ratings.length;
  return (
    <>
      <Table aria-label={t("The first ratings")} striped>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={60}>{t("Row")}</Table.Th>
            <Table.Th>{t("Car")}</Table.Th>
            <Table.Th w={80} ta="right">
              {t("Before")}
            </Table.Th>
            <Table.Th w={70} ta="right">
              {t("Total")}
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {preview.ratings.map(({ row, name, totalScore, was }) => (
            <Table.Tr key={row}>
              <Table.Td>{row}</Table.Td>
              <Table.Th scope="row" style={{ overflowWrap: "anywhere" }}>
                {name}
              </Table.Th>
              <Table.Td ta="right">{was ?? t("new")}</Table.Td>
              <Table.Td ta="right" fw={800}>
                {totalScore}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {more > 0 && (
        <Text c="dimmed" mt={-8}>
          {t("And {more} more.", { more: formatNumber(more) })}
        </Text>
      )}
    </>
  );
}
