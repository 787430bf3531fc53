import { Button, Group, Text, Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { refresh } from "#platform/public/client.ts";
import { ActionButton, formatList, Halves, Page, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { useSheetChoice } from "#site/public/client.ts";
import { onlyFor, SheetDrop, SheetPreview } from "#site/public/ui.ts";
import type { ImportProblem, ImportReport } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { type Draft, LIMITS } from "../rules/questions.ts";
import { editorOf, useHost } from "./queries.ts";
import classes from "./quizzes.module.css";
import { KIND_NAMES, plainNumber } from "./words.ts";

const ENDINGS = ".csv,.tsv,.txt,.xlsx,.xml,.gift,.zip";
const LIMIT = { bytes: LIMITS.fileBytes, tooLarge: msg("That file is larger than 15 MB. Split it.") };

const READ_AS: Record<ImportReport["format"], string> = {
  sheet: msg("“{title}” was read as a spreadsheet, with {contents}."),
  zip: msg("“{title}” was read as an export with pictures, with {contents}."),
  gift: msg("“{title}” was read as GIFT, with {contents}."),
  aiken: msg("“{title}” was read as Aiken, with {contents}."),
  moodle: msg("“{title}” was read as Moodle XML, with {contents}."),
  terms: msg("“{title}” was read as a list of terms, with {contents}."),
};

function rightAnswerOf(draft: Draft): string {
  switch (draft.type) {
    case "choice":
      return draft.correct.map((at) => draft.choices[at]).join(", ");
    case "truefalse":
      return draft.correct ? t("True") : t("False");
    case "number":
      return draft.correct === null ? "" : plainNumber(draft.correct);
    case "text":
      return draft.accepted.join(", ");
    case "order":
      return draft.choices.join(" → ");
    case "pairs":
      return draft.pairs.map((pair) => pair.join(" = ")).join(", ");
    default:
      return "";
  }
}

function Problems({ problems }: { problems: ImportProblem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <>
      <Text fw={700}>
        {t("{count, plural, one {# problem} other {# problems}}. The rest is kept.", {
          count: problems.length,
        })}
      </Text>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul className={classes.found} tabIndex={0} aria-label={t("Problems")}>
        {problems.map(({ row, line, message }, at) => (
          <li key={at}>
            <b>{row ? t("Row {row}:", { row }) : line && t("Line {line}:", { line })}</b> {message}
          </li>
        ))}
      </ul>
    </>
  );
}

function Findings({ title, format, questions, problems, pictures }: ImportReport): ReactNode {
  const contents = formatList([
    t("with|{count, plural, one {# question} other {# questions}}", { count: questions.length }),
    ...(pictures > 0
      ? [t("with|{count, plural, one {# picture} other {# pictures}}", { count: pictures })]
      : []),
  ]);
  return (
    <>
      <Text role="status">
        {t(READ_AS[format], { title, contents })} {t("Nothing is saved yet.")}
      </Text>
      <Problems problems={problems} />
      {questions.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ol className={classes.found} tabIndex={0} aria-label={t("Questions")}>
          {questions.map((question, at) => (
            <li key={at}>
              <b>{question.text}</b>
              <small>
                {[t(KIND_NAMES[question.type]), rightAnswerOf(question)].filter(Boolean).join(": ")}
              </small>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Imported({ id, title, questions, problems }: ImportReport & { id: string }): ReactNode {
  const host = useHost(id);
  return (
    <Panel title={t("Imported")}>
      <Text role="status">
        {t("“{title}” is saved, with {count, plural, one {# question} other {# questions}}.", {
          title,
          count: questions.length,
        })}
      </Text>
      <Problems problems={problems} />
      <Group align="start" gap="xs">
        <Button component={Link} to={editorOf(id)} size="md">
          {t("Open it in the editor")}
        </Button>
        <ActionButton action={host} size="md" variant="default">
          {t("Host it")}
        </ActionButton>
      </Group>
    </Panel>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

function ImportPage(): ReactNode {
  const choice = useSheetChoice<ImportReport>();
  const { chosen, saved, choose } = choice;
  const [text, setText] = useState("");
  const pastedName = `${t("Pasted quiz")}.txt`;
  const readText = (): void => choose(new File([text], pastedName));
  return (
    <Page
      title={t("Import a quiz")}
      lead={t("You see what was found before anything is saved.")}
      aside={<PanelLink to={PAGES.quizzes}>{t("All quizzes")}</PanelLink>}
    >
      <Halves>
        <Panel title={t("From a file")}>
          <SheetDrop
            file={chosen?.file.name === pastedName ? undefined : chosen?.file}
            kinds={{
              accept: ENDINGS,
              prompt: t("Drop a file here"),
              note: t("Up to {most} questions and 15 MB", { most: LIMITS.questions }),
            }}
            onChoose={choose}
          />
          <Text size="sm" c="dimmed">
            {t(
              "Kahoot's template, any other spreadsheet with a row for each question, Moodle's GIFT, Aiken and XML, or an export from Pitstop.",
            )}
          </Text>
        </Panel>
        <Panel title={t("From pasted text")}>
          <Textarea
            aria-label={t("Pasted text")}
            size="md"
            rows={5}
            placeholder={t("Rows from a spreadsheet, terms and definitions from Quizlet, GIFT or Aiken")}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <ActionButton
            action={{ mutate: readText, isPending: false, error: null }}
            whyNot={!text.trim() && t("Paste some text first.")}
          >
            {t("Preview the text")}
          </ActionButton>
        </Panel>
      </Halves>
      {chosen && <span key={chosen.at} ref={bringIntoView} style={{ marginBlock: -10 }} />}
      <SheetPreview
        path="/api/quizzes/import"
        limit={LIMIT}
        choice={choice}
        needs={t("The question and its right answer are needed.")}
        sheetOf={({ sheet }) => sheet}
        buttonFor={({ questions }) => ({
          children: t("Import {count, plural, one {# question} other {# questions}}", {
            count: questions.length,
          }),
          whyNot: questions.length === 0 && t("No question could be read."),
        })}
        afterSaving={() => refresh("quizzes")}
      >
        {(report) => <Findings {...report} />}
      </SheetPreview>
      {saved && (saved.id ? <Imported {...saved} id={saved.id} /> : <Problems problems={saved.problems} />)}
    </Page>
  );
}

export default onlyFor("user", ImportPage);
