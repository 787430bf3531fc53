import { MARKUP } from "#tests/support/hostile.ts";
import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ send }) => {
  const text = MARKUP;
  const { id } = await send("POST", "/api/quizzes", {
    title: text,
    shared: true,
    questions: [
      { type: "choice", text, choices: [text, "Plain"], correct: [0], explanation: text },
      { type: "text", text, accepted: [text] },
    ],
  });
  const party = await send("POST", "/api/parties", {});
  await send("POST", "/api/parties/join", { code: party.code, nickname: "<img src=x>" });
  const round = await send("POST", `/api/parties/${party.id}/rounds`, {
    format: "quiz",
    options: { quizId: id },
  });
  const match = `/matches/${round.party.rounds.at(-1).matchId}`;
  return {
    "/quizzes/:id/edit": [`/quizzes/${id}/edit`],
    "/matches/:id": [match],
    "/matches/:id/report": [`${match}/report`],
  };
}) satisfies PageKit;
