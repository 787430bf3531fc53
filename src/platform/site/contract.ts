import { z } from "zod";

export const identity = z
  .object({
    name: z.string(),
    tagline: z.string(),
    logo: z.string().nullable().describe("The address of the picture"),
    accent: z.string().describe("A colour, as #rrggbb"),
    announcement: z.string(),
    private: z.boolean(),
  })
  .meta({ id: "Site" });

export const identityEdit = z.object({ private: z.boolean().optional() });
