import { Anchor, Box, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Empty, formatDate, formatNumber, formatSeconds } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { SurvivalResult } from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { DeleteGame, GameList } from "../game-list.tsx";
import { CharacterPicture } from "../horde/pictures.tsx";
import { Build } from "./build.tsx";
import classes from "./survival.module.css";
import { castOf, OUTCOMES } from "./words.ts";

function Run({ run }: { run: SurvivalResult }): ReactNode {
  return (
    <li>
      <CharacterPicture id={run.character} size={48} />
      <Box flex="1 1 180px">
        <Anchor component={Link} to={`/chase/games/${run.id}`}>
          {formatNumber(run.score)} points
        </Anchor>
        <Text size="sm" c="dimmed">
          {castOf(run)}. {OUTCOMES[run.ending]} at {formatSeconds(run.duration)}, {formatDate(run.date)}
        </Text>
      </Box>
      <Build of={run} />
      <DeleteGame game={run} />
    </li>
  );
}

/** The user's own finished runs. */
export function Runs({ title }: { title: string }): ReactNode {
  if (!useUser()) return null;
  return (
    <GameList
      title={title}
      mode="survival"
      className={classes.runs}
      empty={
        <Empty action="Start a run" to={PAGES.survival}>
          Your latest and your best runs will be here.
        </Empty>
      }
    >
      {(run) => run.mode === "survival" && <Run key={run.id} run={run} />}
    </GameList>
  );
}
