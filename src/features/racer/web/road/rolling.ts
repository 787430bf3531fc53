// How a car moves, told from where it was and where it is. Spectators are sent nothing else.
import type { Pose } from "../../rules/driving/ghost.ts";
import type { Rolling } from "./traces.ts";

const AT_REST: Rolling = { vx: 0, vy: 0, slip: 0, surface: "asphalt", hit: 0, charge: 0 };
/** In metres a second. Anything faster is a jump, such as a restart. */
const FASTEST = 400;

/** Gives a function to call once a frame for each car. */
export function createTracker(): (key: unknown, pose: Pose, seconds: number) => Rolling {
  const last = new Map<unknown, Pose>();
  return (key, pose, seconds) => {
    const [[x, y, heading], [fromX, fromY]] = [pose, last.get(key) ?? pose];
    last.set(key, pose);
    const [vx, vy] = [(x - fromX) / seconds, (y - fromY) / seconds];
    const speed = Math.hypot(vx, vy);
    if (!(speed > 0 && speed < FASTEST)) return AT_REST;
    return { ...AT_REST, vx, vy, slip: (vy * Math.cos(heading) - vx * Math.sin(heading)) / speed };
  };
}
