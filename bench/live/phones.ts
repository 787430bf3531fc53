// What the live benchmarks put at the other end of a room's sockets.
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import type { Controls, LiveGame } from "#kernel/live-game.ts";
import type { Random } from "#kernel/random.ts";
import type { InputMessage } from "#play/live/room.ts";
import { fromNumbers, type Snapshot } from "#play/live/snapshot.ts";
import { createDeltaDecoder } from "#play/live/varints.ts";

const LEAD_TICKS = 6;

export function randomControls({ controls }: LiveGame, random: Random): Controls {
  return controls.map(({ least, most }) => least + random(most - least + 1));
}

/** It sends what a phone sends, and predicts nothing, so that 120 of them leave the server its core. */
export class LightPhone {
  /** From each input to the snapshot that names it, in milliseconds. */
  answerTimes: number[] = [];
  latest: Snapshot | undefined;
  private readonly decode = createDeltaDecoder();
  private readonly sentAt = new Map<number, number>();
  private next = -Infinity;
  private controls: Controls;

  constructor(
    private readonly game: LiveGame,
    private readonly random: Random,
    private readonly send: (message: InputMessage) => void,
  ) {
    this.controls = randomControls(game, random);
  }

  hear(bytes: Uint8Array): void {
    const { epoch } = this.latest ?? {};
    this.latest = fromNumbers(this.decode(bytes));
    if (this.latest.epoch !== epoch) this.next = -Infinity;
    const sentAt = this.sentAt.get(this.latest.lastInput);
    if (sentAt !== undefined) this.answerTimes.push(performance.now() - sentAt);
    this.sentAt.delete(this.latest.lastInput);
  }

  /** Call it every two ticks. */
  play(): void {
    if (!this.latest) return;
    if (this.random(8) === 0) this.controls = randomControls(this.game, this.random);
    const first = Math.max(this.next, this.latest.clock + LEAD_TICKS);
    this.next = first + 2;
    this.sentAt.set(first + 1, performance.now());
    this.send([first, ...this.controls, ...this.controls]);
  }
}

/** Has each phone play 30 times a second, not all at the same moment, until it is stopped. */
export function startPlaying(phones: readonly LightPhone[]): { stop(): Promise<void> } {
  const [from, groups] = [performance.now(), 8];
  let turn = 0;
  const timer = setInterval(() => {
    const due = Math.floor(((performance.now() - from) * 30 * groups) / 1000);
    for (turn = Math.max(turn, due - groups); turn < due; turn++)
      for (let at = turn % groups; at < phones.length; at += groups) phones[at]?.play();
  }, 2);
  return { stop: async () => clearInterval(timer) };
}

export interface DelayingProxy {
  url: string;
  /** All that the server has sent through it, with the WebSocket's own bytes. */
  bytesDown: number;
  stop(): Promise<void>;
}

/** On loopback. Each way has half of the round trip, give or take the jitter, and keeps its order. */
export async function startDelayingProxy(
  url: string,
  roundTripMs: number,
  jitterMs: number,
  random: Random,
): Promise<DelayingProxy> {
  const sockets: Socket[] = [];
  function pass(from: Socket, to: Socket): void {
    const held: Buffer[] = [];
    let dueAt = 0;
    sockets.push(from.on("error", () => {}));
    from.on("data", (chunk) => {
      held.push(chunk);
      dueAt = Math.max(dueAt, performance.now() + roundTripMs / 2 + random(2 * jitterMs + 1) - jitterMs);
      setTimeout(() => to.write(held.shift() ?? ""), dueAt - performance.now());
    });
  }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: Number(new URL(url).port), noDelay: true });
    far.on("data", ({ length }) => {
      proxy.bytesDown += length;
    });
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  const proxy = {
    url: `http://127.0.0.1:${typeof address === "object" && address?.port}`,
    bytesDown: 0,
    async stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
