import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, Navigate } from "react-router";
import { DeadEnd, formatDate, formatNumber, Page, Panel, Problem, t } from "#platform/public/ui.ts";
import { ContestStrip, Replay } from "#play/public/ui.ts";
import type { SurvivalReplay } from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { SECOND } from "../../rules/survival/tuning.ts";
import { AttemptGate } from "../attempt-gate.tsx";
import { useUnsentGames } from "../saving.ts";
import { Sending } from "../saving-note.tsx";
import { addressOf, survivalRuns } from "../unsent-runs.ts";
import { Hud } from "./hud.tsx";
import { RunScreen } from "./play/run-screen.tsx";
import { Report, RunFigures } from "./report/report.tsx";
import { knowsSurvival, toSurvivalRun, wasSent } from "./requests.ts";
import { recordingOf, SurvivalView } from "./view.ts";
import { castOf, OUTCOMES } from "./words.ts";

interface GameProps {
  game: SurvivalReplay;
}

function Attempt({ game, contestId }: GameProps & { contestId: string }): ReactNode {
  const { startedMsAgo = 0 } = game;
  const [run] = useState(
    () => survivalRuns.adopt(game.id) ?? toSurvivalRun(game, Date.now() - startedMsAgo, contestId),
  );
  if (run.inputs.length > 0) return <RunScreen run={run} />;
  return (
    <AttemptGate
      id={game.id}
      contestId={contestId}
      lateMs={startedMsAgo}
      wasSent={wasSent(game.id)}
      advice={t(
        "Move with the arrows, WASD or a thumb, and dash with Space or a tap. Catch the golden monster to level up. There is no pause.",
      )}
    >
      {() => <RunScreen run={run} />}
    </AttemptGate>
  );
}

function SurvivalPlayer({ game }: GameProps): ReactNode {
  const [recording] = useState(() => recordingOf(game));
  return (
    <Replay
      playback={recording}
      ticksPerSecond={SECOND}
      label={t("The arena")}
      open={(canvas) => new SurvivalView(canvas, recording)}
    >
      {(view) => <Hud recording={recording} view={view} />}
    </Replay>
  );
}

function PlaySurvival(): ReactNode {
  return (
    <Button component={Link} to={PAGES.survival}>
      {t("Play survival")}
    </Button>
  );
}

/** The player's own run, of which the server has only the beginning. */
function Unfinished({ game }: GameProps): ReactNode {
  const [isOver] = useState(useUnsentGames().includes(game.id) || wasSent(game.id));
  const [kept] = useState(() => survivalRuns.adopt(game.id));
  if (kept) return <Navigate to={addressOf(game)} replace />;
  if (isOver)
    return (
      <Page title={t("Your run is over")} width={560} aside={<PlaySurvival />}>
        <Sending id={game.id} />
      </Page>
    );
  return (
    <DeadEnd title={t("This run is not here")} action={t("Play survival")} to={PAGES.survival}>
      {t("A run in progress is kept by the browser in which it began. Go on with it there.")}
    </DeadEnd>
  );
}

export default function SurvivalGamePage({ game, name }: GameProps & { name: string }): ReactNode {
  const { contestId, score, ending, date } = game;
  if (game.startedMsAgo !== undefined && knowsSurvival(game))
    return contestId ? <Attempt game={game} contestId={contestId} /> : <Unfinished game={game} />;
  return (
    <Page
      title={t("{name} scored {score}", { name, score: formatNumber(score) })}
      lead={t("Monster Chase: Survival. {cast}. {outcome}, {date}", {
        cast: castOf(game),
        outcome: t(OUTCOMES[ending]),
        date: formatDate(date),
      })}
      width={1000}
      aside={<PlaySurvival />}
    >
      {contestId && <ContestStrip id={contestId} isInset />}
      {knowsSurvival(game) ? (
        <SurvivalPlayer game={game} />
      ) : (
        <Problem error={new Error(t("The game has been updated. Reload this page to watch."))} />
      )}
      <Panel title={t("The run")}>
        <RunFigures summary={game} />
        <Report summary={game} />
      </Panel>
    </Page>
  );
}
