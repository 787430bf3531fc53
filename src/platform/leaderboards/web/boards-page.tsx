import { SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { Page, Panel } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { BoardTable } from "./board-table.tsx";
import { PeriodSwitch, usePeriod } from "./period.tsx";
import { nameOf, useBoards } from "./queries.ts";

export default function BoardsPage(): ReactNode {
  const period = usePeriod();
  return (
    <Page
      title="Leaderboards"
      lead="Each player's best. Open a score to see how it was made."
      aside={<PeriodSwitch />}
    >
      <Loaded query={useBoards()}>
        {(boards) => (
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
            {boards.map((board) => (
              <Panel key={board.id} title={nameOf(board)}>
                <BoardTable board={board} period={period} />
              </Panel>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}
