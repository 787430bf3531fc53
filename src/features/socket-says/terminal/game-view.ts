import { clamp } from "#kernel/numbers.ts";
import type { GameOver } from "../contract.ts";
import type { Phase } from "../phase.ts";
import { answerMs, showMs } from "../rules/game.ts";
import { roomAnswerMs } from "../rules/match.ts";
import { howToAnswer, readAnswer } from "../rules/symbols.ts";
import { OPPONENT_IS, slipOf, verdict } from "../rules/verdict.ts";
import type { Connection } from "./connection.ts";
import { accent, apart, centred, paint, plain, size } from "./screen.ts";
import { strip, tiles } from "./tiles.ts";

export interface Typing {
  text: string;
  notice: string;
  isSent: boolean;
}

/** A title bar, a body in the middle of the screen, and lines at the foot. */
export function layout(left: string, right: string, body: string[], foot: string[]): string[] {
  const { columns, rows } = size();
  const room = Math.max(0, rows - 2 - foot.length - body.length);
  const blank = (count: number): string[] => Array(count).fill("");
  const head = [apart(` ${accent("SOCKET SAYS")}  ${left}`, `${right} `), paint.dim("─".repeat(columns))];
  return [...head, ...blank(Math.floor(room / 2)), ...body, ...blank(Math.ceil(room / 2)), ...foot];
}

function timeBar(leftMs: number, totalMs: number): string {
  const width = Math.max(1, size().columns - 10);
  const full = Math.ceil(clamp(leftMs / totalMs, 0, 1) * width);
  return ` ${accent("━".repeat(full))}${paint.dim("┄".repeat(width - full))} ${String(Math.ceil(leftMs / 1000)).padStart(4)} s`;
}

function answerBody({ set, round }: Phase & { name: "answer" }, { text, notice }: Typing): string[] {
  const width = Math.max(10, size().columns - 12);
  const read = readAnswer(set, text);
  // While a word is half typed, those before it still count.
  const sure = read.ok ? read : readAnswer(set, text.replace(/[^\s,]*$/, ""));
  const symbols = sure.ok ? sure.value : [];
  return [
    paint.bold(`Your turn: ${round === 1 ? "1 symbol" : `${round} symbols`}`),
    "",
    `╭${"─".repeat(width + 2)}╮`,
    `│ ${apart(`${[...text].slice(2 - width).join("")}${accent("▌")}`, "", width)} │`,
    `╰${"─".repeat(width + 2)}╯`,
    strip(set, symbols, width),
    paint.dim(`${symbols.length} of ${round}`),
    "",
    paint.yellow.bold(notice),
  ].map((line) => centred(line));
}

/** The phase is over, and there is no server to say what comes next. */
export function isStranded({ socket, phase }: Connection): boolean {
  return !socket.connected && phase !== undefined && phase.endsAt <= Date.now();
}

export function gameFrame(link: Connection, phase: Phase, typing: Typing): string[] {
  const { opponent, socket, origin } = link;
  const leftMs = Math.max(0, phase.endsAt - Date.now());
  const isInRoom = phase.standing !== undefined;
  const company = isInRoom ? `${phase.standing} still in` : phase.set;
  const rival = opponent ? `${plain(opponent.username)} ${OPPONENT_IS[opponent.state]}` : company;
  const status = socket.connected ? rival : paint.yellow.bold("Reconnecting…");
  const say = (...lines: string[]): string[] => lines.map((line) => centred(line));
  if (isStranded(link)) {
    const body = say(paint.bold("The server is away."), "The game goes on here as soon as it is back.");
    return layout("", status, body, say(paint.dim("Esc leaves.")));
  }
  if (link.isPaused) return layout("", status, say(paint.bold("The host has paused the game.")), []);
  if (phase.name === "waiting") {
    const code = accent([...plain(phase.code)].join(" "));
    const body = say(
      "Give your opponent this code:",
      "",
      code,
      "",
      `They choose Two players, then Join, on ${origin}`,
    );
    return layout(
      "Duel",
      status,
      body,
      say(paint.dim(`Good for ${Math.ceil(leftMs / 60_000)} more min. Esc calls it off.`)),
    );
  }
  if (phase.name === "countdown") {
    const digit = tiles("numbers", [String(clamp(Math.ceil(leftMs / 1000), 1, 3))], 9);
    return layout(
      opponent ? "Duel" : "",
      status,
      [...say(paint.bold("Get ready"), ""), ...digit],
      say(howToAnswer(phase.set)),
    );
  }
  const title = `Round ${phase.round}${phase.goal === "endless" ? "" : ` of ${phase.goal}`}`;
  if (phase.name === "show") {
    // The sequence is hidden on time by the local clock, even while the connection is down.
    const body = leftMs > 0 ? tiles(phase.set, phase.sequence, size().rows - 4) : [];
    const cheer = phase.round > 1 ? `${paint.green.bold("Correct!")} Now one more.` : "Watch closely.";
    return layout(title, status, body, [centred(cheer), timeBar(leftMs, showMs(phase.round))]);
  }
  const body =
    typing.isSent || phase.answered
      ? say(opponent || isInRoom ? "Waiting for the result of this round…" : "Sending…")
      : answerBody(phase, typing);
  return layout(title, status, body, [
    ...say(paint.dim(howToAnswer(phase.set)), paint.dim("Enter answers. Esc gives up.")),
    timeBar(leftMs, (isInRoom ? roomAnswerMs : answerMs)(phase.round)),
  ]);
}

const rounds = (count: number): string => `${count} round${count === 1 ? "" : "s"}`;

export function resultFrame(result: GameOver, { lobby }: Connection): string[] {
  const { set, outcome, score, best, expected, gave } = result;
  const headline = {
    won: paint.green("Y O U   W I N"),
    lost: paint.red("G A M E   O V E R"),
    draw: paint.yellow("A   D R A W"),
  }[outcome];
  const width = size().columns - 18;
  const slip = gave ? slipOf(expected, gave) : expected.length;
  // Of a long sequence, the part that ends just after the slip.
  const from = Math.max(0, slip + 2 - width);
  const length = Math.min(width, Math.max(expected.length, gave?.length ?? 0) - from);
  const cell = length * 3 <= width ? 3 : 1;
  const row = (label: string, text: string): string =>
    centred(apart(label.padEnd(10) + text, "", 11 + length * cell));
  const line = (symbols: string[]): string =>
    strip(set, symbols.slice(from, from + length), length * cell, cell);
  const comparison = gave
    ? [row("You gave", line(gave)), row("", accent(`${" ".repeat((slip - from) * cell + (cell - 1) / 2)}^`))]
    : [];
  const body = [
    ...[paint.bold(headline), plain(verdict(result))].map((text) => centred(text)),
    "",
    ...tiles("numbers", [...String(score)], 7),
    centred(
      `Score: ${paint.bold(rounds(score))}${lobby.isIn() ? "" : `    Your best: ${paint.bold(rounds(best))}`}`,
    ),
    "",
    row("It was", line(expected)),
    ...comparison,
  ];
  return layout("Result", set, body, [
    centred(paint.dim(`Press Enter for the ${lobby.isIn() ? "table" : "menu"}.`)),
  ]);
}
