import { expect, test } from "vitest";
import { atOnce, body, PASSWORD } from "../support/site.ts";
import { workplace } from "../support/workplace.ts";

const STROKE = ".01abcd";

test("a kill while the room draws loses no acknowledged stroke, and each goes on from their draft", async () => {
  const { start } = workplace();
  let server = await start();
  const ask = async (...request) => body(await server.send(...request));
  const { token } = await ask("POST", "/auth/signup", { username: "host", password: PASSWORD });
  const { id, code } = await ask("POST", "/api/parties", {}, token);
  const players = await atOnce(4, () => ask("POST", "/api/parties/join", { code }));
  const round = { format: "sketch", options: { drawSeconds: 180, approve: true } };
  const path = `/api/matches/${(await ask("POST", `/api/parties/${id}/rounds`, round, token)).matchId}`;
  function draw(player, number) {
    const value = { number, keep: number * STROKE.length, add: STROKE };
    return server.send("POST", `${path}/actions`, { step: 0, action: "draw", value }, player.token);
  }

  let killing = null;
  const acknowledged = await atOnce(players.length, async (at) => {
    let count = 0;
    while ((await draw(players[at], count).catch(() => undefined))?.status === 200)
      if (++count === 5) killing ??= server.stop("SIGKILL");
    return count;
  });
  expect(Math.max(...acknowledged)).toBeGreaterThanOrEqual(5);
  await killing;
  server = await start();

  const drawings = [];
  for (const [at, player] of players.entries()) {
    const { draft } = (await ask("GET", `${path}/attachments?keys=draft`, undefined, player.token)).items;
    // The stroke that was on its way may have been saved too.
    expect([0, 1]).toContain(draft.edits - acknowledged[at]);
    body(await draw(player, draft.edits));
    drawings.push(STROKE.repeat(draft.edits + 1));
  }
  const { desk } = (await ask("POST", `${path}/next`, { step: 0 }, token)).view;
  const keys = players.map(({ userId }) => `drawing-${desk.find(({ artist }) => artist === userId).id}`);
  const { items } = await ask("GET", `${path}/attachments?keys=${keys}`, undefined, token);
  expect(keys.map((key) => items[key])).toEqual(drawings);
});
