import { Group, SimpleGrid, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Empty, Loaded, Panel, PanelLink } from "#platform/public/ui.ts";
import { PlayerLink } from "#site/public/ui.ts";
import type { Places } from "../contract.ts";
import { ScoreLink } from "./board-table.tsx";
import { nameOf } from "./queries.ts";
import { Unspoiled } from "./unspoiled.tsx";

export function Leaders({ places, children }: Places & { children: ReactNode }): ReactNode {
  return places.length > 0 ? (
    <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing={32} verticalSpacing="md">
      {places.map(({ board, entry }) => (
        <div key={board.id}>
          <Text size="sm" c="dimmed" fw={700}>
            {nameOf(board)}
          </Text>
          <Group justify="space-between" wrap="nowrap">
            <PlayerLink user={entry.user} />
            <ScoreLink board={board} entry={entry} />
          </Group>
        </div>
      ))}
    </SimpleGrid>
  ) : (
    children
  );
}

export default function TodaysLeaders(): ReactNode {
  const leaders = useQuery({
    queryKey: ["standings", "leaders"],
    queryFn: () => call(api.GET("/api/leaders", { params: { query: { period: "day" } } })),
  });
  return (
    <Panel title="Today's leaders" aside={<PanelLink to="/leaderboards">All boards</PanelLink>} isWide>
      <Loaded query={leaders}>
        {(all) => (
          <Unspoiled {...all}>
            {(places) => (
              <Leaders places={places}>
                <Empty action="Take on a challenge" to="/challenges">
                  Nobody has scored today. Every first place is there for the taking.
                </Empty>
              </Leaders>
            )}
          </Unspoiled>
        )}
      </Loaded>
    </Panel>
  );
}
