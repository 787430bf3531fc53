// `npm run bench everything [routes] [commands] [pages] [players] [all] [/page…]`
import { uniqBy } from "es-toolkit";
import { type Bench, onBench } from "../processes.ts";
import type { Row } from "../report.ts";
import { timeCommands } from "./commands.ts";
import { timePages } from "./pages.ts";
import { timeRoutes } from "./routes.ts";
import { type Stores, storesOf } from "./stores.ts";
import { type Timing, type Timings, typical, uncalled } from "./timings.ts";

const PLAYERS = 100_000;
const WORST = 10;
const KINDS = ["routes", "commands", "pages"] as const;

function lines(items: string[]): string {
  return items.length > 0 ? items.map((item) => `\n    ${item}`).join("") : "none";
}

function describe(name: string, large: Timing, small: Timing | undefined): string {
  const [cpu, wall] = [large.cpu, large.wall].map((ms) => ms.toFixed(1).padStart(8));
  const growth = small ? (large.cpu / small.cpu).toFixed(2) : "?";
  return `${cpu} ms CPU ${wall} ms wall ${growth.padStart(6)} times  ${name}${large.note ? ` (${large.note})` : ""}`;
}

function compare(kind: string, large: Timings, small: Timings, shown: number): Row[] {
  const all = [...large.samples.keys()].flatMap((name) => {
    const [full, tenth] = [typical(large, name), typical(small, name)];
    return full
      ? {
          route: name.replace(/\?.*/, ""),
          text: describe(name, full, tenth),
          cpu: full.cpu,
          added: full.cpu - (tenth ?? full).cpu,
        }
      : [];
  });
  /** A short list has only the worst search or order of a route. */
  function worstBy(figure: "cpu" | "added", count: number): string {
    const sorted = all.toSorted((a, b) => b[figure] - a[figure]);
    const listed = count < all.length ? uniqBy(sorted, ({ route }) => route).slice(0, count) : sorted;
    return lines(listed.map(({ text }) => text));
  }
  return [
    {
      what: `The slowest of ${all.length} ${kind}, against a tenth of the data`,
      measured: worstBy("cpu", shown),
    },
    { what: `The ${kind} to which the data adds most`, measured: worstBy("added", WORST) },
    { what: `The ${kind} that could not be called`, measured: lines(uncalled(large)) },
  ];
}

export async function measureEverything(bench: Bench, words: string[]): Promise<Row[]> {
  const players = Number(words.find((word) => /^\d+$/.test(word)) ?? PLAYERS);
  const unknown = words.find(
    (word) => !/^([1-9]\d*0000|all|\/.*)$/.test(word) && !KINDS.some((kind) => kind === word),
  );
  if (unknown)
    throw new Error(
      `${unknown} is none of ${KINDS.join(", ")}, all, a page's path, or a multiple of 10000 players.`,
    );
  const chosen = KINDS.filter((kind) => words.includes(kind));
  const timers: Record<
    (typeof KINDS)[number],
    (own: Bench, stores: Stores, size: number) => Promise<Timings>
  > = {
    routes: timeRoutes,
    commands: timeCommands,
    pages: (own, stores) =>
      timePages(
        own,
        stores,
        words.filter((word) => word.startsWith("/")),
      ),
  };
  const [small, large] = [await storesOf(bench, players / 10), await storesOf(bench, players)];
  const rows: Row[] = [];
  for (const kind of chosen.length > 0 ? chosen : KINDS) {
    const time = (stores: Stores, size: number) => onBench((own) => timers[kind](own, stores, size));
    // Both sites' routes run in this process, and the first would pay for compiling them.
    if (kind === "routes") await onBench((own) => timeRoutes(own, small, players / 10, 0));
    const [tenth, full] = [await time(small, players / 10), await time(large, players)];
    rows.push(...compare(kind, full, tenth, words.includes("all") ? Infinity : WORST));
  }
  return rows;
}
