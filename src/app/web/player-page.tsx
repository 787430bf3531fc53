import { Group, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense } from "react";
import { resolvePath, useParams } from "react-router";
import { ApiError, api, call } from "#platform/client/api.ts";
import { t } from "#platform/languages/current.ts";
import { DeadEnd } from "#platform/ui/dead-end.tsx";
import { Cards, Column } from "#platform/ui/page.tsx";
import { Empty, Loaded } from "#platform/ui/states.tsx";
import type { Places } from "#play/leaderboards/contract.ts";
import { ScoreLink } from "#play/leaderboards/web/board-table.tsx";
import { Unspoiled } from "#play/leaderboards/web/unspoiled.tsx";
import { Place } from "#play/rankings/web/ranking-table.tsx";
import { mayActAs } from "#site/accounts/web/member.tsx";
import { PlayerHeading } from "#site/accounts/web/player.tsx";
import { useUser } from "#site/accounts/web/session.ts";
import { parts } from "./parts.ts";
import { CardArt, Sections } from "./sections.tsx";

/** A card for each game whose boards the player is on. */
function GameCards({ places }: Places): ReactNode {
  return parts.map(({ routes, Art }) => {
    const own = places.filter(({ board }) => resolvePath(board.play).pathname in routes);
    const game = own[0]?.board.game;
    return (
      game && (
        <li key={game}>
          {Art && <CardArt Art={Art} />}
          <Stack p="md" gap="xs">
            <Title order={2} size="h3">
              {t(game)}
            </Title>
            <Group justify="space-between" c="dimmed" fz="sm" aria-hidden="true">
              <span>{t("Rank")}</span>
              <span>{t("Result")}</span>
            </Group>
            {own.map(({ board, entry }) => (
              <Group key={board.id} wrap="nowrap" gap="xs">
                <Place place={entry.place} />
                <Text fw={700} flex={1}>
                  {t(board.title)}
                </Text>
                <ScoreLink board={board} entry={entry} />
              </Group>
            ))}
          </Stack>
        </li>
      )
    );
  });
}

const Tidying = lazy(() => import("#site/admin/web/tidying.tsx"));

export default function PlayerPage(): ReactNode {
  const { username = "" } = useParams();
  const params = { path: { username } };
  const isStaff = mayActAs(useUser(), "moderator");
  const player = useQuery({
    queryKey: ["player", username],
    queryFn: async () => ({
      user: await call(api.GET("/v1/user/{username}", { params })),
      ...(await call(api.GET("/api/players/{username}/places", { params }))),
    }),
  });
  if (player.error instanceof ApiError && player.error.status === 404) {
    return <DeadEnd title={t("No such player")}>{t("They may have changed their name, or left.")}</DeadEnd>;
  }
  return (
    <Column title={username} width={900}>
      <Loaded query={player}>
        {({ user, places }) => (
          <>
            <PlayerHeading user={user}>
              <Suspense>{isStaff && <Tidying user={user} />}</Suspense>
            </PlayerHeading>
            <Sections kind="PlayerSection" />
            <Unspoiled places={places}>
              {(shown) =>
                shown.length === 0 ? (
                  <Empty action={t("See who is")} to="/leaderboards">
                    {t("{name} is not on a leaderboard yet.", { name: user.nickname ?? user.username })}
                  </Empty>
                ) : (
                  <Cards>
                    <GameCards places={shown} />
                  </Cards>
                )
              }
            </Unspoiled>
          </>
        )}
      </Loaded>
    </Column>
  );
}
