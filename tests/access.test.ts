import { expect, test } from "vitest";
import { busyMember, kits, listRoutes, pathWith } from "./support/belongings.ts";
import { picture, upload } from "./support/pictures.ts";
import { startSite } from "./support/site.ts";

const CALLERS = ["visitor", "guest", "user", "moderator", "admin"];

/** The least that a caller must be. The things in a path are another member's, so `owner` lets none of them in. */
const ROWS = Object.entries(kits).flatMap(([part, kit]) =>
  Object.entries(kit.access).flatMap(([least, names]) =>
    names
      .trim()
      .split(/\s*[,\n]\s*/)
      .map((name) => ({ name, least, part, kit })),
  ),
);

/** These are about what was sent, and not about who sent it. */
const OTHER_REFUSALS = ["auth/wrong-password", "auth/confirm-password", "auth/device-expired"];

function isShutOut({ status, body }) {
  return (
    ([401, 403].includes(status) && !OTHER_REFUSALS.includes(body.code)) ||
    body?.code === "accounts/no-such-device"
  );
}

test("the kits list every route once, and no other", async () => {
  const routes = await listRoutes(await startSite());
  expect(routes.map(({ name }) => name).sort()).toEqual(ROWS.map(({ name }) => name).sort());
});

test("every route lets in those whom its kit names, and shuts out the rest", async () => {
  const site = await startSite();
  for (const role of CALLERS.slice(2)) await site.staff(role, `a-${role}`);
  const photo = await picture().jpeg().toBuffer();
  const logIn = (who) => (who === "visitor" ? site : who === "guest" ? site.guest() : site.logIn(`a-${who}`));
  const callers = new Map();
  const callerAs = async (who) => callers.get(who) ?? callers.set(who, await logIn(who)).get(who);
  let owner = await busyMember(site, "owner");

  for (const [at, { name, method, path }] of (await listRoutes(site)).entries()) {
    const { least, part, kit } =
      ROWS.find((row) => row.name === name) ?? expect.fail(`No kit lists ${name}.`);
    const url = pathWith(path, owner);
    const send = (caller) =>
      kit.uploads?.includes(name)
        ? upload(caller, photo, { path: url, method })
        : caller[method](url, method === "get" ? undefined : (kit.validBody?.(owner.things[part]) ?? {}));

    const letIn = [];
    for (const who of CALLERS) {
      const reply = await send(await callerAs(who));
      expect(reply.status, name).toBeLessThan(500);
      if (!isShutOut(reply)) letIn.push(who);
    }
    expect.soft(letIn, name).toEqual(least === "owner" ? [] : CALLERS.slice(CALLERS.indexOf(least)));
    if (least === "owner") expect.soft(isShutOut(await send(owner)), name).toBe(false);
    if (/^DELETE .*\{/.test(name) || kit.usesUp?.includes(name)) owner = await busyMember(site, `owner${at}`);
    // Such a route may have ended a session, or made a member of the guest.
    if (part === "platform" && method !== "get") callers.clear();
  }
});
