import { expect, test } from "vitest";
import { ratingOf } from "../../support/carcool.ts";
import { picture, upload } from "../../support/pictures.ts";
import { atOnce, body } from "../../support/site.ts";
import { openSocket } from "../../support/sockets.ts";
import { ask, cappedSite } from "./capped.ts";
import { TOPICS } from "./edges.ts";

test("what is at a limit is accepted, and what is just past it is refused in words that name it", async () => {
  const site = await cappedSite({ RATE_LIMIT_SCALE: "1000" });
  for (const topic of TOPICS) {
    for (const [name, limit, send, { past = limit + 1, says = String(limit) } = {}] of await topic(site)) {
      const at = await send(limit);
      expect.soft(at.status, `${name}: ${at.body?.error}`).toBeLessThan(300);
      const { status, body } = await send(past);
      expect.soft([400, 404, 409, 413, 422, 429, 431], name).toContain(status);
      expect.soft(body?.error?.replace(/(?<=\d),(?=\d)/g, "") ?? "", name).toContain(says);
      await site.expectWell();
    }
  }
});

test("at a tenth of each allowance, the last use is let in and the next is told to wait", async () => {
  const site = await cappedSite({ RATE_LIMIT_SCALE: "0.1" });
  const { url, admin, client, guest } = site;
  const photo = await picture().jpeg().toBuffer();
  const rating = body(await admin.post("/api/newrating", ratingOf("Fiat", "500")));
  const socket = async () => openSocket(`${url}/socket-says`, { extraHeaders: client().headers });
  const connect =
    (namespace) =>
    ({ token, headers }) =>
      openSocket(url + namespace, { auth: { token }, extraHeaders: headers }).then(
        (opened) => ({ status: opened.close() && 200 }),
        (refusal) => ({ status: 429, body: refusal }),
      );
  const saving = (path, form, inputs) => async (who) => {
    who.game ??= who.post(path, form);
    return who.put(`${path}/${body(await who.game).id}`, { inputs });
  };
  async function hint(who) {
    const game = `/v1/game/${body(await who.post("/v1/game", { variant: "freecell", deal: 1 })).id}`;
    return who.post(`${game}/hint`);
  }
  const lap = { track: "old-airfield" };
  /** The manual's figure, who uses it up, how, and the refusals that such a use gets anyway. */
  const allowances = [
    ["requests by an account", 1200, guest, (who) => who.get("/v1/settings")],
    ["requests from an address", 6000, client, (who) => who.get("/api/site")],
    ["new guests", 500, client, (who) => who.post("/auth/guest")],
    [
      "password checks",
      1000,
      client,
      (who) => who.post("/auth/login", { username: "host", password: "wrong" }),
      /^auth\//,
    ],
    [
      "wrong party codes",
      400,
      client,
      (who) => who.post("/api/parties/join", { code: "BBBBBB" }),
      /^parties\/no/,
    ],
    ["exports", 10, guest, (who) => who.get("/api/user/export")],
    ["uploads", 120, () => admin, (who) => upload(who, photo)],
    ["comments", 30, () => admin, (who) => who.post(`/api/rating/${rating.id}/comments`, { text: "Yes" })],
    ["solver runs", 120, guest, hint],
    ["saves of Monster Chase", 30, guest, saving("/chase/games", {}, [[1, 0, 0, 0]])],
    ["drives started", 300, guest, (who) => who.post("/racer/drives", lap)],
    ["drives sent", 120, guest, saving("/racer/drives", lap, [[1, 0, 1]])],
    ["events on a socket", 600, socket, (who) => ask(who, "logout", {})],
    ["an account's connections", 120, guest, connect("/")],
    ["an address's connections to Socket Says", 1200, client, connect("/socket-says")],
  ];
  for (const [name, times, begin, use, anyway = /^$/] of allowances) {
    const who = await begin();
    for (let left = times / 10; left > 0; left -= 4)
      for (const reply of await atOnce(Math.min(left, 4), () => use(who)))
        if (reply.status >= 400) expect.soft(reply.body.code, name).toMatch(anyway);
    expect
      .soft((await use(who)).body, name)
      .toMatchObject({ code: "http/too-fast", error: expect.stringMatching(/Try again in/) });
    await site.expectWell();
  }
});
