import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { picture, upload } from "#tests/support/pictures.ts";
import { PASSWORD, refused, startSite } from "#tests/support/site.ts";

const DAY = 86_400_000;
const png = await picture().png().toBuffer();
/** `picture(160, 80)` with a position, through libheif's `heif-enc`, and with an `irot` box as an iPhone writes it. */
const heic = readFileSync("tests/support/sideways.heic");

/** Its header claims that size, so a decoder that began would find it damaged. */
function heicOf(width, height) {
  const copy = Buffer.from(heic);
  copy.writeUInt32BE(width, copy.indexOf("ispe") + 8);
  copy.writeUInt32BE(height, copy.indexOf("ispe") + 12);
  return copy;
}

test("five formats are taken by their content, and stored as WebP with a thumbnail", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  for (const format of ["jpeg", "png", "webp", "gif", "avif"]) {
    const { status, body } = await upload(ann, await picture(800, 20).toFormat(format).toBuffer(), {
      name: "notes.txt",
    });
    expect(status, format).toBe(201);
    expect(await sharp((await site.get(body.url)).bytes).metadata()).toMatchObject({
      format: "webp",
      width: 800,
    });
    expect(await sharp((await site.get(body.thumbnail)).bytes).metadata()).toMatchObject({ width: 560 });
  }
});

test.each(["JPEG", "HEIC"])("a sideways %s photo is turned upright and loses its metadata", async (type) => {
  const site = await startSite();
  const photo = picture(160, 80)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N" } });
  const { body } = await upload(
    await site.signUp("ann"),
    type === "HEIC" ? heic : await photo.jpeg().toBuffer(),
  );
  const stored = sharp((await site.get(body.url)).bytes);
  const { width, height, exif } = await stored.metadata();
  expect([width, height, exif]).toEqual([80, 160, undefined]);
  const [red, , blue] = await stored.raw().toBuffer();
  expect(red - blue).toBeGreaterThan(200);
});

test("anything else is refused with its cause, and nothing is stored", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const huge = await sharp({ create: { width: 8000, height: 7600, channels: 3, background: "red" } })
    .png({ compressionLevel: 1 })
    .toBuffer();
  const before = await site.dump();
  for (const [bytes, status, code] of [
    ["", 400, "empty"],
    ["hello", 400, "unsupported"],
    [await picture().tiff().toBuffer(), 400, "unsupported"],
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', 400, "svg"],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1"), 400, "damaged"],
    [heic.subarray(0, heic.length / 2), 400, "damaged"],
    [heicOf(8000, 7600), 400, "too-many-pixels"],
    [png.subarray(0, png.length / 2), 400, "damaged"],
    [huge, 400, "too-many-pixels"],
    [Buffer.alloc(15 * 1024 * 1024 + 1), 413, "too-large"],
  ]) {
    expect(await upload(ann, bytes)).toMatchObject(refused(status, `images/${code}`));
  }
  expect(await upload(ann, png, { field: "photo" })).toMatchObject(refused(400, "images/no-file"));
  expect(await ann.post("/api/images", { file: "x" })).toMatchObject(refused(400, "images/no-file"));
  expect(await site.dump()).toBe(before);
  expect([(await upload(site, png)).status, (await upload(await site.guest(), png)).status]).toEqual([
    401, 403,
  ]);
});

test("a picture that is taken down is gone at once, from caches too, and only its owner can put it back", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  const { id, url, thumbnail } = (await upload(ann, png)).body;
  await ann.put("/api/user/edit", { imageId: id });
  const { headers } = await site.get(url);
  expect(headers["cache-control"]).toBe("public, no-cache");
  const cached = { "if-none-match": headers.etag };
  expect(await site.get(url, cached)).toMatchObject({ status: 304, text: "" });

  await ann.put("/api/user/edit", { imageId: null });
  for (const reply of [await site.get(url, cached), await site.get(thumbnail), await bob.get(url)])
    expect(reply).toMatchObject(refused(404, "images/not-found"));
  expect(await ann.get(url)).toMatchObject({ status: 200, headers: { "cache-control": "no-store" } });
  await ann.put("/api/user/edit", { imageId: id });
  expect((await site.get(url)).status).toBe(200);
});

test("a picture stays while it is used, and goes a day after, or with its account", async () => {
  const site = await startSite();
  let ann = await site.staff("moderator", "ann");
  const all = [];
  for (let count = 0; count < 4; count++) all.push((await upload(ann, png)).body);
  const [, replaced, portrait, car] = all;
  const statuses = async () => {
    await site.server.sweep();
    return Promise.all(all.map(async ({ url }) => (await site.get(url)).status));
  };
  expect(await (await site.signUp("bob")).put("/api/user/edit", { imageId: portrait.id })).toMatchObject(
    refused(400, "images/not-yours"),
  );
  for (const { id } of [replaced, portrait]) await ann.put("/api/user/edit", { imageId: id });
  expect((await site.get("/v1/user/ann")).body.image).toBe(portrait.thumbnail);
  await ann.post("/shop/cars/add", {
    model: "Photo",
    price: 1,
    engineLevel: 1,
    wheelsLevel: 1,
    turbo: 0,
    imageId: car.id,
  });

  site.clock.advance(DAY - 1);
  expect(await statuses()).toEqual([200, 404, 200, 200]);
  site.clock.advance(1);
  expect(await statuses()).toEqual([404, 404, 200, 200]);
  ann = await site.logIn("ann");
  await ann.delete("/api/user/delete", { password: PASSWORD });
  expect(await statuses()).toEqual([404, 404, 404, 200]);
});
