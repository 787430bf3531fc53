import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { writeFileSync } from "node:fs";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";

export const KEYS = {
  enter: "\r",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  ctrlC: "\x03",
};

/** Runs a shell line in a pseudo-terminal of 80 by 24, made by util-linux's `script`, and emulates its screen. */
export function openTerminal(line, cwd, env = {}) {
  const screen = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const all = { PATH: process.env.PATH, TERM: "xterm-256color", SHELL: "/bin/sh", HOME: cwd, ...env };
  const child = spawn("script", ["-qfec", `stty cols 80 rows 24; ${line}`, "/dev/null"], { cwd, env: all });
  onTestFinished(() => child.kill("SIGKILL"));
  // The program may have ended before a key reaches it. What it shows is what counts.
  child.stdin.on("error", () => {});
  let output = "";
  const drawn = new EventEmitter();
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
    screen.write(chunk, () => drawn.emit("change"));
  });
  const read = (buffer) =>
    Array.from({ length: buffer.length }, (_, at) => buffer.getLine(at).translateToString(true)).join("\n");
  return {
    type: (keys) => child.stdin.write(keys),
    output: () => output,
    /** Both screens, with their scrollback. */
    everything: () => read(screen.buffer.normal) + read(screen.buffer.alternate),
    async see(pattern) {
      const signal = AbortSignal.timeout(30_000);
      let text = read(screen.buffer.active);
      while (!text.match(pattern) && !signal.aborted) {
        await once(drawn, "change", { signal }).catch(() => {});
        text = read(screen.buffer.active);
      }
      expect(text).toMatch(pattern);
      if (process.env.SCREENSHOTS)
        writeFileSync(`${process.env.SCREENSHOTS}/terminal.txt`, `${text}\n${"=".repeat(80)}\n`, {
          flag: "a",
        });
      return text;
    },
  };
}
