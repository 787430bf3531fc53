import { z } from "zod";
import { noContent, idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import {
  editedCarBody,
  formLimits,
  mapList,
  mapsQuery,
  newCarBody,
  newMapBody,
  offeredMapList,
  ownedCar,
  priceBody,
  raceMap,
  shopCar,
  shopList,
  shopQuery,
} from "../../contract.ts";
import { addCar, addMap, editCar, listMaps, loadMap, removeCar, removeMap } from "../content.ts";
import { browseMaps } from "../race-lists.ts";
import { buyCar, listShop, readShopCar } from "../shop.ts";

const tags = ["Racer: shop and maps"];
const member = { access: "user" } as const;
const moderator = { access: "moderator" } as const;
const admin = { access: "admin" } as const;

export function shopRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.get(
    "/shop/cars/all",
    {
      config: member,
      schema: { tags, summary: "The cars for sale", querystring: shopQuery, response: { 200: shopList } },
    },
    (request) => listShop(store, callerOf(request).id, request.query),
  );

  api.get(
    "/shop/cars/:id",
    { config: member, schema: { tags, summary: "A car for sale", params, response: { 200: shopCar } } },
    (request) => readShopCar(store, callerOf(request).id, request.params.id),
  );

  api.post(
    "/shop/cars/:id/buy",
    {
      config: member,
      schema: { tags, summary: "Buy a car", params, body: priceBody, response: { 200: ownedCar } },
    },
    (request) => buyCar(services, callerOf(request).id, request.params.id, request.body.price),
  );

  api.get(
    "/api/racer/maps",
    {
      config: member,
      schema: {
        tags,
        summary: "The maps, for drivers",
        querystring: mapsQuery,
        response: { 200: offeredMapList },
      },
    },
    (request) => browseMaps(services, callerOf(request).id, request.query),
  );
}

export function staffRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.post(
    "/shop/cars/add",
    {
      config: moderator,
      schema: { tags, summary: "Add a car", body: newCarBody, response: { 201: shopCar } },
    },
    async (request, reply) => reply.code(201).send(await addCar(services, callerOf(request), request.body)),
  );

  api.put(
    "/shop/cars/:id",
    {
      config: moderator,
      schema: { tags, summary: "Edit a car", params, body: editedCarBody, response: { 200: shopCar } },
    },
    (request) => editCar(services, callerOf(request), request.params.id, request.body),
  );

  api.get(
    "/maps/all",
    {
      config: moderator,
      schema: { tags, summary: "The maps", querystring: mapsQuery, response: { 200: mapList } },
    },
    ({ query }) => listMaps(store, query),
  );

  api.get(
    "/maps/:id",
    { config: moderator, schema: { tags, summary: "A map", params, response: { 200: raceMap } } },
    (request) => loadMap(store, request.params.id),
  );

  api.post(
    "/maps/add",
    {
      config: moderator,
      schema: { tags, summary: "Add a map", body: newMapBody, response: { 201: raceMap } },
    },
    async (request, reply) => reply.code(201).send(await addMap(services, callerOf(request), request.body)),
  );

  for (const [path, thing, body, remove] of [
    ["/shop/cars", "car", newCarBody, removeCar],
    ["/maps", "map", newMapBody, removeMap],
  ] as const) {
    api.get(
      `${path}/add`,
      {
        config: moderator,
        schema: { tags, summary: `What a new ${thing} takes`, response: { 200: formLimits } },
      },
      () => ({ schema: z.toJSONSchema(body, { io: "input" }) }),
    );

    api.delete(
      `${path}/:id/remove`,
      { config: admin, schema: { tags, summary: `Remove a ${thing}`, params, response: { 204: noContent } } },
      async (request, reply) => {
        await remove(services, callerOf(request), request.params.id);
        return reply.code(204).send();
      },
    );
  }
}
