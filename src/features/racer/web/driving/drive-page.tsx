import { Button, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "react-router";
import { msg } from "#kernel/messages.ts";

import { DeadEnd, Found, formatList, Loading, t } from "#platform/public/ui.ts";
import type { DriveResult, TrackView } from "../../driving/contract.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import { medalFor } from "../../rules/driving/medals.ts";
import { playCue } from "../road/drive-sound.ts";
import { liveryOf } from "../road/race.ts";
import { drivePath, GHOSTS, trackPath } from "./addresses.ts";
import { GhostSelect, useChoices } from "./choices.tsx";
import { ChallengeLink, LapResult, LastLap } from "./lap-result.tsx";
import { DriveScreen } from "./play/drive-screen.tsx";
import { useTrack, useTracks } from "./queries.ts";
import { RemovedTrack } from "./removed-track.tsx";
import { formatLap, formatMilliseconds, MEDAL_NAMES, nextMedal } from "./times.ts";
import { useDrives } from "./use-drives.ts";
import { useChosenGhosts, useCourse, useOwnBest } from "./use-ghosts.ts";

function Standing({
  result: { place, opened },
  tracks,
}: {
  result: DriveResult;
  tracks: TrackView[];
}): ReactNode {
  const names = tracks.filter(({ id }) => opened.includes(id)).map(({ name }) => name);
  return (
    <Text>
      {place === 1 && t("You hold the record.")}
      {place !== null &&
        place > 1 &&
        t("You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} on the board.", {
          place,
        })}{" "}
      {names.length > 0 && <b>{t("Now open: {tracks}.", { tracks: formatList(names) })}</b>}
    </Text>
  );
}

function NextMedal({ track: { medals }, bestMs }: { track: TrackView; bestMs: number }): ReactNode {
  const next = nextMedal(medals, bestMs);
  return (
    next && (
      <Text>
        {t("{medal} is {time}: {gap} s to find.", {
          medal: t(MEDAL_NAMES[next]),
          time: formatLap(medals[next]),
          gap: formatMilliseconds(bestMs - medals[next]),
        })}
      </Text>
    )
  );
}

function Trial({ track }: { track: TrackView }): ReactNode {
  const { car, ghost, carClass } = useChoices();
  const course = useCourse(track);
  const drives = useDrives({ track: track.id, car });
  const best = useOwnBest(course, track.best[carClass]);
  const { rivals, error } = useChosenGhosts(track, carClass, ghost ?? "medal", best);
  const tracks = useTracks().data?.items ?? [];
  const next =
    track.kind !== "user" &&
    tracks.slice(tracks.findIndex(({ id }) => id === track.id) + 1).find(({ locked }) => !locked);
  const { outcome, problem } = drives;
  const back = { label: t("The board"), to: trackPath(track.id, car) };
  if (problem)
    return (
      <DeadEnd title={t("No drive")} action={t("Back to the track")} to={trackPath(track.id)}>
        {problem.message}
      </DeadEnd>
    );
  if (car && !drives.car) return <Loading />;

  return (
    <DriveScreen
      title={track.name}
      lead={t(
        [track.lesson, error ? msg("There is no ghost: {reason}", { reason: error.message }) : []].flat(),
      )}
      back={back}
      circuit={{
        course,
        figures: drives.car ?? HOUSE_CAR,
        ...liveryOf(drives.car),
        rivals,
        onStart: drives.reserve,
        onFinish(lap) {
          const wanted = nextMedal(track.medals, best.timeMs);
          if (wanted && lap.timeMs <= track.medals[wanted]) playCue("medal");
          drives.send(lap, best.timeMs);
          best.offer(lap);
        },
      }}
      settings={<GhostSelect />}
      note={<LastLap outcome={outcome} />}
      result={
        outcome && (
          <>
            <LapResult outcome={outcome} medal={medalFor(track.medals, outcome.lap.timeMs)}>
              {(result) => <Standing result={result} tracks={tracks} />}
            </LapResult>
            <NextMedal track={track} bestMs={best.timeMs ?? outcome.lap.timeMs} />
          </>
        )
      }
      onward={
        next && (
          <Button
            component={Link}
            to={drivePath(next.id, { car, ghost: ghost && ghost in GHOSTS ? ghost : undefined })}
            variant="default"
          >
            {t("Next track")}
          </Button>
        )
      }
      extra={outcome?.result?.ranked && <ChallengeLink driveId={outcome.result.driveId} />}
    />
  );
}

export default function DrivePage(): ReactNode {
  const { id = "" } = useParams();
  const { car, ghost = "medal" } = useChoices();
  // A friend's challenge opens a track for the visit, even after another ghost is chosen.
  const [invitedTo] = useState(ghost in GHOSTS ? undefined : id);
  return (
    <Found query={useTrack(id)} action={t("See all tracks")} to="/tracks">
      {(track) =>
        track.removed ? (
          <RemovedTrack />
        ) : track.locked && invitedTo !== id ? (
          <DeadEnd
            title={t("{track} is locked", { track: track.name })}
            action={t("See all tracks")}
            to="/tracks"
          >
            {t("It opens when you have {count, plural, one {# medal} other {# medals}}.", {
              count: track.needs,
            })}
          </DeadEnd>
        ) : (
          <Trial key={`${track.id} ${car}`} track={track} />
        )
      }
    </Found>
  );
}
