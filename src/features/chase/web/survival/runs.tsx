import { Anchor, Box, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Empty, formatDate, formatSeconds, t } from "#platform/public/ui.ts";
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
          {t("{score, plural, one {# point} other {# points}}", { score: run.score })}
        </Anchor>
        <Text size="sm" c="dimmed">
          {t("{cast}. {outcome} at {time}, {date}", {
            cast: castOf(run),
            outcome: t(OUTCOMES[run.ending]),
            time: formatSeconds(run.duration),
            date: formatDate(run.date),
          })}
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
        <Empty action={t("Start a run")} to={PAGES.survival}>
          {t("Your latest and your best runs will be here.")}
        </Empty>
      }
    >
      {(run) => run.mode === "survival" && <Run key={run.id} run={run} />}
    </GameList>
  );
}
