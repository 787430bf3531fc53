import sharp from "sharp";

/** Red on the left, blue on the right. */
export function picture(width = 80, height = 40) {
  const half = { create: { width: width / 2, height, channels: 3, background: "blue" } };
  return sharp({ create: { width, height, channels: 3, background: "red" } }).composite([
    { input: half, gravity: "east" },
  ]);
}

/** Posts a file as a browser's form would. */
export async function upload(
  member,
  bytes,
  { path = "/api/images", field = "file", name = "photo.jpg", method = "post" } = {},
) {
  const form = new FormData();
  form.set(field, new Blob([bytes]), name);
  const request = new Response(form);
  return member[method](path, Buffer.from(await request.arrayBuffer()), {
    "content-type": request.headers.get("content-type"),
  });
}
