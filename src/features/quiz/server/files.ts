// Importing and exporting.

import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { msg, type Text } from "#kernel/messages.ts";
import { sum } from "#kernel/numbers.ts";
import { line, optional } from "#platform/public/contract.ts";
import { asCsv, parseInput, Refusal } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import type { Translator } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import {
  convertImage,
  inEveryLanguage,
  isOwnImage,
  readImage,
  refuseSheet,
  type UploadedFile,
} from "#site/public/server.ts";
import { type ImportProblem, type ImportReport, title } from "../contract.ts";
import type { Kept, Problem } from "../files/entries.ts";
import { FIELDS, HEADING, rowsOf } from "../files/sheet.ts";
import { type Draft, imageIdsOf, isFinished, LIMITS } from "../rules/questions.ts";
import type * as tasks from "../tasks.ts";
import { quizQuota } from "./collections.ts";
import { addPicture } from "./pictures.ts";
import { addQuiz } from "./writing.ts";

/** Of a zip file's bytes, for its own lists of what it holds. */
const ZIP_OVERHEAD = 64 * 1024;

const importOptions = z.object({ title: optional(title) });

function titleFrom(text = ""): string {
  return line().parse(line().parse(text).slice(0, LIMITS.title));
}

/** Stores the pictures that came with the questions. One that cannot be used is named, and its question kept. */
async function withPictures(
  services: Services,
  userId: string,
  kept: Kept[],
  isDryRun: boolean,
): Promise<{ questions: Draft[]; problems: Problem[] }> {
  const stored = new Map<Uint8Array, string>();
  const questions: Draft[] = [];
  const problems: Problem[] = [];
  for (const { place, question, picture } of kept) {
    let { imageId } = question;
    let fault: Text | undefined;
    if (imageId && !(await isOwnImage(services.store, userId, imageId))) {
      imageId = undefined;
      fault = msg("It is not one of yours. Import the quiz's zip file to get its pictures.");
    }
    try {
      if (picture && !isDryRun) {
        imageId =
          stored.get(picture) ??
          (await addPicture(services, userId, await convertImage(Buffer.from(picture))));
        stored.set(picture, imageId);
      }
    } catch (error) {
      if (!(error instanceof Refusal && error.code.startsWith("images/"))) throw error;
      fault = error.text;
    }
    if (fault) problems.push({ ...place, message: [msg("Its picture was left out."), fault] });
    if (!fault || isFinished({ ...question, imageId })) questions.push({ ...question, imageId });
  }
  return { questions, problems };
}

export async function importQuiz(
  services: Services,
  userId: string,
  { file, fileName, isDryRun, values }: UploadedFile,
  { t }: Translator,
): Promise<ImportReport> {
  const { store, clock, workers } = services;
  const given = parseInput(importOptions, values);
  await quizQuota.require(store, userId);
  const read = await workers.of<typeof tasks>("quiz", { owner: userId })("readQuizFile", {
    ...file,
    fields: inEveryLanguage(FIELDS),
  });
  if ("refused" in read) throw refuseSheet(read.refused);
  const { kept, ...facts } = read;
  const { questions, problems } = await withPictures(services, userId, kept, isDryRun);
  const placeOf = ({ row, line }: ImportProblem): number => row ?? line ?? 0;
  const report = {
    ...facts,
    id: null,
    title:
      given.title ??
      (titleFrom(read.title) || titleFrom(fileName.replace(/\.\w+$/, "")) || t("Imported quiz")),
    questions,
    problems: [...read.problems, ...problems]
      .map((problem) => ({ ...problem, message: t(problem.message) }))
      .sort((a, b) => placeOf(a) - placeOf(b)),
    pictures: new Set(kept.flatMap(({ picture }) => picture ?? [])).size,
  };
  if (isDryRun || questions.length === 0) return report;
  return commitChange(store, userId, async (tx) => {
    const { id } = await addQuiz(tx, clock.now(), userId, { title: report.title, questions });
    return { ...report, id };
  });
}

/** As many as fit in `room` are at their full size, and the rest small, so that the file can be imported again. */
async function picturesWithin(reader: Reader, ids: string[], room: number): Promise<Map<string, Buffer>> {
  const pictures = new Map<string, Buffer>();
  for (const id of ids) {
    const small = await readImage(reader, id, "thumbnail");
    if (small) pictures.set(id, small);
  }
  let left = room - sum([...pictures.values()].map(({ length }) => length));
  for (const [id, small] of pictures) {
    const full = await readImage(reader, id, "full");
    if (!full || full.length - small.length > left) continue;
    left -= full.length - small.length;
    pictures.set(id, full);
  }
  return pictures;
}

export async function zipOf(
  { store, workers }: Services,
  userId: string,
  { title, questions }: { title: string; questions: Draft[] },
  { t }: Translator,
): Promise<Buffer> {
  const ids = imageIdsOf(questions);
  const nameOf = (id: string): string => `pictures/${ids.indexOf(id) + 1}.webp`;
  const sheet = await buffer(
    asCsv(
      HEADING.map((label) => t(label)),
      rowsOf(title, questions, nameOf),
    ),
  );
  const pictures = await picturesWithin(store, ids, LIMITS.fileBytes - ZIP_OVERHEAD - sheet.length);
  const files = {
    "quiz.csv": sheet,
    ...Object.fromEntries([...pictures].map(([id, bytes]) => [nameOf(id), bytes])),
  };
  return Buffer.from(await workers.of<typeof tasks>("quiz", { owner: userId })("packZip", files));
}
