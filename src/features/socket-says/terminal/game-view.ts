import { clamp } from "#kernel/numbers.ts";
import { t } from "#platform/public/shared.ts";
import type { About, GameOver } from "../contract.ts";
import type { Phase } from "../phase.ts";
import { answerMs, showMs } from "../rules/game.ts";
import { roomAnswerMs } from "../rules/match.ts";
import { lengthOf, twistOf } from "../rules/quick.ts";
import { comparison as compared } from "../rules/spread.ts";
import { howToAnswer, readAnswer } from "../rules/symbols.ts";
import { slipOf, verdict } from "../rules/verdict.ts";
import { opponentNews, rounds, SET_WORDS, TWIST_NAMES } from "../rules/words.ts";
import type { Connection } from "./connection.ts";
import { accent, apart, centred, paint, paragraph, plain, size } from "./screen.ts";
import { bars, notes, strip, tiles } from "./tiles.ts";

export interface Typing {
  text: string;
  notice: string;
  isSent: boolean;
}

export function kindName({ set, mode }: Pick<About, "set" | "mode">): string {
  return mode === "quick" ? t("quick") : t(SET_WORDS[set]);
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

function answerBody({ set, round, mode }: Phase & { name: "answer" }, { text, notice }: Typing): string[] {
  const width = Math.max(10, size().columns - 12);
  const count = lengthOf(round, mode);
  const read = readAnswer(set, text);
  // While a word is half typed, those before it still count.
  const sure = read.ok ? read : readAnswer(set, text.replace(/[^\s,]*$/, ""));
  const symbols = sure.ok ? sure.value : [];
  return [
    paint.bold(
      twistOf(round, mode) === "backwards"
        ? t("Your turn: {count} symbols, the last one first", { count })
        : t("Your turn: {count, plural, one {# symbol} other {# symbols}}", { count }),
    ),
    "",
    `╭${"─".repeat(width + 2)}╮`,
    `│ ${apart(`${[...text].slice(2 - width).join("")}${accent("▌")}`, "", width)} │`,
    `╰${"─".repeat(width + 2)}╯`,
    strip(set, symbols, width),
    paint.dim(t("{count} of {length}", { count: symbols.length, length: count })),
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
  const company = isInRoom ? t("{standing} still in", { standing: phase.standing }) : kindName(phase);
  const rival = opponent ? t(opponentNews(plain(opponent.username), opponent.state)) : company;
  const status = socket.connected ? rival : paint.yellow.bold(t("Reconnecting…"));
  const say = (...lines: string[]): string[] => lines.flatMap(paragraph);
  if (isStranded(link)) {
    const body = say(paint.bold(t("The server is away.")), t("The game goes on here as soon as it is back."));
    return layout("", status, body, say(paint.dim(t("Esc leaves."))));
  }
  if (link.isPaused) return layout("", status, say(paint.bold(t("The host has paused the game."))), []);
  if (phase.name === "waiting") {
    const code = accent([...plain(phase.code)].join(" "));
    const body = say(
      t("Give your opponent this code:"),
      "",
      code,
      "",
      t("They choose Two players, then Join, on {origin}", { origin }),
    );
    return layout(
      t("Duel"),
      status,
      body,
      say(
        paint.dim(
          t("Good for {minutes} more min. Esc calls it off.", { minutes: Math.ceil(leftMs / 60_000) }),
        ),
      ),
    );
  }
  if (phase.name === "countdown") {
    const digit = tiles("numbers", [String(clamp(Math.ceil(leftMs / 1000), 1, 3))], 9);
    return layout(
      opponent ? t("Duel") : "",
      status,
      [...say(paint.bold(t("Get ready")), ""), ...digit],
      say(t(howToAnswer(phase.set))),
    );
  }
  const { round, goal, mode } = phase;
  const title =
    goal === "endless" ? t("Round {round}", { round }) : t("Round {round} of {goal}", { round, goal });
  if (phase.name === "show") {
    const twist = twistOf(round, mode);
    const shown =
      twist === "sound" ? notes(phase.sequence) : tiles(phase.set, phase.sequence, size().rows - 4);
    const cheer =
      round > 1 ? `${paint.green.bold(t("Correct!"))} ${t("Now one more.")}` : t("Watch closely.");
    // A terminal has no wheel to turn.
    const news = twist && twist !== "turning" ? accent(t(TWIST_NAMES[twist])) : cheer;
    // The sequence is hidden on time by the local clock, even while the connection is down.
    return layout(title, status, leftMs > 0 ? shown : [], [
      centred(news),
      timeBar(leftMs, showMs(round, mode)),
    ]);
  }
  const body =
    typing.isSent || phase.answered
      ? say(opponent || isInRoom ? t("Waiting for the result of this round…") : t("Sending…"))
      : answerBody(phase, typing);
  return layout(title, status, body, [
    ...say(paint.dim(t(howToAnswer(phase.set))), paint.dim(t("Enter answers. Esc gives up."))),
    timeBar(leftMs, isInRoom ? roomAnswerMs(round) : answerMs(round, mode)),
  ]);
}

/** G A M E   O V E R */
const spaced = (words: string): string => [...words.toLocaleUpperCase()].join(" ");

export function resultFrame(result: GameOver, { lobby }: Connection, bests?: number[]): string[] {
  const { set, outcome, score, best, expected, gave } = result;
  const headline = {
    won: paint.green(spaced(t("You win"))),
    lost: paint.red(spaced(t("Game over"))),
    draw: paint.yellow(spaced(t("A draw"))),
  }[outcome];
  const [gaveLabel, wasLabel] = [t("You gave"), t("It was")];
  const labels = Math.max(gaveLabel.length, wasLabel.length) + 2;
  const width = size().columns - 8 - labels;
  const slip = gave ? slipOf(expected, gave) : expected.length;
  // Of a long sequence, the part that ends just after the slip.
  const from = Math.max(0, slip + 2 - width);
  const length = Math.min(width, Math.max(expected.length, gave?.length ?? 0) - from);
  const cell = length * 3 <= width ? 3 : 1;
  const row = (label: string, text: string): string =>
    centred(apart(label.padEnd(labels) + text, "", labels + 1 + length * cell));
  const line = (symbols: string[]): string =>
    strip(set, symbols.slice(from, from + length), length * cell, cell);
  const comparison = gave
    ? [row(gaveLabel, line(gave)), row("", accent(`${" ".repeat((slip - from) * cell + (cell - 1) / 2)}^`))]
    : [];
  const body = [
    ...[paint.bold(headline), plain(t(verdict(result)))].map((text) => centred(text)),
    "",
    ...tiles("numbers", [...String(score)], 7),
    centred(
      [
        t("Score: {rounds}", { rounds: paint.bold(t(rounds(score))) }),
        ...(lobby.isIn() ? [] : [t("Your best: {best}", { best: paint.bold(t(rounds(best))) })]),
      ].join("    "),
    ),
    "",
    row(wasLabel, line(expected)),
    ...comparison,
    ...(bests ? ["", centred(bars(bests, score)), ...paragraph(t(compared(bests, score)))] : []),
  ];
  return layout(t("Result"), kindName(result), body, [
    centred(paint.dim(lobby.isIn() ? t("Press Enter for the table.") : t("Press Enter for the menu."))),
  ]);
}
