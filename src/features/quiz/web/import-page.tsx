import { Button, Group, Text, Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { refresh } from "#platform/public/client.ts";
import { ActionButton, Halves, Page, Panel, PanelLink, plural } from "#platform/public/ui.ts";
import { useSheetChoice } from "#site/public/client.ts";
import { onlyFor, SheetDrop, SheetPreview } from "#site/public/ui.ts";
import type { ImportProblem, ImportReport } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { type Draft, LIMITS } from "../rules/questions.ts";
import { editorOf, useHost } from "./queries.ts";
import classes from "./quizzes.module.css";
import { KIND_NAMES } from "./words.ts";

const FILES = {
  accept: ".csv,.tsv,.txt,.xlsx,.xml,.gift,.zip",
  prompt: "Drop a file here",
  note: `Up to ${LIMITS.questions} questions and 15 MB`,
};
const PASTED = "Pasted quiz.txt";
const LIMIT = { bytes: LIMITS.fileBytes, tooLarge: "That file is larger than 15 MB. Split it." };

const FORMAT_NAMES: Record<ImportReport["format"], string> = {
  sheet: "a spreadsheet",
  zip: "an export with pictures",
  gift: "GIFT",
  aiken: "Aiken",
  moodle: "Moodle XML",
  terms: "a list of terms",
};

function rightAnswerOf(draft: Draft): string {
  switch (draft.type) {
    case "choice":
      return draft.correct.map((at) => draft.choices[at]).join(", ");
    case "truefalse":
    case "number":
      return String(draft.correct);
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
      <Text fw={700}>{plural(problems.length, "problem")}. The rest is kept.</Text>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul className={classes.found} tabIndex={0} aria-label="Problems">
        {problems.map(({ row, line, message }, at) => (
          <li key={at}>
            <b>{row ? `Row ${row}: ` : line && `Line ${line}: `}</b>
            {message}
          </li>
        ))}
      </ul>
    </>
  );
}

function Findings({ title, format, questions, problems, pictures }: ImportReport): ReactNode {
  return (
    <>
      <Text role="status">
        “{title}” was read as {FORMAT_NAMES[format]}, with {plural(questions.length, "question")}
        {pictures > 0 && ` and ${plural(pictures, "picture")}`}. Nothing is saved yet.
      </Text>
      <Problems problems={problems} />
      {questions.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ol className={classes.found} tabIndex={0} aria-label="Questions">
          {questions.map((question, at) => (
            <li key={at}>
              <b>{question.text}</b>
              <small>{[KIND_NAMES[question.type], rightAnswerOf(question)].filter(Boolean).join(": ")}</small>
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
    <Panel title="Imported">
      <Text role="status">
        “{title}” is saved, with {plural(questions.length, "question")}.
      </Text>
      <Problems problems={problems} />
      <Group align="start" gap="xs">
        <Button component={Link} to={editorOf(id)} size="md">
          Open it in the editor
        </Button>
        <ActionButton action={host} size="md" variant="default">
          Host it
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
  const readText = (): void => choose(new File([text], PASTED));
  return (
    <Page
      title="Import a quiz"
      lead="You see what was found before anything is saved."
      aside={<PanelLink to={PAGES.quizzes}>All quizzes</PanelLink>}
    >
      <Halves>
        <Panel title="From a file">
          <SheetDrop
            file={chosen?.file.name === PASTED ? undefined : chosen?.file}
            kinds={FILES}
            onChoose={choose}
          />
          <Text size="sm" c="dimmed">
            Kahoot's template, any other spreadsheet with a row for each question, Moodle's GIFT, Aiken and
            XML, or an export from Pitstop.
          </Text>
        </Panel>
        <Panel title="From pasted text">
          <Textarea
            aria-label="Pasted text"
            size="md"
            rows={5}
            placeholder="Rows from a spreadsheet, terms and definitions from Quizlet, GIFT or Aiken"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <ActionButton
            action={{ mutate: readText, isPending: false, error: null }}
            whyNot={!text.trim() && "Paste some text first."}
          >
            Preview the text
          </ActionButton>
        </Panel>
      </Halves>
      {chosen && <span key={chosen.at} ref={bringIntoView} style={{ marginBlock: -10 }} />}
      <SheetPreview
        path="/api/quizzes/import"
        limit={LIMIT}
        choice={choice}
        needs="The question and its right answer are needed."
        sheetOf={({ sheet }) => sheet}
        buttonFor={({ questions }) => ({
          children: `Import ${plural(questions.length, "question")}`,
          whyNot: questions.length === 0 && "No question could be read.",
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
