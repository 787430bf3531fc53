// Names over cars. They stay upright, and one that would cover another is left out.
import { clamp } from "#kernel/numbers.ts";
import type { Spot } from "../../rules/driving/course.ts";
import { FONT, GOLD, INK } from "./looks.ts";
import type { Screen } from "./screen.ts";

const MOST_LETTERS = 16;

export interface Tag {
  /** The middle of its lower edge, in CSS pixels. */
  spot: Spot;
  text: string;
  colour: string;
  /** In gold: the viewer's car, or the leader's. */
  isProminent?: boolean;
  /** It is left out where it would cover one of these spots. */
  avoids?: readonly Spot[];
}

/** Earlier tags have the right of way, and at most `most` are drawn. */
export function drawTags(
  { pen, width: room }: Screen,
  tags: readonly Tag[],
  size: number,
  most = tags.length,
): void {
  const taken: { x: number; y: number; half: number }[] = [];
  const height = size * 1.45;
  pen.font = `${size}px ${FONT}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = size / 7;
  for (const { spot, text, colour, isProminent, avoids } of tags) {
    if (taken.length >= most) return;
    const letters = [...text];
    const shown = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : text;
    const half = Math.max(height / 2, pen.measureText(shown).width / 2 + size * 0.45);
    if (spot[0] < -half || spot[0] > room + half) continue;
    const [x, y] = [clamp(spot[0], half, room - half), spot[1] - height / 2];
    if (
      taken.some(
        (other) =>
          Math.abs(other.x - x) < (other.half + half) * 0.85 && Math.abs(other.y - y) < height * 0.85,
      )
    )
      continue;
    if (avoids?.some(([atX, atY]) => Math.abs(atX - x) < half + size / 2 && Math.abs(atY - y) < height))
      continue;
    taken.push({ x, y, half });
    pen.beginPath();
    pen.roundRect(x - half, y - height / 2, half * 2, height, height / 2);
    pen.fillStyle = isProminent ? GOLD : INK;
    pen.strokeStyle = isProminent ? INK : colour;
    pen.fill();
    pen.stroke();
    pen.fillStyle = isProminent ? INK : "#fff";
    pen.fillText(shown, x, y + size * 0.05);
  }
}
