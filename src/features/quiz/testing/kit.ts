import type { Kit } from "#tests/support/kits.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { sendSheet, workbookOf } from "#tests/support/sheets.ts";
import { body } from "#tests/support/site.ts";
import { fileNameOf } from "../drawings.ts";
import { AIKEN, GIFT, KAHOOT_ROWS, moodleXml, QUESTIONS, TERMS } from "./samples.ts";

/** A round of that quiz at a party of the member's own, in which they answer the first question. */
async function playRound(site, member, quizId) {
  const { id, code } = body(await member.post("/api/parties", {}));
  const party = `/api/parties/${id}`;
  body(await member.post("/api/parties/join", { code }));
  const { matchId, startsAt } = body(
    await member.post(`${party}/rounds`, { format: "quiz", options: { quizId } }),
  );
  site.clock.advance(Date.parse(startsAt) - site.clock.now());
  const match = `/api/matches/${matchId}`;
  body(await member.post(`${match}/next`, { step: 0 }));
  body(await member.post(`${match}/actions`, { step: 1, action: "answer", value: [1] }));
  return { party, match, matchId };
}

export default {
  access: {
    visitor: "GET /api/quiz-pictures/{id}",
    user: `
      GET /api/quizzes, POST /api/quizzes, POST /api/quizzes/import, GET /api/quizzes/{id}
      POST /api/quizzes/{id}/copy, GET /api/quizzes/{id}/export.csv, GET /api/quizzes/{id}/export.zip`,
    moderator: "DELETE /api/quizzes/{id}",
    owner: `
      PUT /api/quizzes/{id}, GET /api/matches/{id}, POST /api/matches/{id}/actions, POST /api/matches/{id}/next
      POST /api/matches/{id}/pause, POST /api/matches/{id}/resume
      GET /api/matches/{id}/attachments, GET /api/matches/{id}/report, GET /api/matches/{id}/report.csv`,
  },
  async play(site, member) {
    const { id: imageId } = body(await upload(member, await picture().jpeg().toBuffer()));
    const questions = QUESTIONS.with(0, { ...QUESTIONS[0], imageId });
    const { id } = body(await member.post("/api/quizzes", { title: "Friday", questions, shared: true }));
    const { party, matchId } = await playRound(site, member, id);
    body(await member.post(`${party}/end`));
    return { id, imageId, matchId };
  },
  async changeEverything(site, member, { id }) {
    const { party, match } = await playRound(site, member, id);
    body(await member.post(`${match}/pause`));
    body(await member.post(`${match}/resume`));
    body(await member.post(`${party}/end`));
    body(await member.put(`/api/quizzes/${id}`, { version: 1, title: "Saturday" }));
    body(await member.post(`/api/quizzes/${id}/copy`));
    body(await sendSheet(member, "/api/quizzes/import", AIKEN));
    body(await member.delete(`/api/quizzes/${id}`));
  },
  parameters: ({ id, matchId }) => ({
    "/api/quizzes/{id}": id,
    "/api/quiz-pictures/{id}": fileNameOf("de"),
    "/api/matches/{id}": matchId,
  }),
  validBody: () => ({ version: 1, step: 1, action: "answer", value: [1] }),
  fields: ({ id }) => ({ quizId: [id] }),
  files: [GIFT, AIKEN, TERMS, moodleXml(), workbookOf(KAHOOT_ROWS.slice(0, 12))],
} satisfies Kit;
