import { Button, Text } from "@mantine/core";
import { isEqual } from "es-toolkit";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { Link } from "react-router";
import { must } from "#kernel/must.ts";
import { t } from "#platform/public/ui.ts";
import { useContest, useLiveRoom } from "#play/public/client.ts";
import { LiveNotice, PlayScreen } from "#play/public/ui.ts";
import { type GrandPrix, grandPrix, whereIs } from "../../rules/grand-prix/grand-prix.ts";
import { courseOf, finishOf, isRaceOver, raceMs } from "../../rules/racing/state.ts";
import { RaceScreen } from "../driving/play/race-screen.tsx";
import { formatLap } from "../driving/times.ts";
import type { RaceFeed } from "../road/race.ts";
import { showHeat, useTrackName } from "./heats.ts";
import { Coverage, type Room } from "./screen.tsx";

/** What the page needs of a frame. */
interface Part {
  isFinal: boolean;
  heat: number;
  car: number;
  isOnGrid: boolean;
  /** Once their race is over. */
  result?: { place: number; timeMs?: number };
}

function partOf(state: GrandPrix, seat: number): Part {
  const { heat, car } = whereIs(state, seat);
  const { race } = must(state.heats[heat]);
  const racer = must(race.cars[car]);
  const result = isRaceOver(race) ? { place: racer.place, timeMs: finishOf(race, racer) } : undefined;
  return { isFinal: state.isFinal, heat, car, isOnGrid: raceMs(race) < 0, result };
}

interface DrivingProps {
  room: Room;
  session: NonNullable<Room["session"]>;
  seat: number;
  back: { label: string; to: string };
}

function Driving({ room, session, seat, back }: DrivingProps): ReactNode {
  const [part, setPart] = useState(() => partOf(session.state, seat));
  const rendered = useRef(part);
  rendered.current = part;
  const feed = useMemo(
    (): RaceFeed => ({
      frame(milliseconds, controls) {
        const state = session.frame(milliseconds, controls);
        const [now, shown] = [partOf(state, seat), rendered.current];
        if (!isEqual(now, shown)) setPart(now);
        // The final waits a frame for its entrants.
        return now.isFinal === shown.isFinal ? state.heats[now.heat]?.race : undefined;
      },
    }),
    [session, seat],
  );
  const trackName = useTrackName(session.setup);
  const company = { seats: session.seats, showsOnlyTop: room.view?.showsOnlyTop ?? true, trackName };
  const { name, entrants, race, namedPlaces } = showHeat(session.state, part.heat, company);
  const { result } = part;

  return (
    <RaceScreen
      title={name}
      course={courseOf(session)}
      laps={race.setup.laps}
      entrants={entrants}
      namedPlaces={namedPlaces}
      own={part.car}
      feed={feed}
      isLive
      isAssistedByDefault
      back={back}
      banner={part.isOnGrid && name}
      notice={<LiveNotice room={room} />}
      result={
        result && (
          <>
            <Text fw={800}>{name}</Text>
            <h2>
              {t("You finish {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", {
                place: result.place,
              })}
            </h2>
            <Text>
              {result.timeMs ? formatLap(result.timeMs) : t("The flag fell before you reached the line.")}
            </Text>
            {!part.isFinal && (
              <Text>{t("Everyone races again when all the heats are in. The best meet in the final.")}</Text>
            )}
            {room.status === "ended" && (
              <Button component={Link} to={back.to}>
                {back.label}
              </Button>
            )}
          </>
        )
      }
    />
  );
}

/** One who has no seat, as a host who does not play or a latecomer, watches. */
export default function GrandPrixPlayer({ roomId }: { roomId: string }): ReactNode {
  const room = useLiveRoom(grandPrix, roomId);
  const back = { label: t("Back to the party"), to: useContest(roomId).data?.link ?? "/" };
  const { session } = room;
  if (session?.seat !== undefined)
    return <Driving key={session.key} room={room} session={session} seat={session.seat} back={back} />;
  return (
    <PlayScreen title={t("Racer: Grand Prix")}>
      <Coverage room={room} />
      <LiveNotice room={room} />
      {room.status !== "connecting" && (
        <Button component={Link} to={back.to} variant="default" pos="absolute" bottom={64} left={10}>
          {back.label}
        </Button>
      )}
    </PlayScreen>
  );
}
