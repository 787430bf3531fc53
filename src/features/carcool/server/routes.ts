import { idParams } from "#platform/public/contract.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import * as contract from "../contract.ts";
import { BRANDS } from "../rules/catalogue.ts";
import { DAILY, WEEKEND, WORDS } from "../rules/marks.ts";
import { listCars, listOwnRatings, readCar, readHighlights, showRating } from "./lists.ts";
import { chooseBody, editCar } from "./moderation.ts";
import { addRating, deleteRating, editRating, loadOwnRating, loadRating } from "./rating.ts";
import { createSuggestions } from "./suggestions.ts";

const tags = ["Carcool"];
const config = { access: "user" } as const;

const FORM = {
  categories: [
    ...WEEKEND.map((key) => ({ key, group: "weekend" as const, ...WORDS[key] })),
    ...DAILY.map((key) => ({ key, group: "daily" as const, ...WORDS[key] })),
  ],
  brands: BRANDS,
};

export function carRoutes(api: Api, services: Services): void {
  const { store } = services;
  const closing = new AbortController();
  api.addHook("preClose", async () => closing.abort());
  const suggest = createSuggestions(services, closing.signal);

  api.get(
    "/api/highlights",
    {
      schema: { tags, summary: "The latest and the top rated cars", response: { 200: contract.highlights } },
    },
    () => readHighlights(store),
  );

  api.get(
    "/api/cars",
    {
      config,
      schema: {
        tags,
        summary: "The rated cars",
        querystring: contract.carsQuery,
        response: { 200: contract.carList },
      },
    },
    ({ query }) => listCars(store, query),
  );

  api.get(
    "/api/onecar/:id",
    {
      config,
      schema: {
        tags,
        summary: "A car and its ratings",
        params: idParams,
        querystring: contract.ratingsQuery,
        response: { 200: contract.carDetails },
      },
    },
    (request) => readCar(store, callerOf(request).id, request.params.id, request.query),
  );

  api.put(
    "/api/onecar/:id/body",
    {
      config,
      schema: {
        tags,
        summary: "Choose how a car is drawn (one of its raters, or a moderator)",
        params: idParams,
        body: contract.bodyChoice,
        response: { 200: contract.car },
      },
    },
    (request) => chooseBody(services, callerOf(request), request.params.id, request.body.body),
  );

  api.put(
    "/api/onecar/:id",
    {
      config: { access: "moderator" },
      schema: {
        tags,
        summary: "Rename a car, or merge it into another",
        params: idParams,
        body: contract.carEditBody,
        response: { 200: contract.car, 409: contract.mergeRefused },
      },
    },
    (request) => editCar(services, callerOf(request), request.params.id, request.body),
  );

  api.get(
    "/api/brands/:brand/models",
    {
      config,
      schema: {
        tags,
        summary: "A brand's models",
        params: contract.brandParams,
        response: { 200: contract.models },
      },
    },
    ({ params }) => suggest(params.brand),
  );
}

export function ratingRoutes(api: Api, services: Services): void {
  const { store } = services;
  const params = contract.ratingParams;
  const response = { 200: contract.ratingWithCar };

  api.get(
    "/api/newrating",
    {
      config,
      schema: { tags, summary: "The categories and the brands", response: { 200: contract.ratingForm } },
    },
    () => FORM,
  );

  api.post(
    "/api/newrating",
    {
      config,
      schema: {
        tags,
        summary: "Rate a car",
        body: contract.newRatingBody,
        response: { 201: contract.ratingWithCar, 409: contract.alreadyRated },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await addRating(services, callerOf(request).id, request.body)),
  );

  api.get(
    "/api/user/ratings",
    {
      config,
      schema: {
        tags,
        summary: "The caller's ratings",
        querystring: contract.ownRatingsQuery,
        response: { 200: contract.ownRatings },
      },
    },
    (request) => listOwnRatings(store, callerOf(request).id, request.query),
  );

  api.get(
    "/api/rating/:ratingID",
    { config, schema: { tags, summary: "A rating", params, response } },
    async (request) => showRating(store, await loadRating(store, request.params.ratingID)),
  );

  api.get(
    "/api/rating/edit/:ratingID",
    { config, schema: { tags, summary: "A rating, for its author", params, response } },
    async (request) =>
      showRating(store, await loadOwnRating(store, callerOf(request).id, request.params.ratingID)),
  );

  for (const path of ["/api/rating/:ratingID", "/api/rating/edit/:ratingID"]) {
    api.put(
      path,
      {
        config,
        schema: {
          tags,
          summary: "Change any part of one's rating",
          params,
          body: contract.editBody,
          response: { ...response, 409: contract.editRefused },
        },
      },
      (request) => editRating(services, callerOf(request).id, request.params.ratingID, request.body),
    );
  }

  for (const path of ["/api/delete/:ratingID", "/api/rating/delete/:ratingID"]) {
    api.delete(
      path,
      {
        config,
        schema: {
          tags,
          summary: "Delete a rating (its author, or a moderator)",
          params,
          response: { 200: contract.deleted },
        },
      },
      (request) => deleteRating(services, callerOf(request), request.params.ratingID),
    );
  }
}
