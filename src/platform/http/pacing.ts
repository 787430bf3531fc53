import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";

let lastTurn = Promise.resolve();

/** Resolves in a turn of the event loop that no other caller gets. */
function ownTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

async function* chunksOf(body: Readable): AsyncIterable<Buffer> {
  for await (const chunk of body) {
    yield chunk;
    await ownTurn();
  }
}

/**
 * The same bytes, with one chunk of all such bodies in each turn of the event loop. Merely reading, joining and hashing
 * thirty large bodies in one turn would hold it for over 100 ms. A slow sender holds up no other.
 */
export function paced(body: Readable): Readable {
  // Fastify stops listening once it has refused a body, and the sender may hang up after that.
  return Readable.from(chunksOf(body), { objectMode: false }).on("error", () => {});
}
