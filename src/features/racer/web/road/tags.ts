// Names over cars. They stay upright, and one that would cover another is left out.
import { clamp } from "#kernel/numbers.ts";
import type { Spot } from "../../rules/driving/course.ts";
import { FONT, GOLD, INK } from "./looks.ts";
import { newSheet } from "./pen.ts";
import type { Screen } from "./screen.ts";

const MOST_LETTERS = 16;
const MOST_KEPT = 300;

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

const pictures = new Map<string, HTMLCanvasElement>();
// One that was made before the font had come is made again.
document.fonts.addEventListener("loadingdone", () => pictures.clear());

/** `size` is in the canvas's own pixels. */
function pictureOf({ text, colour, isProminent }: Tag, size: number): HTMLCanvasElement {
  const key = `${size} ${colour} ${isProminent} ${text}`;
  const known = pictures.get(key);
  if (known) return known;
  const letters = [...text];
  const shown = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : text;
  const [height, edge, font] = [Math.round(size * 1.6), size / 7, `${size}px ${FONT}`];
  const pen = Object.assign(newSheet(1, height), { font });
  const width = Math.max(height, Math.ceil(pen.measureText(shown).width + size));
  pen.canvas.width = width;
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineWidth: edge });
  pen.roundRect(edge / 2, edge / 2, width - edge, height - edge, height / 2);
  pen.fillStyle = isProminent ? GOLD : INK;
  pen.strokeStyle = isProminent ? INK : colour;
  pen.fill();
  pen.stroke();
  pen.fillStyle = isProminent ? INK : "#fff";
  pen.fillText(shown, width / 2, height / 2 + size * 0.05);
  if (pictures.size >= MOST_KEPT) pictures.clear();
  pictures.set(key, pen.canvas);
  return pen.canvas;
}

/** Earlier tags have the right of way, and at most `most` are drawn. */
export function drawTags(
  { pen, width: room, ratio }: Screen,
  tags: readonly Tag[],
  size: number,
  most = tags.length,
): void {
  const taken: { x: number; y: number; half: number }[] = [];
  const onPixel = (place: number): number => Math.round(place * ratio) / ratio;
  for (const tag of tags) {
    if (taken.length >= most) return;
    const [{ spot, avoids }, picture] = [tag, pictureOf(tag, Math.round(size * ratio))];
    const [half, height] = [picture.width / ratio / 2, picture.height / ratio];
    if (spot[0] < -half || spot[0] > room + half) continue;
    const [x, y] = [clamp(spot[0], half, room - half), spot[1] - height / 2];
    const covers = (atX: number, atY: number, reach: number): boolean =>
      Math.abs(atX - x) < (half + reach) * 0.85 && Math.abs(atY - y) < height * 0.85;
    if (taken.some((other) => covers(other.x, other.y, other.half))) continue;
    if (avoids?.some(([atX, atY]) => covers(atX, atY, size))) continue;
    taken.push({ x, y, half });
    pen.drawImage(picture, onPixel(x - half), onPixel(y - height / 2), half * 2, height);
  }
}
