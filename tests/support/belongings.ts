import { randomUUID } from "node:crypto";
import { quitGame, startGame } from "#features/socket-says/server/play.ts";
import { ratingOf } from "./carcool.ts";
import { playChase } from "./chase.ts";
import { picture, upload } from "./pictures.ts";
import { asDriver } from "./racer.ts";
import { body } from "./site.ts";
import { luckyGame, newGame, winEasyGame } from "./solitaire.ts";

/** A new member with one of everything that the site stores, and the ids of those things. */
export async function busyMember(site, username, more = {}) {
  const member = asDriver(await site.signUp(username, more));
  const { services } = site.server;
  const photo = await picture().jpeg().toBuffer();
  const [portrait, image] = [body(await upload(member, photo)), body(await upload(member, photo))];
  body(await member.put("/api/user/edit", { imageId: portrait.id }));

  const won = await winEasyGame(site, member, await luckyGame(site, member), 60);
  const game = await newGame(member);
  body(await member.post(`${game}/hint`));

  const bought = body(await member.buy());
  const finishedRace = body(await member.post("/races/quick"));
  site.clock.advance(120_000);
  const race = body(await member.host());

  const form = ratingOf("Mazda", `MX ${randomUUID().slice(0, 8)}`, 7, { imageIds: [image.id] });
  const rating = body(await member.post("/api/newrating", form));

  const says = await startGame(services, member.user.id, { set: "classic", goal: 8 });
  await quitGame(services, member.user.id);

  const chase = await playChase(site, member, "easy", 20);
  body(await upload(member, photo, { path: `${chase.path}/image`, method: "put" }));
  const [device] = body(await member.get("/api/user/devices")).items;
  return {
    ...member,
    things: {
      won,
      game: { id: game.split("/").at(-1) },
      bought,
      finishedRace,
      race,
      rating,
      says,
      chase,
      image,
      device,
    },
  };
}

/** A route's path, with the ids of that member's things in it. */
export function pathWith(path, { user, things }, more = {}) {
  const ids = {
    "/api/admin/users/": user.id,
    "/api/avatars/": user.id,
    "/api/user/devices/": things.device.id,
    "/races/": things.race.id,
    "/api/onecar/": things.rating.carId,
    "/api/socket-says/games/": things.says.id,
    "/chase/games/": things.chase.id,
    "/api/leaderboards/": things.won.id,
    "/api/images/": things.image.id,
    ...more,
  };
  const values = {
    id: Object.entries(ids).find(([start]) => path.startsWith(start))?.[1],
    gameID: path.endsWith("/review") ? things.won.id : things.game.id,
    ratingID: things.rating.id,
    username: user.username,
    model: things.bought.model,
    board: "solitaire-draw1",
    brand: "Mazda",
  };
  return path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name] ?? "none"));
}

/** Every route of the OpenAPI document. */
export async function listRoutes(site) {
  const { paths } = body(await site.get("/openapi.json"));
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      method,
      path,
      operation,
    })),
  );
}
