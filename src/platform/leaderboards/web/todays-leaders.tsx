import { Group, SimpleGrid, Text } from "@mantine/core";
import { useQueries } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { PlayerLink } from "../../accounts/web/player.tsx";
import { Panel, PanelLink } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import type { Board } from "../contract.ts";
import { ScoreLink } from "./board-table.tsx";
import { nameOf, standingsQuery, useBoards } from "./queries.ts";

function Leaders({ boards }: { boards: Board[] }): ReactNode {
  const query = useQueries({
    queries: boards.map(({ id }) => standingsQuery(id, "day")),
    combine: (all) => ({
      data: all.every(({ data }) => data) ? all.map(({ data }) => data?.top[0]) : undefined,
      error: all.find(({ error }) => error)?.error ?? null,
      refetch: () => all.map(({ refetch }) => refetch()),
    }),
  });
  return (
    <Loaded query={query}>
      {(leaders) =>
        leaders.some(Boolean) ? (
          <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing={32} verticalSpacing="md">
            {boards.map((board, at) => {
              const leader = leaders[at];
              return (
                leader && (
                  <div key={board.id}>
                    <Text size="sm" c="dimmed" fw={700}>
                      {nameOf(board)}
                    </Text>
                    <Group justify="space-between" wrap="nowrap">
                      <PlayerLink user={leader.user} />
                      <ScoreLink entry={leader} />
                    </Group>
                  </div>
                )
              );
            })}
          </SimpleGrid>
        ) : (
          <Empty action="Take on a challenge" to="/challenges">
            Nobody has scored today. Every first place is there for the taking.
          </Empty>
        )
      }
    </Loaded>
  );
}

export default function TodaysLeaders(): ReactNode {
  return (
    <Panel title="Today's leaders" aside={<PanelLink to="/leaderboards">All boards</PanelLink>} isWide>
      <Loaded query={useBoards()}>{(boards) => <Leaders boards={boards} />}</Loaded>
    </Panel>
  );
}
