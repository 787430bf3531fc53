// What becomes of a user's records in Carcool when the account changes hands, goes, or is exported.

import { owned } from "#platform/public/server.ts";
import { withdrawNotices } from "#site/public/server.ts";
import { ratingQuota, ratings } from "./collections.ts";
import { importSteps, imports } from "./import/collections.ts";
import { toPastImport } from "./import/history.ts";
import { discard } from "./rating.ts";
import { deleteListComments } from "./talking/car-lists.ts";
import { carLists, commentQuota, commentSubject, comments } from "./talking/collections.ts";
import { toCommentViews } from "./talking/comments.ts";
import { toListView } from "./talking/list-views.ts";
import { withCars } from "./views.ts";

export const OWNED = [
  owned(comments, {
    owner: "userId",
    quota: commentQuota,
    onMerge: "drop",
    onDelete: (tx, comment, services) => withdrawNotices(tx, commentSubject(comment), services),
    exported: {
      name: "ratingComments",
      by: "createdAt",
      view: (comment, { store }) => toCommentViews(store, [comment]),
    },
  }),
  owned(carLists, {
    owner: "userId",
    quota: "`TALK.lists`",
    onMerge: "drop",
    onDelete: deleteListComments,
    exported: { name: "carLists", by: "createdAt", view: (list, { store }) => toListView(store, list) },
  }),
  owned(ratings, {
    owner: "userId",
    quota: ratingQuota,
    endedAt: ({ isImported, createdAt }) => (isImported ? undefined : createdAt),
    onMerge: "drop",
    onDelete: discard,
    exported: { name: "ratings", by: "createdAt", view: (rating, { store }) => withCars(store, [rating]) },
  }),
  owned(importSteps, { owner: "userId", quota: "`IMPORT_LIMITS.bytes`", onMerge: "drop" }),
  owned(imports, {
    owner: "userId",
    quota: "`IMPORT_LIMITS.imports`",
    onMerge: "drop",
    exported: { name: "ratingImports", where: { listedAt: { gte: 0 } }, by: "listedAt", view: toPastImport },
  }),
];
