import type { FastifyRequest } from "fastify";
import { idParams } from "#platform/public/contract.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { ledger, ledgerQuery } from "#site/public/contract.ts";
import { readLedger } from "#site/public/server.ts";
import {
  driver,
  garageList,
  garageQuery,
  jobList,
  jobsQuery,
  ownedCar,
  modelParams as params,
  priceBody,
  profile,
  upgradeBody,
} from "../../contract.ts";
import { readDriver, settleBeforeReading } from "../driver.ts";
import { type CarOf, listGarage, loadGarageCar, repairCar, sellCar, upgradeCar } from "../garage.ts";
import { listJobs, quitJob, startJob } from "../jobs.ts";
import { recentRaces } from "../race-lists.ts";
import { toOwnedCarView } from "../views.ts";

const tags = ["Racer: driver"];
const config = { access: "user" } as const;

function carOf(request: Pick<FastifyRequest, "caller"> & { params: { model: string } }): CarOf {
  return { userId: callerOf(request).id, model: request.params.model };
}

export function driverRoutes(api: Api, services: Services): void {
  const response = { 200: driver };

  api.get(
    "/profile",
    { config, schema: { tags, summary: "The driver, with recent races", response: { 200: profile } } },
    async (request) => {
      const caller = callerOf(request);
      return { ...(await readDriver(services, caller)), recentRaces: await recentRaces(services, caller.id) };
    },
  );

  api.get(
    "/api/racer/driver",
    { config, schema: { tags, summary: "The driver alone", response } },
    (request) => readDriver(services, callerOf(request)),
  );

  api.get(
    "/profile/ledger",
    {
      config,
      schema: { tags, summary: "Every change of money", querystring: ledgerQuery, response: { 200: ledger } },
    },
    async (request) => {
      const { id } = callerOf(request);
      await settleBeforeReading(services, id);
      return readLedger(services, id, request.query, readerOf(request));
    },
  );

  api.get(
    "/jobs/all",
    { config, schema: { tags, summary: "The jobs", querystring: jobsQuery, response: { 200: jobList } } },
    ({ query }) => listJobs(query),
  );

  api.put(
    "/jobs/:id",
    { config, schema: { tags, summary: "Start a job", params: idParams, response } },
    (request) => startJob(services, callerOf(request), request.params.id),
  );

  api.delete(
    "/jobs/current",
    { config, schema: { tags, summary: "Quit the job, unpaid unless its time is up", response } },
    (request) => quitJob(services, callerOf(request)),
  );
}

export function garageRoutes(api: Api, services: Services): void {
  const response = { 200: ownedCar };

  api.get(
    "/profile/cars",
    {
      config,
      schema: { tags, summary: "The garage", querystring: garageQuery, response: { 200: garageList } },
    },
    (request) => listGarage(services.store, callerOf(request).id, request.query),
  );

  api.get(
    "/profile/cars/:model",
    { config, schema: { tags, summary: "One of the driver's cars", params, response } },
    async (request) => toOwnedCarView(await loadGarageCar(services.store, carOf(request))),
  );

  api.put(
    "/profile/cars/:model/repair",
    { config, schema: { tags, summary: "Repair a car", params, body: priceBody, response } },
    (request) => repairCar(services, carOf(request), request.body.price),
  );

  api.put(
    "/profile/cars/:model/upgrade",
    { config, schema: { tags, summary: "Raise a part one step", params, body: upgradeBody, response } },
    (request) => upgradeCar(services, carOf(request), request.body),
  );

  api.put(
    "/profile/cars/:model/sell",
    { config, schema: { tags, summary: "Sell a car", params, body: priceBody, response: { 200: driver } } },
    (request) => sellCar(services, callerOf(request), request.params.model, request.body.price),
  );
}
