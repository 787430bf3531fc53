/** For the server and the browser's router alike. */
export const PAGES = {
  quizzes: "/quizzes",
  importQuiz: "/quizzes/import",
  editQuiz: "/quizzes/:id/edit",
};
