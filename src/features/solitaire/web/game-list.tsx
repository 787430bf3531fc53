import { Button, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDate, formatSeconds, Panel, plural } from "#platform/public/ui.ts";
import type { GameSummary } from "../contract.ts";
import { useGamesInProgress } from "./home.tsx";
import { gameName } from "./names.ts";

function statusOf({ status, version, contestId }: GameSummary): string {
  if (status !== "given-up") return status === "won" ? "Won" : "In progress";
  if (version === 1) return "Not played";
  // An attempt counts as it stands, whether it was handed in or the clock ended it.
  return contestId ? "Ended" : "Given up";
}

export function GameList({ games }: { games: GameSummary[] }): ReactNode {
  return (
    <Stack gap="sm">
      {games.map((game) => {
        const { id, contestId, secretUntil, status, score, moves, playedSeconds, dateCreated } = game;
        const isOver = status !== "playing";
        const facts = [
          plural(score, "point"),
          plural(moves, "move"),
          isOver && formatSeconds(playedSeconds),
          formatDate(dateCreated),
        ];
        return (
          <Group key={id} justify="space-between" wrap="nowrap">
            <div>
              <Text fw={800}>
                {contestId ? "Event" : gameName(game)} · {statusOf(game)}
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
                ? "Continue"
                : secretUntil || contestId
                  ? "Result"
                  : status === "won"
                    ? "Replay"
                    : "Review"}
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
    <Panel title="Your Solitaire is waiting">
      <GameList games={games} />
    </Panel>
  );
}
