import { Stack, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { plural } from "#platform/public/ui.ts";
import type { SheetProblem } from "../contract.ts";
import { Scroller } from "./scroller.tsx";

const MOST_SHOWN = 200;

export function SheetProblems({ problems }: { problems: readonly SheetProblem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Stack gap="xs">
      <Text fw={700}>
        Left out: {plural(new Set(problems.map(({ row }) => row)).size, "row")}. Correct the file and choose
        it again, now or later.
      </Text>
      <Scroller label="Problems">
        <Table striped>
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={60}>Row</Table.Th>
              <Table.Th miw={96}>Column</Table.Th>
              <Table.Th>Problem</Table.Th>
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
        <Text c="dimmed">And {plural(problems.length - MOST_SHOWN, "more problem")}.</Text>
      )}
    </Stack>
  );
}
