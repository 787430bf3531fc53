import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { idParams as params } from "#platform/public/contract.ts";
import {
  type Api,
  callerOf,
  createRateLimit,
  largeBodyOf,
  MAX_BODY_BYTES,
  refuseLargeBody,
  sendCsv,
} from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { sheetRefused } from "#site/public/contract.ts";
import { fileRoutes } from "#site/public/server.ts";
import * as contract from "../contract.ts";
import { HEADING, rowsOf } from "../files/sheet.ts";
import { type Checked, readNewQuiz, readQuizEdit } from "../form.ts";
import { LIMITS } from "../rules/questions.ts";
import type * as tasks from "../tasks.ts";
import { DRAWINGS_PATH, readDrawing } from "./built-in.ts";
import { refusal } from "./collections.ts";
import { importQuiz, zipOf } from "./files.ts";
import { listQuizzes, readQuiz, readWhole } from "./reading.ts";
import { copyQuiz, createQuiz, deleteQuiz, editQuiz } from "./writing.ts";

const tags = ["Quiz"];
const config = { access: "user" } as const;
/** Enough for an editor that saves as one types. */
const SAVES = { times: 600, perSeconds: 300 };
/** Of copies, imports and zip files, each of which may move 200 pictures. */
const TRANSFERS = { times: 120, perSeconds: 600 };

const FILE_RULES = {
  bytes: LIMITS.fileBytes,
  tooLarge: () => refusal("quiz/too-large"),
  noFile: () => refusal("quiz/no-file"),
};

function orThrow<Form>(checked: Checked<Form>): Form {
  if ("fault" in checked) throw refuseLargeBody(checked.fault);
  return checked.value;
}

export function quizRoutes(api: Api, services: Services): void {
  const { store, workers, settings } = services;
  const [limitSaves, limitTransfers] = [
    createRateLimit(SAVES, settings),
    createRateLimit(TRANSFERS, settings),
  ];
  const saving = {
    config,
    bodyLimit: LIMITS.bodyBytes,
    preParsing: (request: FastifyRequest) => limitSaves(callerOf(request).id),
  };
  const transferring = {
    config,
    preParsing: (request: FastifyRequest) => limitTransfers(callerOf(request).id),
  };
  const inWorker = (owner: string) => workers.of<typeof tasks>("quiz", { owner });

  api.get(
    "/api/quizzes",
    {
      config,
      schema: {
        tags,
        summary: "The caller's quizzes, the built-in ones, and those that others share",
        querystring: contract.quizzesQuery,
        response: { 200: contract.quizList },
      },
    },
    (request) => listQuizzes(store, callerOf(request).id, request.query, readerOf(request)),
  );

  api.post(
    "/api/quizzes",
    {
      ...saving,
      schema: { tags, summary: "Write a quiz", body: contract.newQuiz, response: { 201: contract.quiz } },
    },
    async (request, reply) => {
      const [{ id }, body] = [callerOf(request), largeBodyOf(request)];
      const form = body.length > MAX_BODY_BYTES ? await inWorker(id)("readNewQuiz", body) : readNewQuiz(body);
      return reply.code(201).send(await createQuiz(services, id, orThrow(form)));
    },
  );

  api.get(
    "/api/quizzes/:id",
    {
      config,
      schema: { tags, summary: "A quiz, with its answers", params, response: { 200: contract.quiz } },
    },
    (request) => readQuiz(services, callerOf(request).id, request.params.id, readerOf(request)),
  );

  api.put(
    "/api/quizzes/:id",
    {
      ...saving,
      schema: {
        tags,
        summary: "Change or share a quiz. What is left out stays",
        params,
        body: contract.quizEdit,
        response: { 200: contract.quiz },
      },
    },
    async (request) => {
      const [{ id }, body] = [callerOf(request), largeBodyOf(request)];
      const edit =
        body.length > MAX_BODY_BYTES ? await inWorker(id)("readQuizEdit", body) : readQuizEdit(body);
      return editQuiz(services, id, request.params.id, orThrow(edit));
    },
  );

  api.delete(
    "/api/quizzes/:id",
    {
      config,
      schema: {
        tags,
        summary: "Delete a quiz. Past results stay",
        params,
        response: { 200: z.object({ id: z.string() }) },
      },
    },
    (request) => deleteQuiz(services, callerOf(request), request.params.id),
  );

  api.post(
    "/api/quizzes/:id/copy",
    {
      ...transferring,
      schema: { tags, summary: "Make a private copy of a quiz", params, response: { 201: contract.quiz } },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(await copyQuiz(services, callerOf(request).id, request.params.id, readerOf(request))),
  );

  api.get(
    `${DRAWINGS_PATH}/:id`,
    {
      config: { subject: { kind: "asset" } },
      schema: { tags, summary: "A picture of a built-in quiz, as SVG", params },
    },
    async (request, reply) => {
      const svg = await readDrawing(request.params.id);
      if (!svg) throw refusal("quiz/no-such-picture");
      return reply.type("image/svg+xml").header("cache-control", "public, max-age=604800").send(svg);
    },
  );

  fileRoutes(api, services, FILE_RULES, (scope, withFile) =>
    scope.post(
      "/api/quizzes/import",
      {
        ...transferring,
        schema: {
          tags,
          summary: "Make a quiz from a file",
          ...contract.quizUpload,
          response: { 200: contract.importReport, 400: sheetRefused },
        },
      },
      (request) =>
        withFile(request, (upload) => importQuiz(services, callerOf(request).id, upload, readerOf(request))),
    ),
  );

  api.get(
    "/api/quizzes/:id/export.csv",
    { config, schema: { tags, summary: "A quiz, as a sheet that can be imported", params } },
    async (request, reply) => {
      const translator = readerOf(request);
      const { title, questions } = await readWhole(
        services,
        callerOf(request).id,
        request.params.id,
        translator,
      );
      return sendCsv(
        reply,
        "quiz",
        HEADING.map((label) => translator.t(label)),
        rowsOf(title, questions, (imageId) => imageId),
      );
    },
  );

  api.get(
    "/api/quizzes/:id/export.zip",
    {
      ...transferring,
      schema: { tags, summary: "A quiz with its pictures, as a file that can be imported", params },
    },
    async (request, reply) => {
      const [{ id }, translator] = [callerOf(request), readerOf(request)];
      const zip = await zipOf(
        services,
        id,
        await readWhole(services, id, request.params.id, translator),
        translator,
      );
      return reply
        .type("application/zip")
        .header("content-disposition", 'attachment; filename="quiz.zip"')
        .send(zip);
    },
  );
}
