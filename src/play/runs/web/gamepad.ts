/** Their places in the standard layout. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftTrigger: 6,
  rightTrigger: 7,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
/** A worn stick rests this far from its middle, and a finger rests this hard on a trigger. */
const DEAD_ZONE = 0.15;

export type PadButton = keyof typeof BUTTONS;

export interface Pad {
  /** The left stick, from -1 at the left to 1 at the right. It grows from 0 at the edge of the dead zone. */
  x: number;
  /** Likewise, from -1 at the top. */
  y: number;
  isDown(button: PadButton): boolean;
}

/** Every gamepad as one. A browser has no event for a button, so a game asks in each frame. */
export function readGamepad(): Pad {
  // It is missing on plain HTTP in some browsers.
  const pads = (navigator.getGamepads?.() ?? []).flatMap((pad) => pad ?? []);
  // Some browsers change a gamepad's object in place, and a `Pad` is compared with the one before.
  const buttons = pads.map((pad) => pad.buttons.map(({ value }) => value));
  function axis(index: number): number {
    const push = pads.map(({ axes }) => axes[index] ?? 0).find((each) => Math.abs(each) > DEAD_ZONE) ?? 0;
    return push && (Math.sign(push) * (Math.abs(push) - DEAD_ZONE)) / (1 - DEAD_ZONE);
  }
  return {
    x: axis(0),
    y: axis(1),
    isDown: (button) => buttons.some((values) => (values[BUTTONS[button]] ?? 0) > DEAD_ZONE),
  };
}
