// For a host or a holder: each player by each question, and the hardest questions.

import { mapValues } from "es-toolkit";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import type { Act } from "#kernel/match-game.ts";
import { synchronous } from "#kernel/match-referee.ts";
import { sum } from "#kernel/numbers.ts";
import { type Caller, type Cell, sendCsv } from "#platform/public/http.ts";
import { readerOf, type Services, translate } from "#platform/public/server.ts";

import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import { bestOf } from "../../contests/rules/ranking.ts";
import { type Contest, entries } from "../../contests/server/collections.ts";
import { formatOf, loadContest, titleOf } from "../../contests/server/context.ts";
import { ranked } from "../../contests/server/standings.ts";
import { type Report, report } from "../contract.ts";
import { LIMITS } from "../limits.ts";
import { acts, loadMatch, type Match, matches, refusal, tallies, toAct, under } from "./collections.ts";
import { logFault, rollOf, withState } from "./loading.ts";
import { requireViewer } from "./views.ts";

/** The acts of every step that has ended, for a report. */
export async function countedActs(
  reader: Reader,
  matchId: string,
): Promise<(Act & { step: number; phase: string })[]> {
  const where = { id: under(matchId) };
  const ended = new Map(
    (await reader.find(tallies, { where, by: "id" })).map(({ id, phase, tokens }) => [
      id,
      { phase, tokens: new Set(tokens) },
    ]),
  );
  return (await reader.find(acts, { where, by: "id" })).flatMap((act) => {
    const [, step = ""] = act.id.split("/");
    const tally = ended.get(`${matchId}/${step}`);
    return tally?.tokens.has(act.token) ? { ...toAct(act), step: Number(step), phase: tally.phase } : [];
  });
}

const textSchema = z.union([z.string(), z.object({ id: z.string() })]);
const answerSchema = report.shape.players.element.shape.answers.element.unwrap();

const marksSchema = z.object({
  questions: z.array(textSchema),
  answers: z.record(z.string(), z.array(answerSchema.extend({ text: textSchema }).nullable())),
});

async function marksOf(
  services: Services,
  found: Match,
  language: string,
): Promise<{ questions: string[]; answers: Record<string, Answer[]> }> {
  const { game, context } = await withState(services, found);
  if (!game?.marks || found.hasNoPhase) throw refusal("matches/no-report");
  const counted = await countedActs(services.store, found.id);
  try {
    const { questions, answers } = marksSchema.parse(
      synchronous(game.marks({ ...context, acts: counted }), "marks"),
    );
    const shown = (text: z.output<typeof textSchema>): string =>
      typeof text === "string" ? text : translate(language, text);
    return {
      questions: questions.map(shown),
      answers: mapValues(answers, (own) =>
        own.map((answer) => answer && { ...answer, text: shown(answer.text) }),
      ),
    };
  } catch (err) {
    logFault(services, found, err, "failed to make its report");
    throw refusal("matches/no-report");
  }
}

type Answer = Report["players"][number]["answers"][number];

/** `answers` has null, or nothing, where that player gave none. `asked` says which questions were put to them. */
interface Sitting {
  userId: string;
  name: string;
  answers: Answer[];
  asked?: number[];
}

function toReport(title: string, texts: string[], sittings: Sitting[]): Report {
  const questions = texts.map((text, at) => {
    const given = sittings.flatMap(({ answers }) => answers[at] ?? []);
    const asked = sittings.filter((sitting) => sitting.asked?.includes(at) ?? true).length;
    const isMarked = given.length === 0 || given.some(({ correct }) => correct !== null);
    return {
      text,
      asked,
      answered: given.length,
      right: isMarked ? given.filter(({ correct }) => correct).length : null,
    };
  });
  const hardest = questions
    .flatMap(({ asked, answered, right }, index) =>
      right !== null && answered > 0 && right < asked ? { index, share: right / asked } : [],
    )
    .sort((a, b) => a.share - b.share);
  const players = sittings.map(({ userId, name, answers }) => ({
    userId,
    name,
    score: sum(answers.map((answer) => answer?.points ?? 0)),
    right: answers.filter((answer) => answer?.correct).length,
    answers: texts.map((_, at) => answers[at] ?? null),
  }));
  return {
    title,
    questions,
    hardest: hardest.slice(0, LIMITS.hardest).map(({ index }) => index),
    players: players.sort((a, b) => b.score - a.score),
  };
}

export async function reportOfMatch(
  services: Services,
  caller: Caller,
  id: string,
  language: string,
): Promise<Report> {
  const match = await loadMatch(services.store, id);
  if (!(await requireViewer(services, match, caller)).isHost) throw refusal("matches/not-host");
  if (match.userId && !match.isClosed) throw refusal("matches/not-closed");
  const [{ questions, answers }, roll] = [
    await marksOf(services, match, language),
    await rollOf(services, match, true),
  ];
  const sittings = [...roll.players.values()].map(({ userId, nickname }) => ({
    userId,
    name: nickname || caller.username,
    answers: answers[userId] ?? [],
  }));
  return toReport(titleOf(await loadContest(services.store, match.contestId), language), questions, sittings);
}

/**
 * Of each player's best attempt. Attempts may have other questions, so those are told apart by their text. Until the close
 * it leaves out what was answered, since its reader may be playing too.
 */
export async function reportOfContest(
  services: Services,
  contest: Contest,
  language: string,
): Promise<Report> {
  const { store } = services;
  if (!formatOf(services, contest).match?.marks) throw refusal("matches/no-report");
  const found = await store.find(entries, { where: ranked(contest.id), by: "key", limit: LIMITS.reported });
  const people = await publicUsers(
    store,
    found.map(({ userId }) => userId),
  );
  const [columns, texts, sittings]: [Map<string, number>, string[], Sitting[]] = [new Map(), [], []];
  for (const { userId, attempts } of found) {
    const match = await store.get(matches, bestOf(attempts).gameId);
    if (!match || (match.endedAt === undefined && !contest.leaders)) continue;
    const marks = await marksOf(services, match, language);
    const answers: Answer[] = [];
    const asked = marks.questions.map((text, at) => {
      const key = `${marks.questions.slice(0, at).filter((each) => each === text).length} ${text}`;
      const column = columns.get(key) ?? texts.push(text) - 1;
      columns.set(key, column);
      const answer = marks.answers[userId]?.[at] ?? null;
      answers[column] = answer && !contest.leaders ? { ...answer, text: "" } : answer;
      return column;
    });
    sittings.push({ userId, name: people.get(userId)?.username ?? "", answers, asked });
  }
  return toReport(titleOf(contest, language), texts, sittings);
}

export function sendReport(reply: FastifyReply, id: string, { questions, players }: Report): FastifyReply {
  const { t } = readerOf(reply.request);
  const heading = questions.flatMap(({ text }, at) => [
    `${at + 1}. ${text}`,
    t("{number}. Right", { number: at + 1 }),
    t("{number}. Points", { number: at + 1 }),
  ]);
  const cellsOf = (answer: Answer): Cell[] => [
    answer?.text,
    answer?.correct === null ? null : Number(answer?.correct ?? false),
    answer?.points ?? 0,
  ];
  const rows = players.map(({ name, score, right, answers }) => [
    name,
    score,
    right,
    ...answers.flatMap(cellsOf),
  ]);
  return sendCsv(reply, `report-${id}`, [t("Player"), t("Score"), t("Right answers"), ...heading], rows);
}
