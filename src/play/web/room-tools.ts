// What a room adds to the page of its round's game. The page knows no party, and only leaves a place for these.
import { type ComponentType, useEffect } from "react";
import { createSharedValue } from "#platform/public/client.ts";

export interface RoomTools {
  /** Small buttons: one that explains the round, and the host's controls. */
  Help: ComponentType;
  /** For a player who is waiting for the others. */
  Reactions: ComponentType;
}

const offered = createSharedValue<{ contestId?: string; tools?: RoomTools }>({});

export function useOfferedTools(contestId: string | undefined, tools: RoomTools): void {
  useEffect(() => {
    offered.set({ contestId, tools });
    return () => offered.set({});
  }, [contestId, tools]);
}

/** Nothing, unless that contest is the round of this tab's room. */
export function useRoomTools(contestId: string): RoomTools | undefined {
  const offer = offered.use();
  return offer.contestId === contestId ? offer.tools : undefined;
}
