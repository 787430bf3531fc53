import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link, useParams } from "react-router";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import {
  ActionButton,
  DeadEnd,
  Figures,
  Found,
  formatSeconds,
  Loaded,
  Page,
  Panel,
  useNow,
} from "#platform/public/ui.ts";
import { useContest, useIsLive, usePlayerName } from "#play/public/client.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { AttemptView, TrackView } from "../../driving/contract.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { TrackPicture } from "../road/track-picture.tsx";
import classes from "./driving.module.css";
import { LapResult, LastLap } from "./lap-result.tsx";
import { useLiveGhosts } from "./live.ts";
import { colourOf, paintOf } from "./paint.ts";
import { DriveScreen } from "./play/drive-screen.tsx";
import { AFTER_A_LAP, useAttempt, useTrack } from "./queries.ts";
import { formatLap } from "./times.ts";
import { unsentLaps } from "./unsent-laps.ts";
import { useDrives } from "./use-drives.ts";
import { useCourse, useOwnBest } from "./use-ghosts.ts";

interface AttemptProps {
  attempt: AttemptView;
  /** When its window closes, by the browser's clock. */
  endsAt: number;
  link: string;
}

function Window({ endsAt }: { endsAt: number }): ReactNode {
  const left = Math.ceil((endsAt - useNow(SECOND / 2)) / SECOND);
  return `Your attempt ends in ${formatSeconds(Math.max(0, left))}`;
}

function Driving({ attempt, endsAt, link, track }: AttemptProps & { track: TrackView }): ReactNode {
  const { id, contestId } = attempt;
  const course = useCourse(track);
  const { outcome, problem, reserve, send } = useDrives({ attempt: id });
  const best = useOwnBest(course, attempt.best);
  const pose = useRef<Pose>(undefined);
  const others = useLiveGhosts(contestId, () => pose.current);
  const finish = useAction({
    mutationFn: () => call(api.POST("/racer/attempts/{id}/finish", { params: { path: { id } } })),
    onSuccess: () => refresh(...AFTER_A_LAP),
  });
  const isLive = useIsLive(contestId);
  const [isTimeUp, setTimeUp] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setTimeUp(true), endsAt - Date.now());
    return () => clearTimeout(timer);
  }, [endsAt]);
  const isClosed = isTimeUp || attempt.over;
  // A room waits out the grace for every attempt that may still have a lap to send.
  const isDone = isLive && isClosed && !unsentLaps.all().some(({ order }) => order.attempt === id);
  const { mutate: endAttempt } = finish;
  useEffect(() => void (isDone && endAttempt()), [isDone, endAttempt]);
  if (problem && !isClosed)
    return (
      <DeadEnd title="No drive" action="See the standings" to={link}>
        {problem.message}
      </DeadEnd>
    );
  return (
    <DriveScreen
      title={track.name}
      lead={
        <>
          Drive as many laps as you like, and your best counts. <Window endsAt={endsAt} />.
        </>
      }
      back={{ label: "The standings", to: link }}
      strip={<ContestStrip id={contestId} onTimeUp={() => setTimeUp(true)} />}
      circuit={{
        course,
        figures: HOUSE_CAR,
        colour: paintOf(),
        rivals: best.rival ? [best.rival] : [],
        isClosed,
        meet(own) {
          pose.current = own;
          return others().map((car) => ({ pose: car.pose, label: car.name, colour: colourOf(car.userId) }));
        },
        onStart: reserve,
        onFinish(lap) {
          send(lap, best.timeMs);
          best.offer(lap);
        },
      }}
      note={
        <>
          <LastLap outcome={outcome} />
          {!isLive && !isClosed && (
            <div>
              <Window endsAt={endsAt} />
            </div>
          )}
        </>
      }
      result={
        outcome && (
          <LapResult outcome={outcome}>
            {({ improved }) => (
              <Text>{improved ? "This is now the lap that counts." : "Your best lap still counts."}</Text>
            )}
          </LapResult>
        )
      }
      extra={
        !isClosed &&
        !isLive &&
        outcome?.result && (
          <ActionButton action={finish} variant="default">
            End my attempt
          </ActionButton>
        )
      }
      closing={
        <>
          <h2>Your attempt is over</h2>
          <Text>{best.timeMs ? `Your best lap was ${formatLap(best.timeMs)}.` : "You finished no lap."}</Text>
        </>
      }
    />
  );
}

function Summary({
  attempt: { contestId, user, best, laps, over },
  link,
  track,
}: AttemptProps & { track: TrackView }): ReactNode {
  const name = usePlayerName(contestId, user) ?? "Someone";
  return (
    <Page
      title={`${name} at ${track.name}`}
      lead={over ? "This attempt is over." : "This attempt is under way."}
      width={720}
    >
      <ContestStrip id={contestId} isInset />
      <Panel>
        <div className={classes.picture}>
          <TrackPicture design={track.design} />
        </div>
        <Figures figures={{ "Best lap": best ? formatLap(best.timeMs) : "None", Laps: laps }} />
        <Group>
          <Button component={Link} to={link}>
            See the standings
          </Button>
          {best && over && (
            <Button component={Link} to={`/racer/drives/${best.driveId}`} variant="default">
              See the lap
            </Button>
          )}
        </Group>
      </Panel>
    </Page>
  );
}

function Attempt({ attempt, endsAt }: Omit<AttemptProps, "link">): ReactNode {
  const link = useContest(attempt.contestId).data?.link ?? "/events";
  const isOwn = useUser()?.id === attempt.user?.id;
  // A driver stays on the track to see the time run out.
  const [View] = useState(() => (isOwn && !attempt.over ? Driving : Summary));
  return (
    <Loaded query={useTrack(attempt.track)}>
      {(track) => <View attempt={attempt} endsAt={endsAt} link={link} track={track} />}
    </Loaded>
  );
}

export default function AttemptPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useAttempt(id);
  return (
    <Found query={query} action="See the events" to="/events">
      {(attempt) => <Attempt key={id} attempt={attempt} endsAt={query.dataUpdatedAt + attempt.leftMs} />}
    </Found>
  );
}
