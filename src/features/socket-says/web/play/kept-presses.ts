// What this tab has pressed in its game, so that a reload in mid-answer loses none of it.
import { withStorage } from "#platform/public/client.ts";

const KEY = "pitstop.says.presses";

function read(): string[] {
  return withStorage("session", (storage) => storage.getItem(KEY))?.split(" ") ?? [];
}

export function keepPresses(gameId: string, round: number, symbols: string[]): void {
  withStorage("session", (storage) => storage.setItem(KEY, [gameId, round, ...symbols].join(" ")));
}

export function keptPresses(gameId: string, round: number): string[] {
  const [keptGame, keptRound, ...symbols] = read();
  return keptGame === gameId && keptRound === String(round) ? symbols : [];
}

/** The game that this tab was in, until it has shown its result. */
export function keptGame(): string | undefined {
  return read()[0];
}

export function forgetPresses(): void {
  withStorage("session", (storage) => storage.removeItem(KEY));
}
