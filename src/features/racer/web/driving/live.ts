// Ghosts in a live contest. Both hooks give a function that never changes, to call in each frame; news causes no render.
import { useEffect, useLayoutEffect, useState } from "react";
import type { LivePlayer, Positions } from "#play/public/client.ts";
import { type StageProps, useSharedPositions } from "#play/public/client.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { createTraffic, toPosition } from "./traffic.ts";

export interface LiveCar {
  userId: string;
  /** The nickname. */
  name: string;
  pose: Pose;
}

interface Field {
  players: LivePlayer[];
  hear(players: Positions): void;
  cars(): LiveCar[];
}

function createField(): Field {
  const traffic = createTraffic();
  const field: Field = {
    players: [],
    hear: (players) => traffic.hear(players, performance.now()),
    cars() {
      const now = performance.now();
      return field.players.flatMap(({ userId, nickname: name }) => {
        const pose = traffic.poseOf(userId, now);
        return pose ? { userId, name, pose } : [];
      });
    },
  };
  return field;
}

/** For a phone: sends the pose that `read` gives, and gives a few leaders' cars. Outside a live contest, there are none. */
export function useLiveGhosts(contestId: string | undefined, read: () => Pose | undefined): () => LiveCar[] {
  const [field] = useState(createField);
  const position = () => {
    const pose = read();
    return pose && toPosition(pose, performance.now());
  };
  const players = useSharedPositions(contestId, position, field.hear);
  useLayoutEffect(() => {
    field.players = players;
  }, [field, players]);
  return field.cars;
}

/** For the big screen: everyone's car. */
export function useScreenCars({
  players,
  onPositions,
}: Pick<StageProps, "players" | "onPositions">): () => LiveCar[] {
  const [field] = useState(createField);
  useLayoutEffect(() => {
    field.players = players;
  }, [field, players]);
  useEffect(() => onPositions(field.hear), [field, onPositions]);
  return field.cars;
}
