import { Button, Group, Radio, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { formatDate, t } from "#platform/public/ui.ts";
import type { RosterQuestion, RosterReport } from "../../roster-contract.ts";

type Asked = RosterQuestion & { row: number };
type Candidate = RosterQuestion["candidates"][number];

/** By row: the account that it means, or null for someone else. `isOnly` if the question offered no other. */
export type Answers = Readonly<Record<number, (Candidate & { isOnly: boolean }) | null>>;

/** No username has a space. */
const SOMEONE_ELSE = "someone else";

const STATES = {
  new: "",
  waiting: msg("has not logged in yet"),
  member: msg("a member"),
  suspended: msg("suspended"),
};

export function questionsIn({ problems }: RosterReport): Asked[] {
  return problems.flatMap(({ row, question }) => (question ? { ...question, row } : []));
}

/** A username is sent only where it is needed, so that a thousand answers fit in an address. */
export function queryOf(answers: Answers): string {
  const rows = Object.entries(answers);
  const same = rows.flatMap(([row, account]) => {
    if (!account) return [];
    return account.isOnly ? row : `${row}:${encodeURIComponent(account.username)}`;
  });
  const different = rows.flatMap(([row, account]) => (account ? [] : row));
  return rows.length > 0 ? `?same=${same.join()}&different=${different.join()}` : "";
}

function answerTo({ row, candidates }: Asked, username: string | undefined): Answers {
  const account = candidates.find((each) => each.username === username);
  return { [row]: account ? { ...account, isOnly: candidates.length === 1 } : null };
}

function describe({ name, class: group, status, dateRegistered }: Candidate): string {
  return [name, group, t("added {date}", { date: formatDate(dateRegistered) }), t(STATES[status])]
    .filter(Boolean)
    .join(" · ");
}

export function Questions({
  questions,
  answers,
  onAnswer,
}: {
  questions: Asked[];
  answers: Answers;
  onAnswer(more: Answers): void;
}): ReactNode {
  if (questions.length === 0) return null;
  const open = questions.filter(({ row }) => !(row in answers));
  const plain = open.filter(({ candidates }) => candidates.length === 1);
  const answerAll = (asked: Asked[], usernameFor: (question: Asked) => string | undefined): void =>
    onAnswer(Object.assign({}, ...asked.map((each) => answerTo(each, usernameFor(each)))));
  return (
    <Stack gap="sm">
      <div>
        <Text fw={700}>{t("Same person, or someone else?")}</Text>
        <Text size="sm">
          {t(
            "{count, plural, one {# row} other {# rows}} may mean someone who has an account already. Whoever gets that account's slip gets the account.",
            { count: questions.length },
          )}
        </Text>
      </div>
      {questions.length > 2 && open.length > 0 && (
        <Group gap="xs">
          {plain.length > 0 && (
            <Button
              variant="default"
              onClick={() => answerAll(plain, (each) => each.candidates[0]?.username)}
            >
              {t("The rest are the same people")}
            </Button>
          )}
          <Button variant="default" onClick={() => answerAll(open, () => undefined)}>
            {t("The rest are other people")}
          </Button>
        </Group>
      )}
      {questions.map((question) => {
        const { row, name, candidates } = question;
        return (
          <Radio.Group
            key={row}
            label={[t("Row {row}: {name}", { row, name }), question.class].filter(Boolean).join(" · ")}
            value={row in answers ? (answers[row]?.username ?? SOMEONE_ELSE) : null}
            onChange={(username) => onAnswer(answerTo(question, username))}
          >
            <Stack gap="xs" mt={6}>
              {candidates.map((account) => (
                <Radio
                  key={account.username}
                  value={account.username}
                  label={t("Same person as {username}", { username: account.username })}
                  description={describe(account)}
                />
              ))}
              <Radio value={SOMEONE_ELSE} label={t("Someone else")} description={t("Gets a new account")} />
            </Stack>
          </Radio.Group>
        );
      })}
    </Stack>
  );
}
