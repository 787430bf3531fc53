import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Empty, formatDate, formatNumber, formatSeconds } from "#platform/public/ui.ts";
import type { GameResult } from "../contract.ts";
import Poster from "./art/pictures.tsx";
import classes from "./chase.module.css";
import { DeleteGame, GameList } from "./game-list.tsx";
import { Outbox } from "./saving-note.tsx";
import { Runs } from "./survival/runs.tsx";

function GameCard({ game }: { game: GameResult }): ReactNode {
  const { id, score, duration, difficulty, image, date } = game;
  return (
    <li>
      <Anchor component={Link} to={`/chase/games/${id}`} underline="hover">
        {image ? <img src={image} alt="The end of the game" loading="lazy" /> : <Poster />}
        {formatNumber(score)} points
      </Anchor>
      <Text size="sm" c="dimmed">
        {formatSeconds(duration)} on {difficulty}, {formatDate(date)}
      </Text>
      <DeleteGame game={game} />
    </li>
  );
}

export default function ProfileSection(): ReactNode {
  return (
    <>
      <Runs title="Survival runs" />
      <GameList
        title="Monster Chase"
        mode="classic"
        className={classes.games}
        note={<Outbox />}
        empty={
          <Empty action="Start a chase" to="/chase">
            Your latest and your best games will be here.
          </Empty>
        }
      >
        {(game) => game.mode === "classic" && <GameCard key={game.id} game={game} />}
      </GameList>
    </>
  );
}
