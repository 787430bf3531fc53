import { owned } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { inspectEach, NOTHING_TO_CONVERT, type Store } from "#platform/public/store.ts";
import type { Feature } from "#play/public/server.ts";
import { isOwnImage } from "#site/public/server.ts";
import { PAGES } from "../pages.ts";
import { imageIdsOf } from "../rules/questions.ts";
import { pictureHolds, questionLists, quizQuota, quizzes } from "./collections.ts";
import { format } from "./format.ts";
import { releasePictures } from "./pictures.ts";
import { quizRoutes } from "./routes.ts";

async function* check(store: Store): AsyncIterable<string> {
  yield* inspectEach(store, quizzes, async (reader, { id, userId, count, unfinishedCount }) => {
    const { questions } = (await reader.get(questionLists, id)) ?? {};
    if (questions?.length !== count + unfinishedCount)
      return `The quiz ${id} lacks questions that it counts.`;
    for (const imageId of imageIdsOf(questions))
      if (!(await isOwnImage(reader, userId, imageId))) return `The quiz ${id} lacks its picture ${imageId}.`;
    return undefined;
  });
  yield* inspectEach(
    store,
    questionLists,
    async (reader, { id }) => !(await reader.get(quizzes, id)) && `The questions ${id} have no quiz.`,
  );
}

export const quiz: Feature = {
  name: "quiz",
  position: 6,
  formats: [format],
  // An account's pictures go with it, so nothing here releases them.
  collections: [
    owned(quizzes, {
      owner: "userId",
      quota: quizQuota,
      onMerge: "drop",
      onDelete: (tx, { id }) => tx.delete(questionLists, { id }),
      exported: {
        name: "quizzes",
        by: "changedAt",
        async view({ id, title, shared, changedAt }, { store }) {
          const { questions } = (await store.get(questionLists, id)) ?? {};
          return { id, title, shared, changedAt: isoDate(changedAt), questions };
        },
      },
    }),
    owned(pictureHolds, {
      owner: "userId",
      quota: "One for each picture of a quiz that was played lately",
      onMerge: "drop",
    }),
    questionLists,
  ],
  migrations: [NOTHING_TO_CONVERT],
  pages: PAGES,
  routes: quizRoutes,
  sweep: releasePictures,
  check,
};
