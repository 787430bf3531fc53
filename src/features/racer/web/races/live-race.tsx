import { type ReactNode, useEffect } from "react";
import { refresh } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { useLiveRoom } from "#play/public/client.ts";
import { LiveNotice, PlayScreen } from "#play/public/ui.ts";
import type { RaceView } from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { LIVE_RACE } from "../../rules/racing/live.ts";
import { RaceScreen } from "../driving/play/race-screen.tsx";
import { useGrid } from "./entrants.ts";
import { FinishCard } from "./results.tsx";

/** For its drivers and for anyone who watches. */
export default function LiveRace({ race, onLeave }: { race: RaceView; onLeave(): void }): ReactNode {
  const { setup, course, entrants } = useGrid(race);
  const room = useLiveRoom(LIVE_RACE, race.id);
  const isOver = room.status === "ended" || room.status === "void";
  useEffect(() => {
    if (isOver) refresh("race");
  }, [isOver]);

  const { session } = room;
  const title = t("Live race at {map}", { map: race.map.name });
  if (!session)
    return (
      <PlayScreen title={title}>
        <LiveNotice room={room} />
      </PlayScreen>
    );
  return (
    <RaceScreen
      title={title}
      course={course}
      laps={setup.laps}
      entrants={entrants}
      own={session.seat}
      feed={session}
      isLive
      back={{ label: t("Back to the paddock"), to: PAGES.paddock }}
      notice={<LiveNotice room={room} />}
      result={race.status === "finished" && <FinishCard race={race} onLeave={onLeave} />}
    />
  );
}
