import { Group, SimpleGrid, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Empty, Loaded, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { PlayerLink } from "#site/public/ui.ts";
import type { Places } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { ScoreLink } from "./board-table.tsx";
import { nameOf } from "./queries.ts";
import { Unspoiled } from "./unspoiled.tsx";

function Leaders({ places, children }: Places & { children: ReactNode }): ReactNode {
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

export default function GroupSection({ group: { id: groupId } }: { group: { id: string } }): ReactNode {
  const leaders = useQuery({
    queryKey: ["groups", groupId, "leaders"],
    queryFn: () => call(api.GET("/api/leaders", { params: { query: { groupId } } })),
  });
  return (
    <Panel
      title={t("Best in the group")}
      aside={<PanelLink to={`${PAGES.boards}?groupId=${groupId}`}>{t("The group's boards")}</PanelLink>}
    >
      <Loaded query={leaders}>
        {(all) => (
          <Unspoiled {...all}>
            {(places) => (
              <Leaders places={places}>
                <Empty action={t("Go and play")} to="/">
                  {t("Nobody in this group is on a board yet.")}
                </Empty>
              </Leaders>
            )}
          </Unspoiled>
        )}
      </Loaded>
    </Panel>
  );
}
