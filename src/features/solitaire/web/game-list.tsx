import { Button, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDate, formatSeconds, plural } from "#platform/public/ui.ts";
import type { GameSummary, Status } from "../contract.ts";
import { gameName } from "./names.ts";

const STATUS_WORDS: Record<Status, string> = { playing: "In progress", won: "Won", "given-up": "Given up" };

export function GameList({ games }: { games: GameSummary[] }): ReactNode {
  return (
    <Stack gap="sm">
      {games.map((game) => {
        const { id, contestId, secretUntil, status, score, moves, version, playedSeconds, dateCreated } =
          game;
        const isOver = status !== "playing";
        const isUntouched = status === "given-up" && version === 1;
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
                {contestId ? "Event" : gameName(game)} · {isUntouched ? "Not played" : STATUS_WORDS[status]}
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
