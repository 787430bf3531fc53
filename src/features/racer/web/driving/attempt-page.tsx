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
  t,
  useNow,
} from "#platform/public/ui.ts";
import { useContest, useIsLive, usePlayerName } from "#play/public/client.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { AttemptView, TrackView } from "../../driving/contract.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { HOUSE_LIVERY } from "../road/race.ts";
import { TrackPicture } from "../road/track-picture.tsx";
import classes from "./driving.module.css";
import { LapResult, LastLap } from "./lap-result.tsx";
import { useLiveGhosts } from "./live.ts";
import { colourOf } from "./paint.ts";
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

function Window({ endsAt, isLead }: { endsAt: number; isLead?: boolean }): ReactNode {
  const left = Math.ceil((endsAt - useNow(SECOND / 2)) / SECOND);
  const time = formatSeconds(Math.max(0, left));
  return isLead
    ? t("Drive as many laps as you like, and your best counts. Your attempt ends in {time}.", { time })
    : t("Your attempt ends in {time}", { time });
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
      <DeadEnd title={t("No drive")} action={t("See the standings")} to={link}>
        {problem.message}
      </DeadEnd>
    );
  return (
    <DriveScreen
      title={track.name}
      lead={<Window endsAt={endsAt} isLead />}
      back={{ label: t("The standings"), to: link }}
      strip={<ContestStrip id={contestId} onTimeUp={() => setTimeUp(true)} />}
      circuit={{
        course,
        figures: HOUSE_CAR,
        ...HOUSE_LIVERY,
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
              <Text>
                {improved ? t("This is now the lap that counts.") : t("Your best lap still counts.")}
              </Text>
            )}
          </LapResult>
        )
      }
      extra={
        !isClosed &&
        !isLive &&
        outcome?.result && (
          <ActionButton action={finish} variant="default">
            {t("End my attempt")}
          </ActionButton>
        )
      }
      closing={
        <>
          <h2>{t("Your attempt is over")}</h2>
          <Text>
            {best.timeMs
              ? t("Your best lap was {time}.", { time: formatLap(best.timeMs) })
              : t("You finished no lap.")}
          </Text>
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
  const name = usePlayerName(contestId, user) ?? t("Someone");
  return (
    <Page
      title={t("{name} at {track}", { name, track: track.name })}
      lead={over ? t("This attempt is over.") : t("This attempt is under way.")}
      width={720}
    >
      <ContestStrip id={contestId} isInset />
      <Panel>
        <div className={classes.picture}>
          <TrackPicture design={track.design} />
        </div>
        <Figures
          figures={{ [t("Best lap")]: best ? formatLap(best.timeMs) : t("lap|None"), [t("Laps")]: laps }}
        />
        <Group>
          <Button component={Link} to={link}>
            {t("See the standings")}
          </Button>
          {best && over && (
            <Button component={Link} to={`/racer/drives/${best.driveId}`} variant="default">
              {t("See the lap")}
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
    <Found query={query} action={t("See the events")} to="/events">
      {(attempt) => <Attempt key={id} attempt={attempt} endsAt={query.dataUpdatedAt + attempt.leftMs} />}
    </Found>
  );
}
