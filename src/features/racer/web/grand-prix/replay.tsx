import type { ReactNode } from "react";
import { Loaded, t } from "#platform/public/ui.ts";
import { useLiveReplay } from "#play/public/client.ts";
import { grandPrix } from "../../rules/grand-prix/grand-prix.ts";
import { courseOf } from "../../rules/racing/state.ts";
import { BroadcastReplay } from "../road/broadcast.tsx";
import { createHeats } from "./heats.ts";

export default function GrandPrixReplay({ roomId }: { roomId: string }): ReactNode {
  return (
    <Loaded query={useLiveReplay(grandPrix, roomId)}>
      {(replay) => {
        const heatsOf = createHeats();
        return (
          <BroadcastReplay
            course={courseOf(replay)}
            playback={replay.recording}
            label={t("A replay of the race")}
            heatsNow={() => heatsOf(replay.recording.state, replay)}
          />
        );
      }}
    </Loaded>
  );
}
