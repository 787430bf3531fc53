import { expect } from "@playwright/test";
import { AS_TEXT, MARKUP } from "./hostile.ts";
import { discover } from "./kits.ts";

export const FOR_VISITORS = ["/login", "/signup", "/recover", "/welcome", "/setup"];

/** Puts markup in every text field that there is, and gives an address for each page that shows one thing. */
export async function leaveMarkup(request, admin) {
  async function send(method, path, data = undefined, headers = {}) {
    const reply = await request.fetch(path, { method, data, headers });
    await expect(reply).toBeOK();
    return reply.json();
  }
  const leader = async (...boards) =>
    (await Promise.all(boards.map((board) => send("GET", `/api/leaderboards/${board}`)))).flatMap(
      ({ top }) => top,
    )[0].link;

  await send("POST", "/auth/login", admin, { "user-agent": AS_TEXT });
  const user = await send("PUT", "/api/user/edit", { name: MARKUP });
  const addresses = {
    "/players/:username": [`/players/${admin.username}`, "/players/demo-otter"],
    "/admin/users/:id": [`/admin/users/${user.id}`],
  };
  const [played] = (await send("GET", "/api/events?status=closed")).items;
  const event = await send("POST", "/api/events", {
    title: MARKUP,
    format: played.format,
    closesAt: new Date(Date.now() + 3_600_000),
    official: true,
  });
  const season = await send("POST", "/api/seasons", { title: MARKUP, eventIds: [played.id, event.id] });
  const otter = await send("GET", "/v1/user/demo-otter");
  const group = await send("POST", "/api/groups", { name: MARKUP.slice(0, 60), userIds: [otter.id] });
  const { format, closesAt } = event;
  await send("POST", "/api/events", { title: MARKUP, format, closesAt, groupId: group.id });
  for (const kind of ["legal", "privacy"])
    await send("PUT", `/api/admin/site/legal/${kind}`, { text: MARKUP });
  const party = await send("POST", "/api/parties", {});
  await send("POST", "/api/parties/join", { code: party.code, nickname: "<img src=x>" });
  const duel = await send("POST", "/api/duels", { format, opponentId: otter.id });
  Object.assign(addresses, {
    "/duels/:id": [`/duels/${duel.id}`],
    "/offline/:feature": ["/offline/solitaire", "/offline/racer", "/offline/chase"],
    "/party/:id": [`/party/${party.id}`],
    "/join/:code": ["/join/BDHJMN"],
    "/screen/:token": [new URL(party.screenUrl).pathname],
    "/events/:id": [event.link, played.link],
    "/events/:id/edit": [`${event.link}/edit`],
    "/groups/:id": [group.link],
    "/seasons/:id": [season.link],
    "/leaderboards/:board": ["/leaderboards/championship?period=month"],
  });
  const ended = await send("POST", "/api/parties", {});
  await send("POST", "/api/parties/join", { code: ended.code, nickname: "<img src=x>" });
  const { liveRoomId } = await send("POST", `/api/parties/${ended.id}/rounds`, { format: "chase-arena" });
  await send("POST", `/api/parties/${ended.id}/end`, {});
  Object.assign(addresses, {
    "/live/:id": [`/live/${liveRoomId}`],
    "/live/:id/replay": [`/live/${liveRoomId}/replay`],
  });
  for (const kit of Object.values(await discover("pages.ts")))
    Object.assign(addresses, await kit({ send, leader }));
  return addresses;
}
