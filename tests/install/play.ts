import { expect } from "vitest";
import { ratingOf } from "../support/carcool.ts";
import { DRAW } from "../support/deals.ts";
import { picture } from "../support/pictures.ts";
import { PIPIT } from "../support/racer.ts";
import { signedUp } from "../support/says.ts";
import { body, PASSWORD } from "../support/site.ts";

/** Plays each feature on a running server, and so uses every native module and the workers. */
export async function playEverything(server) {
  const { url } = server;
  const page = await (await fetch(url, { headers: { accept: "text/html" } })).text();
  expect((await fetch(url + page.match(/src="(.*?\.js)"/)[1])).status).toBe(200);
  expect((await fetch(`${url}/docs/static/swagger-ui.css`)).status).toBe(200);

  const says = await signedUp(url, "ann");
  expect(await says.send("game:start", { set: "classic", goal: 8 })).toMatchObject({ ok: true });
  expect(await (await fetch(`${url}/socket-says.mjs`)).text()).toContain(url);

  const logIn = (password) => server.send("POST", "/auth/login", { username: "ann", password });
  expect((await logIn("not the password")).status).toBe(401);
  const { token } = body(await logIn(PASSWORD));
  const send = async (method, path, data = undefined) => body(await server.send(method, path, data, token));

  // The winnable deal, the hint and the checked game each need a worker.
  const game = `/v1/game/${(await send("POST", "/v1/game", { draw: 1, deal: "winnable" })).id}`;
  expect((await send("POST", `${game}/hint`)).winnable).toBe(true);
  expect((await send("PUT", game, DRAW)).version).toBe(1);
  const chase = await send("POST", "/chase/games", { difficulty: "easy" });
  expect((await send("PUT", `/chase/games/${chase.id}`, { inputs: [] })).score).toBe(0);

  const car = (await send("GET", "/shop/cars/all?size=100")).items.find(({ model }) => model === PIPIT);
  await send("POST", `/shop/cars/${car.id}/buy`);
  expect((await send("POST", "/races/quick")).id).toEqual(expect.any(String));

  const form = new FormData();
  form.set("file", new Blob([await picture().jpeg().toBuffer()]), "car.jpg");
  const headers = { authorization: `Bearer ${token}` };
  const photo = await (await fetch(`${url}/api/images`, { method: "POST", headers, body: form })).json();
  const rating = await send("POST", "/api/newrating", ratingOf("Mazda", "MX-5", 7, { imageIds: [photo.id] }));
  expect(rating.totalScore).toBe(70);
  const thumbnail = await fetch(`${url}/api/images/${photo.id}/thumbnail`);
  expect(thumbnail.headers.get("content-type")).toBe("image/webp");
}
