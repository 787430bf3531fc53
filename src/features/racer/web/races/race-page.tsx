import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useParams } from "react-router";
import { DeadEnd, Found } from "#platform/public/ui.ts";
import { isSocketConnected, socketAsker, useSeenShows, useSocketEvents } from "#site/public/client.ts";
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

const ask = socketAsker<Requests>();

function watch(id: string): void {
  ask("race:watch", { id }).then((reply) => reply?.ok && rememberRace(reply.race));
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
  return <RaceShow race={race} startedAt={startedAt} onEnd={end} />;
}

function RacePage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    ...raceQuery(id),
    refetchInterval: ({ state }) => state.data?.status === "waiting" && !isSocketConnected() && POLL_MS,
  });
  useSocketEvents({ connect: () => watch(id) });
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
