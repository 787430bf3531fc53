import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Empty, formatDate, formatSeconds, t } from "#platform/public/ui.ts";
import type { GameResult } from "../contract.ts";
import Poster from "./art/pictures.tsx";
import classes from "./chase.module.css";
import { difficultyWord } from "./difficulties.ts";
import { DeleteGame, GameList } from "./game-list.tsx";
import { Outbox } from "./saving-note.tsx";
import { Runs } from "./survival/runs.tsx";

function GameCard({ game }: { game: GameResult }): ReactNode {
  const { id, score, duration, difficulty, image, date } = game;
  return (
    <li>
      <Anchor component={Link} to={`/chase/games/${id}`} underline="hover">
        {image ? <img src={image} alt={t("The end of the game")} loading="lazy" /> : <Poster />}
        {t("{score, plural, one {# point} other {# points}}", { score })}
      </Anchor>
      <Text size="sm" c="dimmed">
        {t("{time} on {difficulty}, {date}", {
          time: formatSeconds(duration),
          difficulty: difficultyWord(difficulty),
          date: formatDate(date),
        })}
      </Text>
      <DeleteGame game={game} />
    </li>
  );
}

export default function ProfileSection(): ReactNode {
  return (
    <>
      <Runs title={t("Survival runs")} />
      <GameList
        title={t("Monster Chase")}
        mode="classic"
        className={classes.games}
        note={<Outbox />}
        empty={
          <Empty action={t("Start a chase")} to="/chase">
            {t("Your latest and your best games will be here.")}
          </Empty>
        }
      >
        {(game) => game.mode === "classic" && <GameCard key={game.id} game={game} />}
      </GameList>
    </>
  );
}
