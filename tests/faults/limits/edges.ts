// The manual's limits on sizes and numbers. The figures are the manual's, and not taken from the code.

import { setTimeout as sleep } from "node:timers/promises";
import { unzipSync, zipSync } from "fflate";
import sharp from "sharp";
import { range, sum } from "#kernel/numbers.ts";
import { imageRoom } from "#site/images/server/storage.ts";
import { ratingOf } from "../../support/carcool.ts";
import { picture, upload } from "../../support/pictures.ts";
import { asDriver } from "../../support/racer.ts";
import { HEADER, importSheet, sheetOf, workbookOf } from "../../support/sheets.ts";
import { atOnce, body, PASSWORD } from "../../support/site.ts";
import { openSocket } from "../../support/sockets.ts";
import { ask, KB, MB } from "./capped.ts";

type Send = (amount: number) => Promise<{ status: number; body?: { error?: string } }>;

/** `send(limit)` must succeed, and `send(past)` get a refusal that `says` so. By default that names the limit. */
export type Edge = [name: string, limit: number, send: Send, more?: { past?: number; says?: string }];

const text = (length) => "é".repeat(length);
const padded = (value, bytes) => JSON.stringify(value).padEnd(bytes);
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

/** For a limit on how many there are: makes all that are missing, and gives the reply for the last. */
function upTo(add, made = 0): Send {
  return async (count) => {
    while (made < count - 1)
      await atOnce(Math.min(10, count - 1 - made), async () => body(await add(made++)));
    return add(made++);
  };
}

/** Begins that many uploads, and ends none until one is refused. Without one too many, they are only sent together. */
function heldOpen(member, limit, send): Send {
  return async (count) => {
    let release = () => {};
    const released = count > limit && new Promise((resolve) => (release = resolve));
    const post = (path, bytes, headers) => {
      async function* slowly() {
        yield bytes.subarray(0, 10);
        await released;
        yield bytes.subarray(10);
      }
      return member.post(path, ReadableStream.from(slowly()), headers).finally(release);
    };
    const replies = await atOnce(count, () => send({ post }));
    const refused = replies.filter(({ status }) => status >= 400);
    return refused.length > 1
      ? { status: 500, body: { error: `${refused.length} were refused.` } }
      : (refused[0] ?? replies[0]);
  };
}

async function requests({ url, admin, client }): Promise<Edge[]> {
  const signUp = (form) => client().post("/auth/signup", { password: PASSWORD, ...form });
  async function message(bytes) {
    const frame = '2/socket-says,0["logout",{"pad":""}]';
    return ask(await openSocket(`${url}/socket-says`), "logout", { pad: "x".repeat(bytes - frame.length) });
  }
  return [
    ["a body", 64 * KB, (n) => admin.put("/v1/settings", padded({}, n)), { says: "64 KB" }],
    // The client's own headers take some of it.
    [
      "headers",
      16 * KB - 400,
      (n) => client().get("/healthz", undefined, { pad: "x".repeat(n) }),
      { past: 16 * KB, says: "16 KB" },
    ],
    ["a socket message", 16 * KB, message, { says: "16 KB" }],
    ["a key", 200, (n) => admin.put("/v1/settings", {}, { "idempotency-key": "k".repeat(n) })],
    ["a page's size", 100, (n) => admin.get(`/races/all?size=${n}`)],
    ["a page's number", 100_000, (n) => admin.get(`/races/all?size=1&page=${n}`)],
    ["a long username", 24, (n) => signUp({ username: text(n) })],
    ["a short username", 2, (n) => signUp({ username: text(n) }), { past: 1 }],
    ["a long password", 72, (n) => signUp({ username: `long${n}`, password: text(30).padEnd(n - 30, "x") })],
    [
      "a short password",
      8,
      (n) => signUp({ username: `short${n}`, password: "q7#vk2!z".slice(0, n) }),
      { past: 7 },
    ],
    ["the site's name", 60, (n) => admin.put("/api/admin/site", { name: text(n) })],
    ["its tagline", 160, (n) => admin.put("/api/admin/site", { tagline: text(n) })],
    ["its announcement", 1000, (n) => admin.put("/api/admin/site", { announcement: text(n) })],
  ];
}

