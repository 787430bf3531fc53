import { Button, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, useEffect, useState } from "react";
import { useParams } from "react-router";
import { DeadEnd, Found, LazyBoundary, Panel, t } from "#platform/public/ui.ts";
import {
  isSocketConnected,
  socketAsker,
  useSeenShows,
  useSocketEvents,
  useUser,
} from "#site/public/client.ts";
import { onlyFor } from "#site/public/ui.ts";
import type { RaceView, Requests } from "../../contract.ts";
import { showMs } from "../../rules/race.ts";
import { describeMap } from "../maps/map-facts.tsx";
import { raceQuery, rememberRace } from "../queries.ts";
import { RacerPage } from "../racer-page.tsx";
import { RaceShow } from "../show/show.tsx";
import { Lobby } from "./lobby.tsx";
import { Results } from "./results.tsx";

/** For a network that lets no WebSocket through. */
const POLL_MS = 4000;

const DrivenRace = lazy(() => import("./driven-race.tsx"));
const loadLiveRace = () => import("./live-race.tsx");
const LiveRace = lazy(loadLiveRace);
const DrivenReplay = lazy(() => import("./replay.tsx"));

const ask = socketAsker<Requests>();

function watch(id: string): void {
  ask("race:watch", { id }).then((reply) => reply?.ok && rememberRace(reply.race));
}

/** Whoever arrives during the show sees it from where it is, like everyone else. */
function Simulated({ race, readAt }: { race: RaceView; readAt: number }): ReactNode {
  const { seen, markSeen } = useSeenShows();
  const [endsAt] = useState(readAt + race.showLeftMs);
  const [wasLive] = useState(!seen.includes(race.id) && race.showLeftMs > 0 && endsAt > Date.now());
  const [startedAt, setStartedAt] = useState(wasLive ? endsAt - showMs(race.map) : undefined);

  function end(): void {
    markSeen(race.id);
    setStartedAt(undefined);
  }
  if (startedAt === undefined)
    return <Results race={race} isFresh={wasLive} onReplay={() => setStartedAt(Date.now())} />;
  return <RaceShow race={race} startedAt={startedAt} onEnd={end} />;
}

function Driven({ race, isFresh }: { race: RaceView; isFresh: boolean }): ReactNode {
  const [isReplaying, setReplaying] = useState(false);
  if (!isReplaying) return <Results race={race} isFresh={isFresh} onReplay={() => setReplaying(true)} />;
  return (
    <>
      <LazyBoundary>
        <DrivenReplay race={race} />
      </LazyBoundary>
      <Button variant="default" style={{ alignSelf: "start" }} onClick={() => setReplaying(false)}>
        {t("Back to the result")}
      </Button>
    </>
  );
}

function Race({ race, readAt }: { race: RaceView; readAt: number }): ReactNode {
  const { status, kind, map } = race;
  const isOwn = useUser()?.id === race.creatorId;
  // Whoever is on the track at the finish stays there, with the result over it, until they leave.
  const [track, setTrack] = useState<"on" | "left">();
  if (status === "running" && !track && (kind === "live" || isOwn)) setTrack("on");
  const leave = (): void => setTrack("left");
  // The start will not wait for it. If this fails, it is asked for again then.
  useEffect(() => {
    if (kind === "live" && status === "waiting") loadLiveRace().catch(() => {});
  }, [kind, status]);

  if (status === "cancelled")
    return (
      <DeadEnd title={t("Race cancelled")} action={t("Back to the paddock")} to="/racer">
        {race.void
          ? t("The race at {map} was interrupted, and does not count. It cost nobody anything.", {
              map: map.name,
            })
          : t("The race at {map} was called off. It cost nobody anything.", { map: map.name })}
      </DeadEnd>
    );
  if (track === "on" || (track && status === "running"))
    return kind === "live" ? (
      <LiveRace race={race} onLeave={leave} />
    ) : (
      <DrivenRace race={race} hasLeft={track === "left"} onLeave={leave} />
    );
  return (
    <RacerPage title={map.name} lead={describeMap({ ...map, laps: race.laps })}>
      {status === "waiting" ? (
        <Lobby race={race} />
      ) : status === "running" ? (
        <Panel>
          <Text role="status">
            {t("{name} is driving this race. Its result will appear here.", { name: race.creator })}
          </Text>
        </Panel>
      ) : kind === "simulated" ? (
        <Simulated race={race} readAt={readAt} />
      ) : (
        <Driven race={race} isFresh={track === "left"} />
      )}
    </RacerPage>
  );
}

function RacePage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    ...raceQuery(id),
    refetchInterval: ({ state: { data } }) =>
      (data?.status === "waiting" || data?.status === "running") && !isSocketConnected() && POLL_MS,
  });
  useSocketEvents({ connect: () => watch(id) });
  useEffect(() => watch(id), [id]);

  return (
    <Found query={query} action={t("See all races")} to="/races/all">
      {(race) => <Race key={race.id} race={race} readAt={query.dataUpdatedAt} />}
    </Found>
  );
}

export default onlyFor("user", RacePage);
