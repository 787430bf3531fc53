import { writeDeal } from "#features/solitaire/rules/deal.ts";
import type { Move, Table } from "#features/solitaire/rules/state.ts";
import type { Unfinished } from "../format.ts";
import { HOUR } from "../release.ts";
import type { Player, Stage } from "./stage.ts";

interface Game {
  id: string;
  status: string;
  version: number;
  canFinish: boolean;
}

export const DRAW: Move = { cards: [], src: "draw", dst: "discard" };
const PAGE = 100;

/** Begins within two hours of midnight, and ends on the next day. */
export async function playSolitaire({
  release,
  ada,
  bob,
  guest,
  leaver,
  watch,
}: Stage): Promise<Unfinished["solitaire"]> {
  const dealt: { player: Player; id: string }[] = [];

  async function play(player: Player, draw: number, deal: string | object, moves: Move[]): Promise<string> {
    const { id } = await player.post("/v1/game", { draw, deal });
    const path = `/v1/game/${id}`;
    if (player !== leaver) dealt.push({ player, id });
    for (const move of moves) {
      release.advance(1500);
      const game = await player.put<Game>(path, move);
      if (game.canFinish) await player.post(`${path}/finish`);
      if (game.canFinish) break;
    }
    return path;
  }

  function solve(draw: number, deal: object): Move[] {
    const { winnable, moves } = JSON.parse(
      release.command(["solve", "-", "--ms", "20000"], JSON.stringify({ draw, ...deal })),
    );
    if (!winnable) throw new Error("The solver found no win for the daily deal.");
    return moves;
  }

  // A ranked win needs the face-down cards. The daily deal shows them once its day is over, so the clock looks ahead.
  const scouted = await play(bob, 3, "daily", [DRAW]);
  await bob.post(`${scouted}/give-up`);
  release.advance(2 * HOUR);
  const [first] = (await bob.get<{ items: [{ state: Table }] }>(`${scouted}/history`)).items;
  release.advance(-2 * HOUR);
  const deal = writeDeal(first.state);
  const win = solve(3, deal);
  const ranked = await play(ada, 3, "daily", win);

  release.advance(2 * HOUR);
  await play(ada, 1, deal, solve(1, deal));
  await play(ada, 3, "daily", [DRAW, DRAW]);
  await play(leaver, 1, "random", [DRAW]);
  await play(guest, 1, "winnable", [DRAW, DRAW]);
  await guest.post(`${await play(guest, 3, "random", [DRAW])}/give-up`);
  await bob.post(`${await play(bob, 3, deal, win.slice(0, 3))}/hint`);

  const undone = await play(ada, 3, deal, win.slice(0, 8));
  const reviewed = await play(bob, 3, deal, win.slice(0, 12));
  for (const action of ["undo", "undo", "undo", "redo"]) {
    await ada.post(`${undone}/${action}`);
    await bob.post(`${reviewed}/${action}`);
  }
  await bob.post(`${reviewed}/give-up`);
  watch(bob, `${reviewed}/review`);
  watch(ada, `${ranked}/review`, "/v1/games?status=won");

  const unfinished = [];
  for (const { player, id } of dealt) {
    const path = `/v1/game/${id}`;
    const { status, version, secretUntil } = await player.get<Game & { secretUntil: string | null }>(path);
    watch(player, path);
    if (status === "playing") {
      watch(player, `${path}/moves`);
      unfinished.push({ as: player.name, id });
    }
    if (secretUntil && Date.parse(secretUntil) > release.now()) continue;
    for (let page = 1; (page - 1) * PAGE <= version; page++)
      watch(player, `${path}/history?size=${PAGE}&page=${page}`);
  }
  for (const player of [ada, bob, guest]) watch(player, "/v1/games", "/v1/stats", "/v1/daily");
  return unfinished;
}
