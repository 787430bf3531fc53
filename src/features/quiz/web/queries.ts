import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { generatePath } from "react-router";
import { api, call, refresh } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import { useHostGame } from "#play/public/client.ts";
import type { QuizSummary, QuizView, QuizzesQuery } from "../contract.ts";
import { PAGES } from "../pages.ts";
import type { Draft } from "../rules/questions.ts";

type Named = Pick<QuizSummary, "id" | "title">;

export function useQuizzes(
  query: Partial<Pick<QuizzesQuery, "q" | "source" | "page" | "size">>,
): UseQueryResult<List<QuizSummary>> {
  return useQuery({
    queryKey: ["quizzes", "list", query],
    queryFn: () => call(api.GET("/api/quizzes", { params: { query } })),
    placeholderData: keepPreviousData,
  });
}

export async function readQuiz(id: string): Promise<QuizView> {
  const quiz = await call(api.GET("/api/quizzes/{id}", { params: { path: { id } } }));
  // The client's types make a list of every tuple.
  const questions = quiz.questions?.map(
    (each): Draft =>
      each.type === "pairs"
        ? { ...each, pairs: each.pairs.map(([left = "", right = ""]) => [left, right]) }
        : each,
  );
  return { ...quiz, questions };
}

export async function createQuiz(content: { title: string; questions: Draft[] }): Promise<Named> {
  const quiz = await call(api.POST("/api/quizzes", { body: { ...content, draft: true } }));
  refresh("quizzes");
  return quiz;
}

export function editorOf(id: string): string {
  return generatePath(PAGES.editQuiz, { id });
}

/** The form for a new event, with that quiz chosen. */
export function homeworkOf({ id, title }: Named): string {
  return `/events/new?${new URLSearchParams({ format: "quiz", title, attempts: "1", "options.quizId": id })}`;
}

/** Opens a room in which that quiz is the first game. */
export function useHost(quizId: string): ReturnType<typeof useHostGame> {
  return useHostGame("quiz", { quizId });
}
