import sharp from "sharp";
import { expect, test } from "vitest";
import { DAY } from "#platform/clock.ts";
import { translate } from "#platform/public/server.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { body, refused, startSite } from "#tests/support/site.ts";

const PATH = "/api/admin/site";

async function hosted(env = {}) {
  const site = await startSite(env);
  return { site, admin: await site.staff("admin") };
}

async function uploadLogo(member, background = "#00ff00") {
  const file = await sharp({ create: { width: 300, height: 100, channels: 3, background } })
    .png()
    .toBuffer();
  return body(await upload(member, file));
}

async function colourAt(png, left, top) {
  return [...(await sharp(png).ensureAlpha().extract({ left, top, width: 1, height: 1 }).raw().toBuffer())];
}

test("an admin changes any of the fields, which outlast a restart and are audited", async () => {
  const { site, admin } = await hosted();
  const usual = {
    name: "Pitstop",
    tagline: "",
    logo: null,
    accent: "#ec5e04",
    announcement: "",
    private: false,
    listed: false,
    timeZone: "UTC",
    timeZoneSource: "setting",
    language: "en",
  };
  expect(body(await site.get("/api/site"))).toEqual(usual);

  body(await admin.put(PATH, { name: "  Room 12 ", accent: " 0A5 ", tagline: "Ours" }));
  body(await admin.put(PATH, { announcement: "Friday:\r\nfinals", tagline: null }));
  body(await admin.put(PATH, { name: "Room 12" }));
  await site.restart();
  expect(body(await site.get("/api/site"))).toEqual({
    ...usual,
    name: "Room 12",
    accent: "#00aa55",
    announcement: "Friday:\nfinals",
  });
  const acts = body(await admin.get("/api/admin/audit")).items.map(({ summary }) => summary);
  expect(acts.sort()).toEqual([
    `Named the site "Room 12". Set the site's tagline to "Ours". Set the site's accent to #00aa55`,
    `Removed the site's tagline. Announced "Friday:\nfinals"`,
  ]);
});

test("a bad field is named, and nothing changes", async () => {
  const { site, admin } = await hosted();
  for (const bad of [
    { name: " " },
    { accent: "red;}" },
    { private: "maybe" },
    { listed: "maybe" },
    { timeZone: "Mars/Olympus" },
    { timeZone: "+01:00" },
    { timeZone: "" },
    { tagline: "a".repeat(161) },
  ]) {
    const reply = await admin.put(PATH, { announcement: "Hello", ...bad });
    expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, Object.keys(bad)]);
  }
  const others = body(await upload(await site.signUp("ann"), await picture().jpeg().toBuffer()));
  for (const logo of [others.id, "https://elsewhere.invalid/logo.png"])
    expect((await admin.put(PATH, { announcement: "Hello", logo })).body.code).toBe("images/not-yours");
  expect(body(await site.get("/api/site")).announcement).toBe("");
});

test("the logo outlasts its uploader, and goes once it is replaced", async () => {
  const { site, admin } = await hosted();
  const first = await uploadLogo(admin);
  const identity = body(await admin.put(PATH, { logo: first.id }));
  expect(identity.logo).toBe(first.url);
  const heir = await site.staff("admin", "heir");
  body(await heir.delete(`/api/admin/users/${admin.user.id}`));
  expect(body(await heir.put(PATH, identity))).toEqual(identity);
  expect((await site.get(first.url)).status).toBe(200);

  const second = await uploadLogo(heir);
  body(await heir.put(PATH, { logo: second.url }));
  expect(await site.get(first.url)).toMatchObject(refused(404, "images/not-found"));
  site.clock.advance(2 * DAY);
  await site.server.sweep();
  expect(await site.dump()).not.toContain(`images/${first.id}`);
  expect((await site.get(second.url)).status).toBe(200);
});

