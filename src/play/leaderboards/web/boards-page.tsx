import { Group, NativeSelect, SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { Loaded, Page, Panel, PanelLink } from "#platform/public/ui.ts";
import { BoardTable } from "./board-table.tsx";
import { GroupSwitch, PeriodSwitch, useGroupId, usePeriod } from "./period.tsx";
import { nameOf, useBoards } from "./queries.ts";

export default function BoardsPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [period, groupId] = [usePeriod(), useGroupId()];
  const kept = { period, ...(groupId && { groupId }) };
  const query = useBoards();
  const games = [...new Set(query.data?.map(({ game }) => game))];
  const chosen = games.find((game) => game === search.get("game")) ?? "";
  return (
    <Page
      title="Leaderboards"
      lead="Each player's best. Open a score to see how it was made."
      aside={
        <Group gap="sm">
          <NativeSelect
            aria-label="Game"
            data={[{ value: "", label: "All games" }, ...games]}
            value={chosen}
            onChange={({ target }) => setSearch({ game: target.value, ...kept }, { replace: true })}
          />
          <GroupSwitch />
          <PeriodSwitch />
        </Group>
      }
    >
      <Loaded query={query}>
        {(boards) => (
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
            {boards
              .filter(({ game }) => !chosen || game === chosen)
              .sort((a, b) => games.indexOf(a.game) - games.indexOf(b.game))
              .map((board) => (
                <Panel
                  key={board.id}
                  title={nameOf(board)}
                  aside={
                    <PanelLink to={`/leaderboards/${board.id}?${new URLSearchParams(kept)}`}>
                      Whole board
                    </PanelLink>
                  }
                >
                  <BoardTable board={board} period={period} groupId={groupId} />
                </Panel>
              ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}
