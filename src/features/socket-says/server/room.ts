// A room's game is a match. This puts it into the namespace's own events and requests, for one socket.
import { type Caller, Refusal } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { MatchView } from "#play/public/contract.ts";
import { actInMatch, readBest, readMatchAs, runningMatchesOf } from "#play/public/server.ts";
import type { About, GameOver, ServerEvents } from "../contract.ts";
import { showMs } from "../rules/game.ts";
import { type RoomView, roomAnswerMs, roomGame } from "../rules/match.ts";
import { readAnswer } from "../rules/symbols.ts";
import { boardOf } from "./collections.ts";
import { refusal, unknownSymbol } from "./refusals.ts";

export type RoomMatch = Omit<MatchView, "view"> & { view: RoomView };

interface Listener {
  emit<Event extends keyof ServerEvents>(event: Event, ...payload: Parameters<ServerEvents[Event]>): unknown;
}

function toRoomMatch(match: MatchView | undefined): RoomMatch | undefined {
  return match?.view ? { ...match, view: Object(match.view) } : undefined;
}

export async function readRoomMatch(
  services: Services,
  id: string,
  userId: string,
): Promise<RoomMatch | undefined> {
  const match = await readMatchAs(services, id, userId);
  return match?.game === roomGame.id ? toRoomMatch(match) : undefined;
}

export function isPlaying({ view: { me }, phase, ended }: RoomMatch): boolean {
  return me !== undefined && !me.failure && phase !== "finish" && !ended;
}

/** One that the player is still in, or else one that goes on without them. */
export async function findRoomMatch(services: Services, userId: string): Promise<RoomMatch | undefined> {
  const running = await runningMatchesOf(services, roomGame.id, userId);
  const entered = running.flatMap((match) => toRoomMatch(match) ?? []).filter(({ view }) => view.me);
  return entered.find(isPlaying) ?? entered[0];
}

function about({ id, view: { set, standing } }: RoomMatch): About {
  return { gameId: id, set, goal: "endless", standing };
}

export function tellOfRoom(socket: Listener, match: RoomMatch): void {
  const { phase, done, paused, view } = match;
  const [{ round, sequence = [] }, timed] = [view, { ...about(match), leftMs: match.leftMs ?? 0 }];
  if (phase === "ready") socket.emit("countdown", timed);
  else if (phase === "show")
    socket.emit("round", { ...timed, round, sequence, showMs: showMs(round), answerMs: roomAnswerMs(round) });
  else socket.emit("clear", { ...timed, round, answered: done || phase === "result" });
  if (paused) socket.emit("paused", about(match));
}

export async function toRoomGameOver(
  { store }: Services,
  match: RoomMatch,
  userId: string,
): Promise<GameOver> {
  const { set, winner, sequence = [], me } = match.view;
  const { score = 0, failure = "late", gave, expected = sequence } = me ?? {};
  const ending = { ...about(match), score, expected, best: await readBest(store, boardOf(set), userId) };
  return winner === userId
    ? { ...ending, outcome: "won", isLastStanding: true }
    : { ...ending, outcome: "lost", failure, gave };
}

export async function answerInRoom(
  services: Services,
  caller: Caller,
  { id, step, phase, done, view }: RoomMatch,
  { round, text }: { round: number; text: string },
): Promise<{ correct: boolean; score: number }> {
  const score = view.me?.score ?? 0;
  if (round !== view.round) throw refusal("socket-says/wrong-round");
  if (view.me?.failure === "late") return { correct: false, score };
  if (view.me?.failure) throw refusal("socket-says/no-game");
  if (phase === "ready" || phase === "show") throw refusal("socket-says/too-early");
  if (done || phase !== "answer") throw refusal("socket-says/already-answered");
  const symbols = readAnswer(view.set, text);
  if (!symbols.ok) throw unknownSymbol(symbols.reason);
  const value = symbols.value.slice(0, round + 1);
  const after = await actInMatch(services, caller, id, { step, action: "answer", value }).catch(
    ignoreRefusal,
  );
  // Whether the answer or the timer finds out first that the time is up makes no difference.
  const { me, round: now } =
    (toRoomMatch(after) ?? (await readRoomMatch(services, id, caller.id)))?.view ?? view;
  if (!after && !me?.failure && now === round) throw refusal("socket-says/not-now");
  return { correct: me?.score === round, score: me?.score ?? score };
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof Refusal) || error.status >= 500) throw error;
  return undefined;
}

/** Gives the match without them. Nothing, if it cannot be done in this phase, as after an answer or in a pause. */
export async function quitRoom(
  services: Services,
  caller: Caller,
  { id, step }: RoomMatch,
): Promise<RoomMatch | undefined> {
  return toRoomMatch(await actInMatch(services, caller, id, { step, action: "quit" }).catch(ignoreRefusal));
}
