import { expect, test } from "vitest";
import { busyMember, listRoutes, pathWith } from "./support/belongings.ts";
import { ratingOf } from "./support/carcool.ts";
import { DRAW } from "./support/deals.ts";
import { picture, upload } from "./support/pictures.ts";
import { startSite } from "./support/site.ts";

const CALLERS = ["visitor", "guest", "user", "moderator", "admin"];

/** The least that a caller must be. The things in a path are another member's, so `owner` lets none of them in. */
const TABLE = {
  visitor: `
    GET /healthz, GET /socket-says.mjs, GET /races/all, GET /api/highlights, GET /v1/daily, GET /api/challenges
    POST /auth/signup, POST /auth/login, POST /auth/guest, POST /auth/recover, POST /auth/setup
    POST /auth/recover/check, POST /auth/setup/check, POST /auth/verify, POST /auth/refresh, POST /auth/resume, POST /auth/logout
    GET /api/users/register, POST /api/users/register, GET /api/users/login, POST /api/users/login
    POST /v1/user, GET /v1/user/{username}, POST /v1/session, DELETE /v1/session
    GET /v1/game/{gameID}/review
    GET /chase/games/{id}, GET /api/leaderboards, GET /api/leaderboards/{board}, GET /api/players/{username}/places
    GET /api/leaders, GET /api/avatars/{id}, GET /api/images/{id}, GET /api/images/{id}/thumbnail
    GET /api/drawn-cars/{body}/{paint}/{decal}`,
  guest: `
    PUT /v1/user, GET /api/user, GET /api/user/edit, PUT /api/user/edit, DELETE /api/user/delete
    GET /api/user/devices, DELETE /api/user/devices, GET /api/user/export
    POST /v1/game, GET /v1/games, GET /v1/stats, POST /chase/games, GET /chase/games`,
  user: `
    PUT /auth/setup, POST /api/user/recovery-code, POST /api/images, POST /api/challenges/{id}/claim
    GET /races/add, POST /races/add, POST /races/quick, GET /races/{id}, PUT /races/{id}
    POST /races/{id}/rematch, POST /races/{id}/leave
    GET /shop/cars/all, GET /shop/cars/{id}, POST /shop/cars/{id}/buy
    GET /profile, GET /api/racer/driver, GET /profile/ledger, GET /jobs/all, PUT /jobs/{id}, DELETE /jobs/current
    GET /profile/cars, GET /profile/cars/{model}
    PUT /profile/cars/{model}/repair, PUT /profile/cars/{model}/upgrade, PUT /profile/cars/{model}/sell
    GET /api/cars, GET /api/onecar/{id}, GET /api/brands/{brand}/models, GET /api/newrating, POST /api/newrating
    GET /api/user/ratings, GET /api/rating/{ratingID}
    GET /api/socket-says/games, GET /api/socket-says/games/{id}`,
  moderator: `
    GET /shop/cars/add, POST /shop/cars/add, GET /maps/all, GET /maps/{id}, GET /maps/add, POST /maps/add
    PUT /api/onecar/{id}, DELETE /api/delete/{ratingID}, DELETE /api/rating/delete/{ratingID}
    DELETE /api/leaderboards/{board}/entries/{id}`,
  admin: `
    GET /api/admin/users, GET /api/admin/users/{id}, PUT /api/admin/users/{id}, DELETE /api/admin/users/{id}
    POST /api/admin/users/{id}/reset-link, GET /api/admin/audit
    DELETE /shop/cars/{id}/remove, DELETE /maps/{id}/remove, DELETE /api/leaderboards/{board}`,
  owner: `
    DELETE /api/user/devices/{id}, GET /v1/game/{gameID}, GET /v1/game/{gameID}/moves, GET /v1/game/{gameID}/history
    PUT /v1/game/{gameID}, POST /v1/game/{gameID}/undo, POST /v1/game/{gameID}/redo, POST /v1/game/{gameID}/hint
    POST /v1/game/{gameID}/give-up, POST /v1/game/{gameID}/finish
    POST /races/{id}/start, POST /races/{id}/house-drivers
    PUT /api/rating/{ratingID}, GET /api/rating/edit/{ratingID}, PUT /api/rating/edit/{ratingID}
    PUT /chase/games/{id}, PUT /chase/games/{id}/image, DELETE /chase/games/{id}`,
};

const least = new Map(
  Object.entries(TABLE).flatMap(([who, names]) =>
    names
      .trim()
      .split(/\s*[,\n]\s*/)
      .map((name) => [name, who]),
  ),
);

/** These are about what was sent, and not about who sent it. */
const OTHER_REFUSALS = ["auth/wrong-password", "auth/device-expired"];

function isShutOut({ status, body }) {
  return (
    ([401, 403].includes(status) && !OTHER_REFUSALS.includes(body.code)) ||
    body?.code === "accounts/no-such-device"
  );
}

test("the table lists every route, and no other", async () => {
  const routes = await listRoutes(await startSite());
  expect(routes.map(({ name }) => name).sort()).toEqual([...least.keys()].sort());
});

test("every route lets in those whom the table names, and shuts out the rest", async () => {
  const site = await startSite();
  for (const role of CALLERS.slice(2)) await site.staff(role, `a-${role}`);
  const photo = await picture().jpeg().toBuffer();
  const logIn = (who) => (who === "visitor" ? site : who === "guest" ? site.guest() : site.logIn(`a-${who}`));
  let owner = await busyMember(site, "owner");

  function send(caller, { method, path }) {
    const url = pathWith(path, owner);
    if (path.endsWith("/image")) return upload(caller, photo, { path: url, method });
    // One body that is valid for all of an owner's routes, so that a 400 never stands in for a 403.
    const valid = { ...DRAW, ...ratingOf("Mazda", "MX-5"), inputs: owner.things.chase.inputs };
    return caller[method](url, method === "get" ? undefined : valid);
  }

  for (const [at, route] of (await listRoutes(site)).entries()) {
    const letIn = [];
    for (const who of CALLERS) {
      const reply = await send(await logIn(who), route);
      expect(reply.status, route.name).toBeLessThan(500);
      if (!isShutOut(reply)) letIn.push(who);
    }
    const first = CALLERS.indexOf(least.get(route.name));
    expect.soft(letIn, route.name).toEqual(first === -1 ? [] : CALLERS.slice(first));
    if (least.get(route.name) === "owner")
      expect.soft(isShutOut(await send(owner, route)), route.name).toBe(false);
    if (/^DELETE .*\{|give-up/.test(route.name)) owner = await busyMember(site, `owner${at}`);
  }
});