test("the page names the site for the tab and for previews, and its words stay text", async () => {
  const { site, admin } = await hosted({ PUBLIC_URL: "https://arcade.example.org" });
  body(await admin.put(PATH, { name: `</title><b>"$&`, tagline: "STYLE_NONCE $` <i>", accent: "#0b7a5c" }));
  const { text, headers } = await site.get("/join/ABCDEF", { accept: "text/html" });
  const name = "&#60;/title&#62;&#60;b&#62;&#34;$&#38;";
  expect(text).toContain(`<title>${name}</title>`);
  expect(text).toContain(`<meta property="og:title" content="${name}" />`);
  expect(text).toContain('<meta property="og:description" content="STYLE_NONCE $` &#60;i&#62;" />');
  expect(text).toContain('<meta property="og:image" content="https://arcade.example.org/api/site/icons/512?');
  expect(text).not.toMatch(/<[bi]>/);
  expect(headers["content-security-policy"]).toContain(/<style nonce="(.+?)">/.exec(text)[1]);
});

test("the usual tagline, and what a page says without the app, are in the reader's language", async () => {
  const site = await startSite();
  const headers = { accept: "text/html", cookie: "pitstop_language=en-XA" };
  const [page, manifest] = [await site.get("/", headers), await site.get("/manifest.webmanifest", headers)];
  const tagline = translate("en-XA", "An arcade for you and your friends.");

  expect(body(manifest).description).toBe(tagline);
  expect(page.text).toContain(`<meta name="description" content="${tagline}" />`);
  expect(page.text).toContain('href="/manifest.webmanifest" crossorigin="use-credentials"');
  expect(page.text).toContain(`<noscript>${translate("en-XA", "Pitstop needs JavaScript.")}</noscript>`);
  expect(page.text).toContain(`content="${translate("en-XA", "This browser is too old")}"`);
});

test("the manifest's icons have their sizes, and show the accent or else the logo", async () => {
  const { site, admin } = await hosted();
  async function icons() {
    const { name, icons } = body(await site.get("/manifest.webmanifest"));
    expect(name).toBe("Room 12");
    const files = [];
    for (const { src, sizes } of icons) {
      const { bytes } = await site.get(src);
      const { format, width, height } = await sharp(bytes).metadata();
      expect([format, `${width}x${height}`]).toEqual(["png", sizes]);
      files.push(bytes);
    }
    return files;
  }
  body(await admin.put(PATH, { name: "Room 12", accent: "#0000ff", private: true }));
  const [small] = await icons();
  expect(await colourAt(small, 5, 5)).toEqual([0, 0, 255, 255]);
  expect(await colourAt(small, 80, 48)).toEqual([255, 255, 255, 255]);

  body(await admin.put(PATH, { logo: (await uploadLogo(admin)).id }));
  const [, plain, maskable] = await icons();
  expect((await colourAt(plain, 256, 256))[1]).toBeGreaterThan(245);
  expect((await colourAt(plain, 5, 5))[3]).toBe(0);
  expect(await colourAt(maskable, 60, 256)).toEqual([255, 255, 255, 255]);
});

test("every reply asks search engines to keep out, until an admin lists a site that is public", async () => {
  const { site, admin } = await hosted();
  const url = await site.listen();
  const paths = [
    "/",
    "/api/site",
    "/api/admin/audit",
    "/nowhere",
    "/%zz",
    "/healthz",
    "/docs/json",
    "/assets/none.js",
    "/socket.io/?EIO=4&transport=polling",
    "/socket.io/",
  ];
  async function tags() {
    const replies = await Promise.all(paths.map((path) => fetch(url + path)));
    await Promise.all(replies.map((reply) => reply.text()));
    return [...new Set(replies.map(({ headers }) => headers.get("x-robots-tag")))];
  }
  expect(await tags()).toEqual(["noindex"]);
  body(await admin.put(PATH, { listed: true }));
  expect(await tags()).toEqual([null]);
  expect((await site.get("/", { accept: "text/html" })).text).not.toContain("noindex");
  body(await admin.put(PATH, { private: true }));
  expect(await tags()).toEqual(["noindex"]);
});
