import type { Key } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { GameOver } from "../contract.ts";
import { ARROWS, readAnswer } from "../rules/symbols.ts";
import { type Connection, interrupt } from "./connection.ts";
import { gameFrame, isStranded, resultFrame, type Typing } from "./game-view.ts";
import { draw, isEnter, pause, readKeys, wipe } from "./screen.ts";

const FRAME_MS = 30;
/** So that an Enter meant for the last answer does not close the result. */
const RESULT_GUARD_MS = 500;
/** The lobby comes back by itself. */
const LOBBY_RESULT_MS = 5000;

async function send(link: Connection, round: number, typing: Typing): Promise<void> {
  [typing.isSent, typing.notice] = [true, ""];
  const reply = await link.request("game:answer", { round, text: typing.text });
  if (!reply.ok)
    [typing.isSent, typing.notice] = [reply.code === "socket-says/already-answered", reply.error];
}

function type(link: Connection, typing: Typing, key: Key): void {
  const { phase } = link;
  const { name = "", sequence = "", ctrl, meta } = key;
  if (isStranded(link)) {
    if (name === "escape") process.exit(0);
    return;
  }
  if (link.isPaused) return;
  if (phase?.name === "waiting" && name === "escape") link.request("game:quit");
  if (phase?.name !== "answer" || phase.answered || typing.isSent) return;
  if (name === "escape") link.request("game:quit");
  else if (isEnter(key)) send(link, phase.round, typing);
  else if (name === "backspace") typing.text = [...typing.text].slice(0, -1).join("");
  else if (ctrl && name === "u") typing.text = "";
  else if (!ctrl && !meta && /^\P{C}$/u.test(sequence)) typing.text += sequence;
  else if (phase.set === "arrows" && ARROWS[name]) {
    typing.text += ARROWS[name];
    const read = readAnswer(phase.set, typing.text);
    if (read.ok && read.value.length === phase.round) send(link, phase.round, typing);
  }
}

/** The result does without its chart if that is not there by the time that keys count. */
async function fetchBests(
  { origin, token }: Connection,
  { set, mode = "standard" }: GameOver,
): Promise<number[] | undefined> {
  const request = {
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(RESULT_GUARD_MS),
  };
  const reply = await fetch(`${origin}/api/socket-says/spread?set=${set}&mode=${mode}`, request)
    .then((response) => response.json())
    .catch(() => undefined);
  return Array.isArray(reply?.bests) ? reply.bests.map(Number) : undefined;
}

/** Shows the game in progress until it ends, and then its result. Keys count only once the sequence is gone. */
export async function playGame(link: Connection): Promise<void> {
  let typing: Typing = { text: "", notice: "", isSent: false };
  let drawn = "";
  const stageOf = ({ phase }: Connection): string =>
    `${phase?.gameId} ${phase?.name} ${phase && "round" in phase && phase.round}`;
  const stopKeys = readKeys((key) => drawn === stageOf(link) && type(link, typing, key));
  while (link.phase) {
    if (drawn !== stageOf(link)) {
      [drawn, typing] = [stageOf(link), { text: "", notice: "", isSent: false }];
      if (link.phase.name === "answer") wipe();
    }
    draw(gameFrame(link, link.phase, typing));
    await sleep(FRAME_MS);
  }
  const { result } = link;
  link.result = undefined;
  let bests: number[] | undefined;
  if (result) {
    draw(resultFrame(result, link).slice(0, -1));
    [bests] = await Promise.all([
      link.lobby.isIn() ? undefined : fetchBests(link, result),
      sleep(RESULT_GUARD_MS),
    ]);
  }
  stopKeys();
  if (!result || link.phase) return;
  const timer = link.lobby.isIn() ? setTimeout(interrupt, LOBBY_RESULT_MS, link) : undefined;
  await pause(() => resultFrame(result, link, bests), link.interruption.signal);
  clearTimeout(timer);
}
