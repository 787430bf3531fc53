import { Button, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call, useBoards, useSignInLinks, useUser } from "#platform/public/client.ts";
import {
  BoardTable,
  formatMoment,
  formatSeconds,
  Halves,
  Loaded,
  Page,
  Panel,
  Problem,
  plural,
} from "#platform/public/ui.ts";
import type { GameSummary, GameView } from "../contract.ts";
import { useDeal } from "./queries.ts";

function resultOf({ status, score, seconds }: GameSummary): string {
  return status === "won"
    ? `You won it with ${plural(score, "point")} in ${formatSeconds(seconds)}.`
    : "You gave it up.";
}

function Attempt({ game }: { game: GameSummary | null }): ReactNode {
  const isMember = useUser()?.guest === false;
  const { signup } = useSignInLinks();
  const deal = useDeal();
  if (!isMember)
    return (
      <Button component={Link} to={signup} variant="default">
        Sign up to play it
      </Button>
    );
  if (game?.status === "playing")
    return (
      <Button component={Link} to={`/solitaire/${game.id}`}>
        Continue the daily deal
      </Button>
    );
  return (
    <>
      {game && <Text fw={800}>{resultOf(game)} Its replay opens tomorrow.</Text>}
      <Button
        variant={game ? "default" : "filled"}
        loading={deal.isPending}
        onClick={() => deal.mutate({ draw: 3, deal: "daily" })}
      >
        {game ? "Try again, unranked" : "Play the daily deal"}
      </Button>
      <Problem error={deal.error} />
    </>
  );
}

export function DailyDeal(): ReactNode {
  const daily = useQuery({
    queryKey: ["solitaire", "daily"],
    queryFn: () => call(api.GET("/v1/daily")),
    gcTime: 0,
  });
  const board = useBoards().data?.find(({ id }) => id === "solitaire-daily");
  return (
    <Halves>
      <Panel title="The daily deal">
        <Loaded query={daily}>
          {({ game, endsAt }) => (
            <Stack align="start">
              <Text>
                One draw-3 deal for everyone, and it can be won. Only your first attempt is ranked, and there
                are no hints. The next comes at {formatMoment(endsAt)}.
              </Text>
              <Attempt game={game} />
            </Stack>
          )}
        </Loaded>
      </Panel>
      <Panel title="Today's leaders">{board && <BoardTable board={board} period="day" />}</Panel>
    </Halves>
  );
}

/** In place of the replay of a daily deal, while its day lasts. */
export function SecretGame({ game }: { game: GameView }): ReactNode {
  return (
    <Page title={game.status === "won" ? "You won the daily deal" : "You gave up the daily deal"}>
      <DailyDeal />
      <Button component={Link} to="/solitaire" variant="default" mr="auto">
        Back to Solitaire
      </Button>
    </Page>
  );
}
