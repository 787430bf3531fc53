import type { ReactNode } from "react";
import { Loaded, t } from "#platform/public/ui.ts";
import { useLiveReplay } from "#play/public/client.ts";
import { grandPrix } from "../../rules/grand-prix/grand-prix.ts";
import { courseOf } from "../../rules/racing/state.ts";
import { BroadcastReplay } from "../road/broadcast.tsx";
import { createHeats, useTrackName } from "./heats.ts";

export default function GrandPrixReplay({ roomId }: { roomId: string }): ReactNode {
  const query = useLiveReplay(grandPrix, roomId);
  const trackName = useTrackName(query.data?.setup);
  return (
    <Loaded query={query}>
      {(replay) => {
        const heatsOf = createHeats();
        return (
          <BroadcastReplay
            key={trackName}
            course={courseOf(replay)}
            playback={replay.recording}
            label={t("A replay of the race")}
            heatsNow={() => heatsOf(replay.recording.state, { ...replay, trackName })}
          />
        );
      }}
    </Loaded>
  );
}
