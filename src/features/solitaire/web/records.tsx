import { SimpleGrid, Stack, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Figures, formatSeconds, Loaded } from "#platform/public/ui.ts";
import { NO_GAMES, type PlayRecord } from "../rules/record.ts";

function Mode({ title, record }: { title: string; record: PlayRecord }): ReactNode {
  const { played, won, streak, bestStreak, bestScore, bestSeconds } = record;
  const figures = {
    Won: `${won} of ${played}`,
    Streak: streak,
    "Best streak": bestStreak,
    "Best score": bestScore ?? "–",
    "Best time": bestSeconds === null ? "–" : formatSeconds(bestSeconds),
  };
  return (
    <Stack gap={6}>
      <Title order={3} size="h5">
        {title}
      </Title>
      <Figures figures={figures} />
    </Stack>
  );
}

export function Records(): ReactNode {
  const stats = useQuery({ queryKey: ["solitaire", "stats"], queryFn: () => call(api.GET("/v1/stats")) });
  return (
    <Loaded query={stats}>
      {({ draw1 = NO_GAMES, draw3 = NO_GAMES }) => (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
          <Mode title="Draw 1" record={draw1} />
          <Mode title="Draw 3" record={draw3} />
        </SimpleGrid>
      )}
    </Loaded>
  );
}
