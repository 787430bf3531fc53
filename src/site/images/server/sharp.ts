import { once } from "es-toolkit";

/** The picture library. It is slow to load, and most commands never need it. */
export const loadSharp = once(async () => {
  const { default: sharp } = await import("sharp");
  // No upload ever reaches the decoder of another format.
  sharp.block({ operation: ["VipsForeignLoad"] });
  sharp.unblock({
    operation: ["Jpeg", "Png", "Webp", "Nsgif", "Heif"].map((kind) => `VipsForeignLoad${kind}Buffer`),
  });
  sharp.cache(false);
  return sharp;
});
