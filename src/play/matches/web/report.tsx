import { Anchor, Progress, Stack, Table, Text, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { formatNumber, Panel, t } from "#platform/public/ui.ts";
import type { Report } from "../contract.ts";
import classes from "./match.module.css";

/** More would make the page slow. The CSV has everyone. */
const ROWS_SHOWN = 100;

function Answer({ answer }: { answer: Report["players"][number]["answers"][number] }): ReactNode {
  if (!answer)
    return (
      <Table.Td c="dimmed">
        –<VisuallyHidden>{t("No answer")}</VisuallyHidden>
      </Table.Td>
    );
  return (
    <Table.Td data-correct={answer.correct} title={answer.text}>
      {answer.correct !== null && (
        <b role="img" aria-label={answer.correct ? t("correct|Right") : t("Wrong")}>
          {answer.correct ? "✓ " : "✗ "}
        </b>
      )}
      <bdi>{answer.text}</bdi>
    </Table.Td>
  );
}

export function ReportPanels({
  report: { questions, hardest, players },
  csv,
}: {
  report: Report;
  csv: string;
}): ReactNode {
  if (questions.length === 0 || players.length === 0)
    return (
      <Panel title={t("Report")}>
        <Text c="dimmed">{t("It fills in as players finish their questions.")}</Text>
      </Panel>
    );
  return (
    <>
      {hardest.length > 0 && (
        <Panel title={t("The hardest questions")}>
          {hardest.map((at) => {
            const { text, asked = 1, right } = questions[at] ?? {};
            return (
              <Stack key={at} gap={4}>
                <Text fw={700}>
                  {at + 1}. {text}
                </Text>
                <Progress
                  value={(100 * (right ?? 0)) / asked}
                  aria-label={t("Right answers to question {number}", { number: at + 1 })}
                />
                <Text size="sm" c="dimmed">
                  {t("{count} of {total} had it right", { count: right, total: asked })}
                </Text>
              </Stack>
            );
          })}
        </Panel>
      )}
      <Panel title={t("Every answer")} aside={<Anchor href={csv}>{t("Download as CSV")}</Anchor>}>
        <Table.ScrollContainer
          minWidth={300}
          type="native"
          tabIndex={0}
          role="group"
          aria-label={t("Every answer")}
        >
          <Table className={classes.report}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t("Player")}</Table.Th>
                <Table.Th>{t("Score")}</Table.Th>
                <Table.Th>{t("correct|Right")}</Table.Th>
                {questions.map(({ text }, at) => (
                  <Table.Th key={at} title={text}>
                    {at + 1}. {text}
                  </Table.Th>
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {players.slice(0, ROWS_SHOWN).map(({ userId, name, score, right, answers }) => (
                <Table.Tr key={userId}>
                  <Table.Th scope="row">
                    <bdi>{name}</bdi>
                  </Table.Th>
                  <Table.Td>{formatNumber(score)}</Table.Td>
                  <Table.Td>{right}</Table.Td>
                  {answers.map((answer, at) => (
                    <Answer key={at} answer={answer} />
                  ))}
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        </Table.ScrollContainer>
        {players.length > ROWS_SHOWN && (
          <Text c="dimmed">
            {t("These are the first {count} of {total}. The CSV has everyone.", {
              count: ROWS_SHOWN,
              total: players.length,
            })}
          </Text>
        )}
      </Panel>
    </>
  );
}