async function pictures({ admin, signUp, inStore }): Promise<Edge[]> {
  const photo = await picture().jpeg().toBuffer();
  const flat = (height) =>
    sharp({ create: { width: 10_000, height, channels: 3, background: "red" } })
      .jpeg({ optimiseCoding: false })
      .toBuffer();
  const hoarder = await signUp("hoarder");
  const { id } = hoarder.user;
  body(await upload(hoarder, photo));
  const size = (await inStore((tx) => tx.get(imageRoom, id))).bytes;
  async function fillTo(bytes) {
    await inStore((tx) => tx.put(imageRoom, { id, bytes: bytes - size }));
    return upload(hoarder, photo);
  }
  return [
    ["an upload", 15 * MB, (n) => upload(admin, Buffer.concat([photo], n)), { says: "15 MB" }],
    ["its rows of 10,000 pixels", 6000, async (n) => upload(admin, await flat(n)), { says: "60 megapixels" }],
    ["uploads at once", 6, heldOpen(admin, 6, (member) => upload(member, photo)), { says: "at once" }],
    ["stored pictures", 200 * MB, fillTo, { says: "200 MB" }],
  ];
}

function sheets({ admin }): Edge[] {
  const preview = (bytes, member = admin) => importSheet(member, bytes, { dryRun: true });
  const rosters = { post: (_path, ...form) => admin.post("/api/admin/roster", ...form) };
  const one = sheetOf("Volvo,V70,,2004,6");
  const [, row] = one.split("\n");
  const cells = one.split("\n").map((line) => line.split(","));
  function unpacking(bytes) {
    const parts = unzipSync(workbookOf(cells));
    const rest = Buffer.alloc(bytes - sum(Object.values(parts).map(({ length }) => length)), " ");
    return zipSync({ ...parts, "docProps/custom.xml": rest }, { level: 1 });
  }
  return [
    ["a sheet", 5 * MB, (n) => preview(one.padEnd(n, `\n${" ".repeat(999)}`)), { says: "5 MB" }],
    ["its rows", 5000, (n) => preview(sheetOf(...range(n).map((at) => `Volvo,V${at},,2004,6`)))],
    ["its last row", 20_000, (n) => preview(`${HEADER}\n${`${",".repeat(13)}\n`.repeat(n - 2)}${row}`)],
    ["its columns", 256, (n) => preview(`${HEADER}${",".repeat(n - 14)}Last\n${row}`)],
    ["a workbook, unpacked", 30 * MB, (n) => preview(unpacking(n)), { says: "30 MB" }],
    [
      "a roster",
      1000,
      (n) =>
        importSheet(rosters, ["Name", ...range(n).map((at) => `Pupil ${at}`)].join("\n"), { dryRun: true }),
    ],
    ["sheets at once", 4, heldOpen(admin, 4, (member) => preview(one, member)), { says: "at once" }],
  ];
}

async function carcool({ admin }): Promise<Edge[]> {
  let rated = 0;
  const rate = (more, marks = 5) =>
    admin.post("/api/newrating", ratingOf("Fiat", `No ${rated++}`, marks, more));
  const photo = await picture().jpeg().toBuffer();
  const imageIds = [];
  while (imageIds.length < 7) imageIds.push(body(await upload(admin, photo)).id);
  const rating = body(await rate());
  const list = `/api/lists/${body(await admin.post("/api/lists", { name: "All", carId: rating.carId })).id}`;
  body(await importSheet(admin, sheetOf(...range(200).map((at) => `Saab,S${at},,2004,6`))));
  const pages = await atOnce(2, (at) => admin.get(`/api/cars?q=Saab&size=100&page=${at + 1}`));
  const cars = pages.flatMap((page) => body(page).items);
  return [
    ["a mark", 10, (n) => rate({}, n)],
    ["a rating's title", 120, (n) => rate({ title: text(n) })],
    ["its text", 10_000, (n) => rate({ description: "車".repeat(n) })],
    ["its trim", 80, (n) => rate({ trim: text(n) })],
    ["its photos", 6, (n) => rate({ imageIds: imageIds.slice(0, n) })],
    ["a comment", 2000, (n) => admin.post(`/api/rating/${rating.id}/comments`, { text: text(n) })],
    ["lists", 50, upTo((at) => admin.post("/api/lists", { name: `List ${at}` }), 1)],
    ["a list's cars", 200, upTo((at) => admin.post(`${list}/cars`, { carId: cars[at - 1].id }), 1)],
    ["a note", 500, (n) => admin.put(`${list}/cars/${rating.carId}`, { note: text(n) })],
  ];
}

