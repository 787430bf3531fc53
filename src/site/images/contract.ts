import { z } from "zod";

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
