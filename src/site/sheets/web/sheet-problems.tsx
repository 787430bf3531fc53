import { Stack, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import type { SheetProblem } from "../contract.ts";
import { Scroller } from "./scroller.tsx";

const MOST_SHOWN = 200;

export function SheetProblems({ problems }: { problems: readonly SheetProblem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Stack gap="xs">
      <Text fw={700}>
        {t(
          "Left out: {count, plural, one {# row} other {# rows}}. Correct the file and choose it again, now or later.",
          { count: new Set(problems.map(({ row }) => row)).size },
        )}
      </Text>
      <Scroller label={t("Problems")}>
        <Table striped>
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={60}>{t("Row")}</Table.Th>
              <Table.Th miw={96}>{t("Column")}</Table.Th>
              <Table.Th>{t("Problem")}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {problems.slice(0, MOST_SHOWN).map(({ row, column, message }) => (
              <Table.Tr key={`${row} ${column} ${message}`}>
                <Table.Th scope="row">{row}</Table.Th>
                <Table.Td>{column}</Table.Td>
                <Table.Td>{message}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Scroller>
      {problems.length > MOST_SHOWN && (
        <Text c="dimmed">
          {t("And {count, plural, one {# more problem} other {# more problems}}.", {
            count: problems.length - MOST_SHOWN,
          })}
        </Text>
      )}
    </Stack>
  );
}