async function games({ admin, guest, signUp }): Promise<Edge[]> {
  const player = await guest();
  const save = async (path, form, payload) =>
    player.put(`${path}/${body(await player.post(path, form)).id}`, payload);
  const drive = (payload) => save("/racer/drives", { track: "old-airfield" }, payload);
  /** The oldest makes way, which shows when it is sent. */
  const oldestOf = (path, form, inputs) => async (count) => {
    const { id } = body(await player.post(path, form));
    await sleep(2);
    body(await upTo(() => player.post(path, form))(count - 1));
    return player.put(`${path}/${id}`, { inputs });
  };
  body(await asDriver(admin).buy());
  const race = body(await asDriver(admin).host());
  async function enter(at) {
    const driver = asDriver(await signUp(`driver${at}`));
    body(await driver.buy());
    return driver.join(race);
  }
  const map = { prizes: [5, 4, 3, 2, 1], respectGiven: [5, 4, 3, 2, 1], damageToTake: 5 };
  return [
    ["games of Solitaire", 20, upTo(() => player.post("/v1/game", { draw: 1 }))],
    ["FreeCell's deals", 2_147_483_647, (deal) => admin.post("/v1/game", { variant: "freecell", deal })],
    [
      "a game of Monster Chase",
      5 * MB,
      (n) => save("/chase/games", {}, padded({ inputs: [[1, 0, 0, 0]] }, n)),
      { says: "5 MB" },
    ],
    ["a drive", MB, (n) => drive(padded({ inputs: [[1, 0, 1]] }, n)), { says: "1 MB" }],
    ["its ticks", 18_000, (n) => drive({ inputs: range(n).map((at) => [1, at % 2, 0]) })],
    ["open games of Monster Chase", 10, oldestOf("/chase/games", {}, [[1, 0, 0, 0]])],
    ["unsent drives", 200, oldestOf("/racer/drives", { track: "old-airfield" }, [[1, 0, 1]])],
    ["a race's cars", 10, upTo(enter, 1), { says: "full" }],
    ["maps", 200, upTo((at) => admin.post("/maps/add", { ...map, name: `Map ${at}` }), 10)],
  ];
}

async function events({ admin, signUp }): Promise<Edge[]> {
  const form = { title: "Cup", format: "chase-survival", closesAt: inDays(1) };
  const path = `/api/events/${body(await admin.post("/api/events", form)).id}`;
  const holder = await signUp("holder");
  const eventIds = [];
  async function season(count) {
    while (eventIds.length < count) {
      const { id } = body(await admin.post("/api/events", form));
      body(await admin.post(`/api/events/${id}/close`));
      eventIds.push(id);
    }
    return admin.post("/api/seasons", { title: "Long", eventIds });
  }
  return [
    ["a season's events", 400, season],
    ["events held", 5, upTo(() => holder.post("/api/events", form))],
    ["an event's attempts", 10, (attempts) => admin.put(path, { attempts })],
    ["its minutes", 10, (minutes) => admin.put(path, { options: { minutes } })],
    ["its prizes", 10, (n) => admin.put(path, { prizes: Array(n).fill(1) })],
    ["a prize", 1_000_000, (n) => admin.put(path, { prizes: [n] })],
    ["its days", 366, (n) => admin.put(path, { closesAt: inDays(n) }), { says: "year" }],
  ];
}

async function parties({ url, admin, client }): Promise<Edge[]> {
  const open = () => admin.post("/api/parties", {});
  const [full, long] = [body(await open()), body(await open())];
  const door = client();
  const join = (nickname, { code } = long) => door.post("/api/parties/join?brief=true", { code, nickname });
  const socket = await openSocket(url, { auth: { token: body(await join("Ann")).token } });
  body(await ask(socket, "party:watch", { partyId: long.id }));
  let rounds = 0;
  async function round(form = {}) {
    const reply = await admin.post(`/api/parties/${long.id}/rounds`, { format: "socket-says", ...form });
    if (reply.status < 300 && ++rounds) body(await admin.post(`/api/parties/${long.id}/rounds/current/end`));
    return reply;
  }
  async function roundsUpTo(count) {
    while (rounds < count - 1) body(await round());
    return round();
  }
  const figures = (count) => Object.fromEntries(range(count).map((at) => [`f${at}`, at]));
  return [
    ["parties hosted", 20, upTo(open, 2)],
    ["a party's players", 1000, upTo((at) => join(`Player ${at}`, full))],
    ["a nickname", 20, (n) => join(text(n))],
    ["a long round", 3600, (seconds) => round({ seconds })],
    ["a short round", 5, (seconds) => round({ seconds }), { past: 4 }],
    ["cars to guess", 10, (cars) => round({ format: "carcool-guess", options: { cars } })],
    ["rounds", 50, roundsUpTo],
    ["figures of progress", 8, (n) => ask(socket, "party:progress", { progress: figures(n) })],
    ["numbers of a position", 6, (n) => ask(socket, "party:position", { position: range(n) })],
  ];
}

/** Each gives its edges, to be tried in this order on one site. */
export const TOPICS = [requests, pictures, sheets, carcool, games, events, parties];
