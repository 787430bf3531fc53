import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useParams } from "react-router";
import { onlyFor } from "#platform/accounts/web/member.tsx";
import { socket, useSocketEvent } from "#platform/accounts/web/socket.ts";
import { DeadEnd } from "#platform/ui/dead-end.tsx";
import { Found } from "#platform/ui/found.tsx";
import { useSeenShows } from "#platform/ui/spoilers.ts";
import type { RaceView } from "../../contract.ts";
import { showMs } from "../../rules/race.ts";
import { describeMap } from "../maps/map-facts.tsx";
import { raceQuery, rememberRace } from "../queries.ts";
import { RacerPage } from "../racer-page.tsx";
import { Show } from "../show/show.tsx";
import { Lobby } from "./lobby.tsx";
import { Results } from "./results.tsx";

/** For a network that lets no WebSocket through. */
const POLL_MS = 4000;

function watch(id: string): void {
  if (socket.connected)
    socket.emit("race:watch", { id }, ({ race }: { race?: RaceView }) => race && rememberRace(race));
}

/** Whoever arrives during the show sees it from where it is, like everyone else. */
function Finished({ race, readAt }: { race: RaceView; readAt: number }): ReactNode {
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
  return <Show race={race} startedAt={startedAt} onEnd={end} />;
}

function RacePage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    ...raceQuery(id),
    refetchInterval: ({ state }) => state.data?.status === "waiting" && !socket.connected && POLL_MS,
  });
  useSocketEvent("connect", () => watch(id));
  useEffect(() => watch(id), [id]);

  return (
    <Found query={query} action="See all races" to="/races/all">
      {(race) =>
        race.status === "cancelled" ? (
          <DeadEnd title="Race cancelled" action="Back to the paddock" to="/racer">
            The race at {race.map.name} was called off. It cost nobody anything.
          </DeadEnd>
        ) : (
          <RacerPage title={race.map.name} lead={describeMap(race.map)}>
            {race.status === "waiting" ? (
              <Lobby race={race} />
            ) : (
              <Finished key={id} race={race} readAt={query.dataUpdatedAt} />
            )}
          </RacerPage>
        )
      }
    </Found>
  );
}

export default onlyFor("user", RacePage);
