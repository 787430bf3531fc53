/** Past this many arrangements of the face-up cards, a game is not called stuck. */
const MAX_ARRANGEMENTS = 100;

interface Shifting<State> {
  /** The same for arrangements that differ in nothing that matters. */
  keyOf(state: State): string;
  getsOn(state: State): boolean;
  next(state: State): State[];
}

/** Whether every arrangement that can be reached has been looked at, and none gets on. */
export function isDeadEnd<State>(start: State, { keyOf, getsOn, next }: Shifting<State>): boolean {
  const arrangements = new Map([[keyOf(start), start]]);
  for (const state of arrangements.values()) {
    if (arrangements.size > MAX_ARRANGEMENTS || getsOn(state)) return false;
    for (const after of next(state)) {
      const key = keyOf(after);
      if (!arrangements.has(key)) arrangements.set(key, after);
    }
  }
  return true;
}
