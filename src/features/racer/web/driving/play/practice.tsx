import { Button } from "@mantine/core";
import { noop } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { must } from "#kernel/must.ts";
import { t } from "#platform/public/ui.ts";
import { useGame } from "#play/public/client.ts";
import { PracticeField } from "#play/public/ui.ts";
import { HOUSE_CAR } from "../../../rules/driving/car.ts";
import { buildCourse } from "../../../rules/driving/course.ts";
import { TRACKS } from "../../../rules/driving/tracks.ts";
import { HOUSE_LIVERY } from "../../road/race.ts";
import { Cockpit } from "./drive-screen.tsx";
import { DrivingGame } from "./game.ts";
import { HowTo } from "./how-to.tsx";
import classes from "./play.module.css";

function newGame(): DrivingGame {
  const course = buildCourse(must(TRACKS[0]).design);
  return new DrivingGame({
    course,
    figures: HOUSE_CAR,
    ...HOUSE_LIVERY,
    rivals: [],
    onStart: noop,
    onFinish: noop,
  });
}

/** Laps of the easiest track, which are sent nowhere. */
export default function Practice(): ReactNode {
  const [game] = useState(newGame);
  const { screen, canvas } = useGame(game);
  const { phase } = game.status;
  return (
    <PracticeField ref={screen} tabIndex={-1} className={classes.screen} data-phase={phase}>
      <div className={classes.road}>
        <Cockpit game={game} canvas={canvas} />
        {phase === "ready" && (
          <section className={classes.card} data-low aria-label={t("Before the start")}>
            <HowTo />
            <strong>{t("Hold the gas to start")}</strong>
          </section>
        )}
        {(phase === "paused" || phase === "over") && (
          <section className={classes.card} aria-label={t("Between laps")}>
            <Button onClick={() => game.restart()}>{t("Drive again")}</Button>
          </section>
        )}
      </div>
    </PracticeField>
  );
}
