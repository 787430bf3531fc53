import { idParams, noContent } from "#platform/public/contract.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { deviceList, devicesQuery, endDevicesBody } from "../../contract.ts";
import { endDevice, endDevices, listDevices } from "../devices.ts";

const tags = ["Account"];
const config = { access: "player" } as const;
const response = { 204: noContent };

export function deviceRoutes(api: Api, services: Services): void {
  api.get(
    "/api/user/devices",
    {
      config,
      schema: {
        tags,
        summary: "Where the caller is logged in",
        querystring: devicesQuery,
        response: { 200: deviceList },
      },
    },
    (request) => listDevices(services, callerOf(request), request.query),
  );

  api.delete(
    "/api/user/devices/:id",
    { config, schema: { tags, summary: "Log one device out", params: idParams, response } },
    async (request, reply) => {
      await endDevice(services, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  api.delete(
    "/api/user/devices",
    { config, schema: { tags, summary: "Log all devices out", body: endDevicesBody, response } },
    async (request, reply) => {
      await endDevices(services, callerOf(request), request.body.keepCurrent);
      return reply.code(204).send();
    },
  );
}
