// What the pages and their libraries use, and iOS 15 or Chrome 100 lacks. `browser-check.js` loads it for those alone.
import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
import "core-js/modules/es.map.group-by.js";
import "core-js/modules/es.object.group-by.js";
import "core-js/modules/es.object.has-own.js";
import "core-js/modules/es.promise.with-resolvers.js";
import "core-js/modules/es.string.at-alternative.js";
import "core-js/modules/es.typed-array.at.js";
import "core-js/modules/web.structured-clone.js";
import { withStorage } from "#platform/client/browser-storage.ts";

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

/** With one radius for all corners. */
function roundRect(
  this: CanvasPath,
  x: number,
  y: number,
  width: number,
  height: number,
  radii?: unknown,
): void {
  const radius = Math.max(0, Math.min(Number(radii ?? 0), width / 2, height / 2));
  const [right, bottom] = [x + width, y + height];
  this.moveTo(x + radius, y);
  this.arcTo(right, y, right, bottom, radius);
  this.arcTo(right, bottom, x, bottom, radius);
  this.arcTo(x, bottom, x, y, radius);
  this.arcTo(x, y, right, y, radius);
  this.closePath();
}
CanvasRenderingContext2D.prototype.roundRect ??= roundRect;
Path2D.prototype.roundRect ??= roundRect;

/** A message is JSON that is stored for an instant, which the other tabs hear of. */
class StorageChannel {
  onmessage?: (message: { data: unknown }) => void;
  private readonly key: string;
  private readonly listening = new AbortController();

  constructor(name: string) {
    this.key = `pitstop.channel.${name}`;
    const hear = ({ key, newValue }: StorageEvent): unknown =>
      key === this.key && newValue && this.onmessage?.(JSON.parse(newValue));
    addEventListener("storage", hear, { signal: this.listening.signal });
  }

  postMessage(data: unknown): void {
    withStorage("local", (storage) => {
      storage.setItem(this.key, JSON.stringify({ data }));
      storage.removeItem(this.key);
    });
  }

  close(): void {
    this.listening.abort();
  }
}
if (!("BroadcastChannel" in globalThis)) Object.assign(globalThis, { BroadcastChannel: StorageChannel });
