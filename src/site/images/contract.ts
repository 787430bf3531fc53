import { z } from "zod";
import { BODIES, DECALS, PAINT_NAMES } from "./drawn/looks.ts";

/** Describes the form; `readUpload` reads it. */
export const upload = {
  consumes: ["multipart/form-data"],
  body: z.object({
    file: z.file().optional().describe("JPEG, PNG, WebP, GIF or AVIF, up to 15 MB and 60 megapixels"),
  }),
};

export const image = z
  .object({ id: z.string(), url: z.string(), thumbnail: z.string() })
  .meta({ id: "Image" });
export type ImageView = z.output<typeof image>;

export const drawingParams = z.object({
  body: z.enum(BODIES),
  paint: z.enum(PAINT_NAMES),
  decal: z.enum(DECALS),
});
