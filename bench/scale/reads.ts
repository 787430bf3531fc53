import { Client } from "undici";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { pageHeaders } from "../page-headers.ts";
import { type Bench, startPitstop } from "../processes.ts";
import { percentile, type Row } from "../report.ts";
import { type Crowd, fillStore } from "./fill.ts";

const PLAYERS = 100_000;
const REQUESTS = 600;
const FLAT = { most: 1.2, words: "at most 1.2 times" };

/** A right reply matches `holds`. */
const READS = [
  { what: "A board, with the caller's rank", path: "/api/leaderboards/chase", holds: /"me":\{/, ...FLAT },
  { what: "The race list", path: "/races/all", holds: /"finished"/, ...FLAT },
  { what: "The car list", path: "/api/cars?by=top&sort=desc&size=24", holds: /"model"/, ...FLAT },
  { what: "A driver's profile", path: "/profile", holds: /"finished"/, ...FLAT },
  { what: "A player's Solitaire games", path: "/v1/games?variant=all", holds: /"total":6/, ...FLAT },
  { what: "The events", path: "/api/events", holds: /"players"/, ...FLAT },
  { what: "An event, with the caller's place", path: "/api/events/:event", holds: /"me":\{/, ...FLAT },
  { what: "Its standings", path: "/api/events/:event/standings", holds: /"place":1,/, ...FLAT },
  {
    what: "The caller's page of them",
    path: "/api/events/:event/standings?around=me",
    holds: /"place"/,
    ...FLAT,
  },
  { what: "The strip above its games", path: "/api/contests/:event", holds: /"place":\d/, ...FLAT },
  { what: "Notices", path: "/api/events/notices", holds: /"opened"/, ...FLAT },
  { what: "A season's table", path: "/api/seasons/:season/standings", holds: /"points"/, ...FLAT },
  { what: "Trophies", path: "/api/players/demo-otter/trophies", holds: /"items"/, ...FLAT },
  { what: "A player's places", path: "/api/players/demo-otter/places", holds: /"chase/, ...FLAT },
  { what: "A whole board's first page", path: "/api/leaderboards/chase/entries", holds: /"score"/, ...FLAT },
  { what: "The leaders", path: "/api/leaders", holds: /"score"/, ...FLAT },
  { what: "The tracks", path: "/tracks", holds: /"medalsWon"/, ...FLAT },
  { what: "A track's times", path: "/tracks/:track/times", holds: /"place":1[,}]/, ...FLAT },
  { what: "Rivals on it", path: "/tracks/:track/rivals", holds: /"best":\{/, ...FLAT },
  { what: "Survival's unlocks", path: "/chase/survival", holds: /"characters"/, ...FLAT },
  { what: "A car's insights", path: "/api/onecar/:car/insights", holds: /\d/, ...FLAT },
  { what: "A player's taste", path: "/api/players/demo-otter/taste", holds: /\d/, ...FLAT },
  { what: "Carcool's highlights", path: "/api/highlights", holds: /"model"/, ...FLAT },
  { what: "A member's lists", path: "/api/lists", holds: /"items"/, ...FLAT },
  { what: "A member's parties", path: "/api/parties", holds: /"items"/, ...FLAT },
  { what: "Searching 10,000 cars", path: "/api/cars?q=type+a1", holds: /a1/, ...FLAT },
  { what: "Searching 100,000 users", path: "/api/admin/users?q=ab1", holds: /ab1/, ...FLAT },
];

type Site = Crowd & { client: Client };

async function openSite({ own, newStore }: Bench, players: number): Promise<Site> {
  const env = { ...newStore(), RATE_LIMIT_SCALE: "10" };
  const crowd = await fillStore(env, players);
  return { ...crowd, client: new Client((await own(startPitstop(env))).url) };
}

async function time(
  { client, tokens, adminToken, ids }: Site,
  { path: pattern, holds }: (typeof READS)[number],
  at: number,
): Promise<number> {
  const path = pattern.replace(/:(\w+)/, (_, name) => must(ids[name]));
  const token = path.includes("admin") ? adminToken : must(tokens[at % tokens.length]);
  const from = performance.now();
  const reply = await client.request({ method: "GET", path, headers: pageHeaders("", { token }, "GET") });
  const text = await reply.body.text();
  const ms = performance.now() - from;
  if (reply.statusCode !== 200 || !holds.test(text))
    throw new Error(`${path} answered ${text.slice(0, 200)}`);
  return ms;
}

/** One request at a time, to the two sites in turn. The first third warms up. */
export async function measureScale(bench: Bench): Promise<Row[]> {
  const [large, small] = [await openSite(bench, PLAYERS), await openSite(bench, PLAYERS / 10)];
  const rows: Row[] = [];
  for (const read of READS) {
    const pairs: { full: number; tenth: number }[] = [];
    for (const at of range(REQUESTS))
      pairs.push({ full: await time(large, read, at), tenth: await time(small, read, at) });
    const median = (key: "full" | "tenth"): number =>
      percentile(
        pairs.slice(REQUESTS / 3).map((pair) => pair[key]),
        0.5,
      );
    const ratio = median("full") / median("tenth");
    rows.push({
      what: `${read.what}, among 100,000 players and 1,000,000 games`,
      measured: `${median("full").toFixed(2)} ms: ${ratio.toFixed(2)} times`,
      against: `${median("tenth").toFixed(2)} ms with a tenth of the data`,
      target: { words: read.words, isMet: ratio <= read.most },
    });
  }
  return rows;
}
