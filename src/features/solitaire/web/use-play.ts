import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { api, call, useLane } from "#platform/public/client.ts";
import type { GameView } from "../contract.ts";
import { createMoveQueue, laneOf, type MoveQueue, type Play } from "./move-queue.ts";

/** A player who pauses this long is told when no move gets anywhere. */
const STUCK_CHECK_MS = 900;

/** A game as it is played here, kept in step with the server and with this browser's other tabs. */
export function usePlay(loaded: GameView): [Play, MoveQueue] {
  const [queue] = useState(() => createMoveQueue(loaded));
  const play = useSyncExternalStore(queue.subscribe, queue.read);
  const tabs = useRef<BroadcastChannel>(undefined);

  const { trouble } = useLane(laneOf(loaded.id));
  useEffect(() => {
    if (trouble && play.waiting > 0) queue.takeBackIllegal();
  }, [queue, trouble, play.waiting]);
  useEffect(() => queue.hear(loaded), [queue, loaded]);
  useEffect(() => {
    const channel = new BroadcastChannel(`solitaire/${loaded.id}`);
    channel.onmessage = ({ data }) => queue.hear(data);
    tabs.current = channel;
    return () => channel.close();
  }, [queue, loaded.id]);
  useEffect(() => tabs.current?.postMessage(play.game), [play.game]);
  return [play, queue];
}

export function useIsStuck({ id, version, status }: GameView): boolean {
  const [settled] = useDebouncedValue(version, STUCK_CHECK_MS);
  const { data } = useQuery({
    queryKey: ["solitaire", "moves", id, settled],
    queryFn: () => call(api.GET("/v1/game/{gameID}/moves", { params: { path: { gameID: id } } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return status === "playing" && data?.stuck === true;
}
