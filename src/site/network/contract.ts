import { z } from "zod";
import { msg } from "#kernel/messages.ts";

export const networkView = z
  .object({
    open: z.boolean().describe("An admin has opened the site to the local network"),
    canOpen: z.boolean().describe("It is closed, and this caller could open it now"),
    whyNot: z
      .enum(["reachable", "host-set", "proxy", "elsewhere", "no-network"])
      .nullable()
      .describe(
        "Others reach it already; HOST fixes the address; a proxy or a container is in front; the caller is not at the server's machine; or that is on no local network",
      ),
    origins: z.array(z.string()).describe("Where others reach the site now, the likeliest first"),
  })
  .meta({ id: "LocalNetwork" });
export type NetworkView = z.output<typeof networkView>;

export const networkBody = z.object({ open: z.boolean(msg("open is true or false.")) });
