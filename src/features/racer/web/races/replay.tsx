// A race that was driven or live, played again from its inputs. The camera follows the user's car, or else the winner's.
import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { must } from "#kernel/must.ts";
import { Recording } from "#kernel/recording.ts";
import { api, call } from "#platform/public/client.ts";
import { Loaded, t } from "#platform/public/ui.ts";
import { useLiveReplay } from "#play/public/client.ts";
import { type Playback, Replay, type ReplayView } from "#play/public/ui.ts";
import type { RaceView } from "../../contract.ts";
import { QUICK_RACE, stepOwn } from "../../rules/driven.ts";
import type { InputRun } from "../../rules/driving/inputs.ts";
import { TICK_RATE } from "../../rules/driving/tuning.ts";
import { LIVE_RACE } from "../../rules/racing/live.ts";
import { copyRace, lapOf, type RaceState } from "../../rules/racing/state.ts";
import { createDriveSound } from "../road/drive-sound.ts";
import { blendRace, createField } from "../road/race.ts";
import { createRoadView } from "../road/road-view.ts";
import { type Grid, useGrid } from "./entrants.ts";
import classes from "./races.module.css";

/** So that the replay does not end on the line. */
const RUN_OUT: InputRun = [2 * TICK_RATE, 0, 0];

interface ReplayProps {
  race: RaceView;
  grid: Grid;
}

function Played({
  race,
  grid,
  recording,
}: ReplayProps & { recording: Playback & { state: RaceState } }): ReactNode {
  const { course, entrants, own } = grid;
  const followed = own ?? must(race.ranking[0]).seat;

  function open(canvas: HTMLCanvasElement): ReplayView {
    const [road, sound] = [createRoadView(canvas, course), createDriveSound()];
    let [field, before, latest] = [createField(), copyRace(recording.state), copyRace(recording.state)];
    return {
      afterTick() {
        [before, latest] = [latest, copyRace(recording.state)];
      },
      draw({ milliseconds, blend, isHeard, reducesMotion }) {
        const { car, rivals } = field(blendRace(before, latest, blend), entrants, followed);
        const seconds = recording.tick < recording.length ? milliseconds / 1000 : 0;
        road.draw({ seconds, car: { ...car, label: undefined }, rivals, reducesMotion });
        if (isHeard) sound.update(car.motion, car.pedals);
        else sound.stop();
      },
      reset() {
        [field, before, latest] = [createField(), copyRace(recording.state), copyRace(recording.state)];
        road.reset();
      },
      close() {
        road.close();
        sound.stop();
      },
    };
  }
  function caption(): ReactNode {
    const car = must(recording.state.cars[followed]);
    return (
      <p className={classes.caption}>
        {t("{name}: {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, lap {lap} of {laps}", {
          name: entrants[followed]?.name,
          place: car.place,
          lap: lapOf(recording.state, car),
          laps: race.laps,
        })}
      </p>
    );
  }
  return (
    <Replay playback={recording} ticksPerSecond={TICK_RATE} label={t("A replay of the race")} open={open}>
      {caption}
    </Replay>
  );
}

function OfQuickRace({ race, grid }: ReplayProps): ReactNode {
  const query = useQuery({
    queryKey: ["race-replay", race.id],
    staleTime: "static",
    gcTime: 0,
    structuralSharing: false,
    async queryFn() {
      const { inputs } = await call(api.GET("/races/{id}/inputs", { params: { path: { id: race.id } } }));
      const runs = inputs.map(([ticks = 0, steer = 0, pedals = 0]): InputRun => [ticks, steer, pedals]);
      return new Recording({ ...QUICK_RACE, step: stepOwn }, { ...grid.setup, inputs: [...runs, RUN_OUT] });
    },
  });
  return (
    <Loaded query={query}>{(recording) => <Played race={race} grid={grid} recording={recording} />}</Loaded>
  );
}

function OfLiveRace({ race, grid }: ReplayProps): ReactNode {
  return (
    <Loaded query={useLiveReplay(LIVE_RACE, race.id)}>
      {({ recording }) => <Played race={race} grid={grid} recording={recording} />}
    </Loaded>
  );
}

export default function RaceReplay({ race }: { race: RaceView }): ReactNode {
  const grid = useGrid(race);
  if (race.start?.version !== QUICK_RACE.version)
    return <Text>{t("This game was played under other rules, so it cannot be shown.")}</Text>;
  return race.live ? <OfLiveRace race={race} grid={grid} /> : <OfQuickRace race={race} grid={grid} />;
}
