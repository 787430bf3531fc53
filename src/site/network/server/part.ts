import type { Api } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { SitePart } from "../../part.ts";
import { networkBody, networkView } from "../contract.ts";
import { closeNetwork, openings, openNetwork, toNetworkView } from "./opening.ts";

const tags = ["Admin"];
const config = { access: "admin" } as const;
const response = { 200: networkView };

function routes(api: Api, services: Services): void {
  api.get(
    "/api/admin/network",
    {
      config,
      schema: { tags, summary: "Whether the site is open to the local network, or can be", response },
    },
    async (request) => toNetworkView(services, request),
  );

  api.put(
    "/api/admin/network",
    {
      // It can be repeated to no effect, and a saved reply would outlast the listening.
      config: { ...config, ignoresKey: true },
      schema: {
        tags,
        summary: "Open the site to the local network, or close it",
        body: networkBody,
        response,
      },
    },
    async (request, reply) => {
      // The caller may have come by the way that is being closed.
      if (!request.body.open) reply.header("connection", "close");
      await (request.body.open ? openNetwork : closeNetwork)(services, request);
      return toNetworkView(services, request);
    },
  );
}

export const networkPart: SitePart = {
  name: "network",
  collections: [openings],
  migrations: [NOTHING_TO_CONVERT],
  routes,
};
