import type { Unfinished } from "../format.ts";
import { connectSays, type SaysClient } from "../says-client.ts";
import type { Stage } from "./stage.ts";

const COUNTDOWN_MS = 3000;

/** Leaves a round on show, so the clock must not move after it. */
export async function playSocketSays({
  release,
  url,
  ada,
  bob,
  leaver,
  watch,
}: Stage): Promise<Unfinished["says"]> {
  async function repeat(rounds: number, first: SaysClient, ...others: SaysClient[]): Promise<void> {
    for (let round = 1; round <= rounds; round++) {
      const { sequence, showMs } = await first.round(round);
      release.advance(showMs + 700);
      for (const client of [first, ...others])
        await client.send("game:answer", { round, text: sequence.join(" ") });
    }
  }

  async function duel(host: SaysClient, rival: SaysClient, rounds: number): Promise<void> {
    const { code } = await host.send<{ code: string }>("duel:create", { set: "numbers" });
    await rival.send("duel:join", { code });
    release.advance(COUNTDOWN_MS);
    await repeat(rounds, host, rival);
    const { round, sequence, showMs } = await host.round(rounds + 1);
    release.advance(showMs + 900);
    await host.send("game:answer", { round, text: sequence.join(" ") });
    await rival.send("game:answer", { round, text: sequence.slice(1).join(" ") });
  }

  const adas = await connectSays(url, ada.account.token);
  const bobs = await connectSays(url, bob.account.token);
  const leavers = await connectSays(url, leaver.account.token);
  try {
    await adas.send("game:start", { set: "classic", goal: 8 });
    await repeat(8, adas);
    await bobs.send("game:start", { set: "arrows" });
    await bobs.send("game:quit");
    await bobs.send("daily:start");
    await bobs.send("game:quit");
    await duel(adas, bobs, 2);
    await duel(bobs, leavers, 1);
    await bobs.send("game:start", { set: "alternative", goal: 14 });
    await repeat(2, bobs);
    const { round, sequence, showMs } = await bobs.round(3);

    for (const player of [ada, bob]) {
      const { items } = await player.get<{ items: { id: string }[] }>("/api/socket-says/games");
      watch(player, "/api/socket-says/games", ...items.map(({ id }) => `/api/socket-says/games/${id}`));
    }
    watch(undefined, "/api/socket-says/spread?set=classic");
    return { as: bob.name, round, sequence, showMs };
  } finally {
    for (const client of [adas, bobs, leavers]) client.close();
  }
}
