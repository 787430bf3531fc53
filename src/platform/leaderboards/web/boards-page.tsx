import { SegmentedControl, SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { Page, Panel } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import type { Period } from "../contract.ts";
import { BoardTable } from "./board-table.tsx";
import { useBoards } from "./queries.ts";

const PERIODS: { value: Period; label: string }[] = [
  { value: "all", label: "All time" },
  { value: "week", label: "This week" },
  { value: "day", label: "Today" },
];

export default function BoardsPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const period = PERIODS.find(({ value }) => value === search.get("period"))?.value ?? "all";
  const choose = (chosen: string): void => setSearch({ period: chosen }, { replace: true });
  return (
    <Page
      title="Leaderboards"
      lead="Each player's best. Open a score to see how it was made."
      aside={
        <SegmentedControl aria-label="Period" color="navy" data={PERIODS} value={period} onChange={choose} />
      }
    >
      <Loaded query={useBoards()}>
        {(boards) => (
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
            {boards.map((board) => (
              <Panel key={board.id} title={`${board.game}: ${board.title}`}>
                <BoardTable board={board} period={period} />
              </Panel>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}
