import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const MANIFEST = {
  name: "lowest",
  type: "module",
  pitstop: { api: 1, rules: "./rules.js", web: "./web.js" },
};

/** The smallest game. `more` adds to its members, or replaces them. */
export function rulesWith(more = "") {
  return `export default {
  id: "lowest",
  version: 1,
  title: "Lowest unique number",
  description: "Pick the lowest number that nobody else picks.",
  setup: ({ options, random, players }) => ({ winner: null }),
  start: "pick",
  phases: {
    pick: {
      seconds: 20,
      actions: {
        pick: ({ state, player, value, refuse }) => (Number.isInteger(value) && value > 0 ? value : refuse("Pick from 1 up.")),
      },
      end({ state, acts, random, players }) {
        const alone = acts.filter((a) => acts.every((b) => a === b || a.value !== b.value));
        return { state: { winner: alone.sort((a, b) => a.value - b.value)[0]?.player ?? null }, next: "reveal" };
      },
    },
    reveal: { seconds: 8, end: ({ state }) => ({ state }) },
  },
  view: ({ state, phase, player, mine }) => ({ picked: mine[0]?.value ?? null, winner: state.winner }),
  scores: ({ state }) => (state.winner ? { [state.winner]: 1 } : {}),
  ${more}
};`;
}

const WEB = `export function phone(root, { act }) { return ({ phase, view, players }) => {}; }
export function screen(root) { return ({ phase, view, players }) => {}; }`;

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

/** That game as a plug-in, with those files added or replaced. Gives its folder. */
export function writePlugin(folder, files = {}) {
  return writeFiles(folder, { "package.json": MANIFEST, "rules.js": rulesWith(), "web.js": WEB, ...files });
}

/** The files that the tutorial has its reader write, by name. */
export function tutorialFiles() {
  const page = readFileSync(new URL("../../docs/your-own-game.md", import.meta.url), "utf8");
  return Object.fromEntries(
    [...page.matchAll(/```js\n\/\/ (\S+)\n(.*?)```/gs)].map(([, name, code]) => [name, code]),
  );
}
