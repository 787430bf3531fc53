import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import {
  api,
  call,
  laneNames,
  post,
  readLane,
  subscribeToOutbox,
  useLane,
  withStorage,
} from "#platform/public/client.ts";
import type { GameResult } from "../contract.ts";
import type { Run } from "../rules/replay.ts";

export interface Unsent {
  id: string;
  inputs: Run[];
  /** A data URL. */
  screenshot: string;
}

export interface Saving {
  result?: GameResult;
  refusal: Error | null;
  /** Why it has not arrived yet. */
  trouble?: Error;
}

const LANE_PREFIX = "chase/";
/** Under which format 1's pages kept their unsent games. */
const OLDER_PREFIX = "pitstop.chase.unsent.";

const answers = new Map<string, Promise<GameResult>>();

export function saveGame({ id, inputs, screenshot }: Unsent): void {
  const [lane, params] = [LANE_PREFIX + id, { id }];
  const answer = post("put", "/chase/games/{id}", {
    lane,
    params,
    body: { inputs },
    outdates: ["chase", "standings", "challenges"],
  });
  answers.set(id, answer);
  // If the picture is refused, for want of room, the game still counts.
  post("put", "/chase/games/{id}/image", { lane, params, picture: screenshot, outdates: ["chase"] });
}

export function adoptOlderGames(): void {
  withStorage("local", (storage) => {
    for (const [name, text] of Object.entries(storage)) {
      if (!name.startsWith(OLDER_PREFIX)) continue;
      storage.removeItem(name);
      saveGame(JSON.parse(text));
    }
  });
}

export function useUnsentGames(): string[] {
  const ids = useSyncExternalStore(subscribeToOutbox, () =>
    laneNames()
      .flatMap((name) => (name.startsWith(LANE_PREFIX) ? name.slice(LANE_PREFIX.length) : []))
      .join(),
  );
  return ids ? ids.split(",") : [];
}

/** For a game that an earlier page left in the outbox. */
async function resultOnceSent(id: string): Promise<GameResult> {
  await readLane(LANE_PREFIX + id).waiting[0]?.answer;
  return call(api.GET("/chase/games/{id}", { params: { path: { id } } }));
}

export function useSaving(id: string): Saving {
  const { data, error } = useQuery({
    queryKey: ["chase-saving", id],
    queryFn: () => answers.get(id) ?? resultOnceSent(id),
    staleTime: "static",
  });
  return { result: data, refusal: error, trouble: useLane(LANE_PREFIX + id).trouble };
}
