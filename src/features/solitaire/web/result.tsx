import { Anchor, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Figures, formatNumber, formatSeconds } from "#platform/public/ui.ts";
import { standingsQuery } from "#play/public/client.ts";
import type { GameView } from "../contract.ts";
import { boardOf, isKnownDeal } from "./names.ts";

function Standing({ game }: { game: GameView }): ReactNode {
  const me = useQuery(standingsQuery(boardOf(game), "day")).data?.me;
  if (!me?.rank) return null;
  return (
    <Anchor component={Link} to="/leaderboards?period=day">
      {me.link.endsWith(game.id) ? "That puts you" : "Your best keeps you"} at number {formatNumber(me.rank)}{" "}
      today
    </Anchor>
  );
}

function whyUnranked(game: GameView): string {
  const { hinted, deal } = game;
  if (hinted) return "With hints, a win is not ranked and earns no challenge.";
  if (isKnownDeal(game)) return "On a known deal, a win is not ranked and earns no challenge.";
  return deal === "daily" ? "Only a first attempt without undo is ranked." : "This game was not ranked.";
}

/** The figures of a game that is over, and what a win counts for. */
export function Result({ game }: { game: GameView }): ReactNode {
  return (
    <>
      <Figures
        figures={{
          Score: formatNumber(game.score),
          Time: formatSeconds(game.playedSeconds),
          Moves: game.moves,
        }}
      />
      {game.status === "won" && game.ranked && game.seconds > game.playedSeconds + 1 && (
        <Text c="dimmed" size="sm">
          With its pauses it took {formatSeconds(game.seconds)}, which is what the boards count.
        </Text>
      )}
      {game.status === "won" &&
        (game.ranked ? <Standing game={game} /> : <Text c="dimmed">{whyUnranked(game)}</Text>)}
    </>
  );
}
