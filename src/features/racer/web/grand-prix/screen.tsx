import { type ReactNode, useState } from "react";
import { type LiveRoom, useLiveRoom } from "#play/public/client.ts";
import { LiveNotice } from "#play/public/ui.ts";
import { type GrandPrix, type GrandPrixSetup, grandPrix } from "../../rules/grand-prix/grand-prix.ts";
import { courseOf } from "../../rules/racing/state.ts";
import { Broadcast } from "../road/broadcast.tsx";
import { createHeats, useTrackName } from "./heats.ts";

export type Room = LiveRoom<GrandPrixSetup, GrandPrix>;

/** Every heat, as television shows them. */
export function Coverage({ room: { session, view } }: { room: Room }): ReactNode {
  const [heatsOf] = useState(createHeats);
  const showsOnlyTop = view?.showsOnlyTop ?? true;
  const trackName = useTrackName(session?.setup);
  return (
    session && (
      <Broadcast
        key={session.key}
        course={courseOf(session)}
        heatsAfter={(milliseconds) =>
          heatsOf(session.frame(milliseconds), { seats: session.seats, showsOnlyTop, trackName })
        }
      />
    )
  );
}

export default function GrandPrixScreen({ roomId }: { roomId: string }): ReactNode {
  const room = useLiveRoom(grandPrix, roomId);
  return (
    <>
      <Coverage room={room} />
      <LiveNotice room={room} />
    </>
  );
}
