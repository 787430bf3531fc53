import { type ReactNode, useState } from "react";
import { must } from "#kernel/must.ts";
import { t } from "#platform/public/ui.ts";
import { useGame } from "#play/public/client.ts";
import { PracticeField } from "#play/public/ui.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import { TRACKS } from "../../rules/driving/tracks.ts";
import { GRAND_PRIX } from "../../rules/grand-prix/grand-prix.ts";
import { courseOf, newRace } from "../../rules/racing/state.ts";
import { stepRace } from "../../rules/racing/step.ts";
import classes from "../driving/play/play.module.css";
import { RaceGame } from "../driving/play/race-game.ts";
import { RaceCockpit } from "../driving/play/race-screen.tsx";
import { HOUSE_LIVERY, localFeed } from "../road/race.ts";

const LAPS = GRAND_PRIX.laps.most;

function newGame(): RaceGame {
  const cars = [{ figures: HOUSE_CAR, skill: 0 }];
  const setup = { design: must(TRACKS[0]).design, laps: LAPS, seed: 0, cars };
  const race = newRace(setup);
  return new RaceGame({
    course: courseOf(race),
    entrants: [{ ...HOUSE_LIVERY, name: t("You") }],
    own: 0,
    feed: localFeed(race, (controls) => stepRace(race, [controls]) ?? Object.assign(race, newRace(setup))),
    isLive: true,
    isAssistedByDefault: true,
  });
}

/** Laps of the easiest track, alone, which are sent nowhere. */
export default function Practice(): ReactNode {
  const [game] = useState(newGame);
  const { screen, canvas } = useGame(game);
  return (
    <PracticeField ref={screen} tabIndex={-1} className={classes.screen}>
      <div className={classes.road}>
        <RaceCockpit game={game} canvas={canvas} laps={LAPS} />
      </div>
    </PracticeField>
  );
}
