import { Button, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, useState } from "react";
import { Link, useLocation, useParams } from "react-router";
import { Recording } from "#kernel/recording.ts";
import { api, call } from "#platform/public/client.ts";
import { Found, formatDate, formatNumber, Loading, Page, Problem, t } from "#platform/public/ui.ts";
import { usePlayerName } from "#play/public/client.ts";
import { ContestStrip, Replay } from "#play/public/ui.ts";
import type { AnyReplay, Replay as ClassicReplay } from "../contract.ts";
import { classicSimulation, knowsRules } from "../rules/classic/replay.ts";
import { TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { Attempt } from "./attempt.tsx";
import classes from "./chase.module.css";
import { difficultyWord } from "./difficulties.ts";
import { describe } from "./stage/panel.ts";
import { Stage } from "./stage/stage.ts";
import { useLoading } from "./use-loading.ts";

const SurvivalGamePage = lazy(() => import("./survival/game-page.tsx"));

function ClassicPlayer({ game }: { game: ClassicReplay }): ReactNode {
  const [recording] = useState(() => new Recording(classicSimulation(game), game));
  return (
    <Replay
      playback={recording}
      ticksPerSecond={TICKS_PER_SECOND}
      label={t("The arena")}
      className={classes.replay}
      open={(canvas) => new Stage(canvas, recording)}
    >
      {() => <VisuallyHidden role="status">{describe(recording.state)}</VisuallyHidden>}
    </Replay>
  );
}

export default function ReplayPage(): ReactNode {
  const { id = "" } = useParams();
  const isLoaded = useLoading() === 1;
  const query = useQuery({
    queryKey: ["chase-replay", id, useLocation().key],
    queryFn: () => call(api.GET("/chase/games/{id}", { params: { path: { id } } })) as Promise<AnyReplay>,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    // An attempt in a contest is a replay the next time.
    gcTime: 0,
  });
  const ended = query.data?.startedMsAgo === undefined ? query.data : undefined;
  const name = usePlayerName(ended?.contestId, ended?.player) ?? t("Someone");
  return (
    <Found query={query} action={t("Play Monster Chase")} to="/chase">
      {(game) =>
        game.mode === "survival" ? (
          <SurvivalGamePage key={id} game={game} name={name} />
        ) : game.contestId && game.startedMsAgo !== undefined && knowsRules(game) ? (
          <Attempt key={id} replay={game} contestId={game.contestId} />
        ) : (
          <Page
            title={t("{name} scored {score}", { name, score: formatNumber(game.score) })}
            lead={t("Monster Chase on {difficulty}, to level {level}, {date}", {
              difficulty: difficultyWord(game.difficulty),
              level: game.level,
              date: formatDate(game.date),
            })}
            width={1000}
            aside={
              <Button component={Link} to="/chase">
                {t("Play Monster Chase")}
              </Button>
            }
          >
            {game.contestId && <ContestStrip id={game.contestId} isInset />}
            {!knowsRules(game) ? (
              <Problem error={new Error(t("The game has been updated. Reload this page to watch."))} />
            ) : isLoaded ? (
              <ClassicPlayer key={id} game={game} />
            ) : (
              <Loading />
            )}
          </Page>
        )
      }
    </Found>
  );
}
