import { Button, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDate, formatSeconds, Panel, t } from "#platform/public/ui.ts";
import type { GameSummary } from "../contract.ts";
import { useGamesInProgress } from "./home.tsx";
import { gameName } from "./names.ts";

function statusOf({ status, version, contestId }: GameSummary): string {
  if (status !== "given-up") return status === "won" ? t("Won") : t("In progress");
  if (version === 1) return t("Not played");
  // An attempt counts as it stands, whether it was handed in or the clock ended it.
  return contestId ? t("Ended") : t("Given up");
}

export function GameList({ games }: { games: GameSummary[] }): ReactNode {
  return (
    <Stack gap="sm">
      {games.map((game) => {
        const { id, contestId, secretUntil, status, score, moves, playedSeconds, dateCreated } = game;
        const isOver = status !== "playing";
        const facts = [
          t("{score, plural, one {# point} other {# points}}", { score }),
          t("{moves, plural, one {# move} other {# moves}}", { moves }),
          isOver && formatSeconds(playedSeconds),
          formatDate(dateCreated),
        ];
        return (
          <Group key={id} justify="space-between" wrap="nowrap">
            <div>
              <Text fw={800}>
                {contestId ? t("Event or duel") : gameName(game)} · {statusOf(game)}
              </Text>
              <Text size="sm" c="dimmed">
                {facts.filter(Boolean).join(" · ")}
              </Text>
            </div>
            <Button
              component={Link}
              to={`/solitaire/${id}`}
              variant={isOver ? "default" : "filled"}
              flex="none"
            >
              {!isOver
                ? t("Continue")
                : secretUntil || contestId
                  ? t("Result")
                  : status === "won"
                    ? t("Replay")
                    : t("Review")}
            </Button>
          </Group>
        );
      })}
    </Stack>
  );
}

export function InProgress({ size }: { size: number }): ReactNode {
  const games = useGamesInProgress(size);
  if (!games?.length) return null;
  return (
    <Panel title={t("Your Solitaire is waiting")}>
      <GameList games={games} />
    </Panel>
  );
}
