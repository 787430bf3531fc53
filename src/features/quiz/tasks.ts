export { packZip, readQuizFile } from "./files/formats.ts";
export { readNewQuiz, readQuizEdit } from "./form.ts";
