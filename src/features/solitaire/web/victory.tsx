import { Anchor, Button, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link } from "react-router";
import { refresh, standingsQuery } from "#platform/public/client.ts";
import { Confetti, Figures, formatNumber, formatSeconds } from "#platform/public/ui.ts";
import type { GameView } from "../contract.ts";
import classes from "./game.module.css";

function Standing({ game }: { game: GameView }): ReactNode {
  const me = useQuery(
    standingsQuery(game.deal === "daily" ? "solitaire-daily" : `solitaire-draw${game.drawCount}`, "day"),
  ).data?.me;
  if (!me?.rank) return null;
  return (
    <Anchor component={Link} to="/leaderboards?period=day">
      {me.link.endsWith(game.id) ? "That puts you" : "Your best keeps you"} at number {formatNumber(me.rank)}{" "}
      today
    </Anchor>
  );
}

export function Victory({
  game,
  onDeal,
  onReplay,
}: {
  game: GameView;
  onDeal(): void;
  onReplay(): void;
}): ReactNode {
  useEffect(() => void refresh("challenges"), []);
  return (
    <>
      <Confetti />
      <div className={classes.victory}>
        <Title order={2} fz={40}>
          You won!
        </Title>
        <Figures
          figures={{ Score: formatNumber(game.score), Time: formatSeconds(game.seconds), Moves: game.moves }}
        />
        {game.ranked ? <Standing game={game} /> : <Text c="dimmed">This game was not ranked.</Text>}
        <Stack gap="xs">
          <Button size="md" onClick={onDeal} autoFocus>
            Deal a new game
          </Button>
          <Button variant="default" onClick={onReplay}>
            {game.secretUntil ? "Today's leaders" : "Watch the replay"}
          </Button>
        </Stack>
      </div>
    </>
  );
}
