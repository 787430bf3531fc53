import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Navigate, useParams } from "react-router";
import { DeadEnd, Found, Loaded, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { onlyFor } from "#site/public/ui.ts";
import type { EntrantView, RaceView } from "../../contract.ts";
import type { TrackView } from "../../driving/contract.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import { raceQuery } from "../queries.ts";
import { HOUSE_LIVERY } from "../road/race.ts";
import { LapResult, LastLap } from "./lap-result.tsx";
import { DriveScreen } from "./play/drive-screen.tsx";
import { useTrack } from "./queries.ts";
import { formatLap, formatPace } from "./times.ts";
import { useDrives } from "./use-drives.ts";
import { useChosenGhosts, useCourse, useOwnBest } from "./use-ghosts.ts";

/** The race may start while its driver is out here. */
const POLL_MS = 4000;

function Qualifying({
  race,
  seat,
  track,
}: {
  race: RaceView;
  seat: EntrantView;
  track: TrackView;
}): ReactNode {
  const course = useCourse(track);
  const { outcome, problem, reserve, send } = useDrives({ race: race.id });
  const best = useOwnBest(course, seat.qualifying);
  const { rivals } = useChosenGhosts(track, "house", "medal", best);
  if (problem)
    return (
      <DeadEnd title={t("No drive")} action={t("Back to the race")} to={race.link}>
        {problem.message}
      </DeadEnd>
    );
  return (
    <DriveScreen
      title={t("Qualifying at {map}", { map: race.map.name })}
      lead={
        race.live
          ? t("Your best lap in the house car decides your place on the grid.")
          : t("Your best lap in the house car adds to your pace in the race: the full 2% for {time}.", {
              time: formatLap(track.medals.gold),
            })
      }
      back={{ label: t("Back to the race"), to: race.link }}
      circuit={{
        course,
        figures: HOUSE_CAR,
        ...HOUSE_LIVERY,
        rivals,
        onStart: reserve,
        onFinish(lap) {
          send(lap, best.timeMs);
          best.offer(lap);
        },
      }}
      note={<LastLap outcome={outcome} />}
      result={
        outcome && (
          <LapResult outcome={outcome}>
            {({ pace, improved }) => (
              <Text>
                {!race.live && t("This lap is worth {pace} of pace.", { pace: formatPace(pace ?? 0) })}{" "}
                {!improved && t("Your best still counts.")}
              </Text>
            )}
          </LapResult>
        )
      }
    />
  );
}

function OnMap({ race, seat }: { race: RaceView; seat: EntrantView }): ReactNode {
  return (
    <Loaded query={useTrack(`map-${race.map.id}`)}>
      {(track) => <Qualifying race={race} seat={seat} track={track} />}
    </Loaded>
  );
}

function QualifyingPage(): ReactNode {
  const { id = "" } = useParams();
  const userId = useUser()?.id;
  const query = useQuery({ ...raceQuery(id), refetchInterval: POLL_MS });
  return (
    <Found query={query} action={t("See all races")} to="/races/all">
      {(race) => {
        const seat = race.users.find((entrant) => entrant.userId === userId);
        return seat && race.status === "waiting" ? (
          <OnMap race={race} seat={seat} />
        ) : (
          <Navigate to={race.link} replace />
        );
      }}
    </Found>
  );
}

export default onlyFor("user", QualifyingPage);
