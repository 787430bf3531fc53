import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { routesOf } from "#platform/public/client.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";
import { formats } from "./play/formats.ts";

export const quiz: WebFeature = {
  name: "quiz",
  position: 6,
  routes: routesOf(PAGES, {
    quizzes: lazy(() => import("./quizzes-page.tsx")),
    importQuiz: lazy(() => import("./import-page.tsx")),
    editQuiz: lazy(() => import("./editor/editor-page.tsx")),
  }),
  navigation: { label: msg("Quiz"), to: PAGES.quizzes },
  card: {
    title: msg("Quiz"),
    blurb: msg("Write your own questions or take ours. Play them on a big screen, or set them as homework."),
    action: msg("Pick a quiz"),
  },
  Art: lazy(() => import("./art.tsx")),
  formats,
  pickers: {
    quiz: {
      Field: lazy(() => import("./picker.tsx")),
      Name: lazy(async () => ({ default: (await import("./picker.tsx")).QuizName })),
    },
  },
};
