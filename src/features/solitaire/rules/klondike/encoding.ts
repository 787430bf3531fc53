import { must } from "#kernel/must.ts";
import { decodePlace, encodePlace } from "../encoding.ts";
import { eachPlace, PLACES, type State } from "./state.ts";

/**
 * A state as it is saved, in under 100 characters: the places in the order of `PLACES`, each as its face-down
 * cards, `^` and its face-up cards, and then the draw count, the points and the turnovers, all parted by `/`.
 */
export function encodeState(state: State): string {
  const places = PLACES.map((place) => encodePlace(state[place]));
  return [...places, state.drawCount, state.points, state.turnovers].join("/");
}

export function decodeState(text: string): State {
  const parts = text.split("/");
  const [drawCount, points, turnovers] = parts.slice(PLACES.length);
  let at = 0;
  return Object.assign(
    eachPlace(() => decodePlace(must(parts[at++]))),
    { drawCount: drawCount === "1" ? 1 : 3, points: Number(points), turnovers: Number(turnovers) } as const,
  );
}
