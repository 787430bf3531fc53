import { Divider, SimpleGrid, Stack, Title } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import {
  Empty,
  Figures,
  formatSeconds,
  Loaded,
  Pager,
  Panel,
  t,
  usePageInAddress,
} from "#platform/public/ui.ts";
import { NO_GAMES, type PlayRecord } from "../rules/record.ts";
import { MODES } from "../rules/variant.ts";
import { isDecidedByTime, VARIANT_IDS, VARIANTS, type VariantId } from "../rules/variants.ts";
import { GameList } from "./game-list.tsx";

function Mode({
  title,
  variant,
  record,
}: {
  title: string;
  variant: VariantId;
  record: PlayRecord;
}): ReactNode {
  const { played, won, streak, bestStreak, bestScore, playedSeconds } = record;
  const bestSeconds = record.bestPlayedSeconds ?? record.bestSeconds;
  const figures = {
    [t("Won")]: t("{won} of {played}", { won, played }),
    [t("Streak")]: streak,
    [t("Best streak")]: bestStreak,
    ...(!isDecidedByTime(variant) && { [t("Best score")]: bestScore ?? "–" }),
    [t("Best time")]: bestSeconds === null ? "–" : formatSeconds(bestSeconds),
    [t("Played")]: formatSeconds(playedSeconds),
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

/** Of all the variants, it shows those that have been played, and Klondike. */
export function Records({ variant }: { variant: VariantId | "all" }): ReactNode {
  const stats = useQuery({
    queryKey: ["solitaire", "stats", variant],
    queryFn: () => call(api.GET("/v1/stats", { params: { query: { variant } } })),
  });
  return (
    <Loaded query={stats}>
      {(records) => (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
          {VARIANT_IDS.flatMap((id) =>
            MODES.map((mode) => {
              const [title, record = NO_GAMES] = [VARIANTS[id].modes[mode], records[mode]];
              const isShown = variant === "all" ? id === "klondike" || record.played > 0 : id === variant;
              return title && isShown && <Mode key={mode} title={t(title)} variant={id} record={record} />;
            }),
          )}
        </SimpleGrid>
      )}
    </Loaded>
  );
}

export default function ProfileSection(): ReactNode {
  const [page, setPage] = usePageInAddress("solitaire");
  const games = useQuery({
    queryKey: ["solitaire", "games", page],
    queryFn: () => call(api.GET("/v1/games", { params: { query: { variant: "all", page, size: 5 } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel title={t("Solitaire")}>
      <Loaded query={games}>
        {(list) =>
          list.total === 0 ? (
            <Empty action={t("Deal a game")} to="/solitaire">
              {t("Your games and records will be here.")}
            </Empty>
          ) : (
            <>
              <Records variant="all" />
              <Divider />
              <GameList games={list.items} />
              <Pager list={list} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
