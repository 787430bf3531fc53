import { z } from "zod";

export const show = z
  .object({
    id: z.string(),
    link: z.string().describe("The page where it can be watched"),
    secret: z.string().describe("What a board would give away, in words"),
    leftMs: z.int(),
    money: z.int().describe("What it has paid"),
    boards: z.array(z.string()).describe("Those that it may have changed"),
  })
  .meta({ id: "Show" });
export type ShowView = z.output<typeof show>;

export const showsReply = z.object({ shows: z.array(show) });
