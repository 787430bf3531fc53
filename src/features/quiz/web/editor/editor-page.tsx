import { ActionIcon, Alert, Button, Group, Kbd, Text, TextInput, Title, VisuallyHidden } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useDeferredValue, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { Link, useNavigate, useParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { ApiError, useAction } from "#platform/public/client.ts";
import { ActionButton, Column, DeadEnd, Found, Icon, Panel, Spoken, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { PAGES } from "../../pages.ts";
import { type Draft, isFinished, LIMITS } from "../../rules/questions.ts";
import { createQuiz, editorOf, homeworkOf, useHost } from "../queries.ts";
import { NOTHING_TO_PLAY, untitled } from "../words.ts";
import { Autosave, type EditorState, isGone, isRefusal, readStored, type Stored } from "./autosave.ts";
import { blankAfter, contentOf, type Item, isBlank, moved, newItem } from "./draft.ts";
import classes from "./editor.module.css";
import { keptDrafts } from "./kept-drafts.ts";
import { Outline } from "./outline.tsx";
import { Previews } from "./previews.tsx";
import { QuestionForm } from "./question-form.tsx";

const FULL = msg("A quiz holds {most} questions.", { most: LIMITS.questions });

function atOnce(mutate: () => void): { mutate(): void; isPending: false; error: null } {
  return { mutate, isPending: false, error: null };
}

function Trouble({ autosave, state }: { autosave: Autosave; state: EditorState }): ReactNode {
  const { draft, failure, isKept, notice } = state;
  const navigate = useNavigate();
  const saveAsNew = useAction({
    mutationFn: () => createQuiz(contentOf(draft)),
    onSuccess({ id }) {
      autosave.discard();
      navigate(editorOf(id), { replace: true });
    },
  });
  const [fieldMessage] = Object.values((failure instanceof ApiError && failure.reply.fields) || {});
  const reason =
    draft.items.length > LIMITS.questions
      ? t([FULL, msg("Delete some.")])
      : (fieldMessage ?? failure?.message);
  return (
    <>
      {failure && (
        <Alert color={isRefusal(failure) ? "red" : "yellow"}>
          <Text fw={600}>
            {reason}{" "}
            {isKept
              ? t("Your changes are kept in this browser.")
              : t("This browser cannot keep your changes, so leave this tab open.")}{" "}
            {!isRefusal(failure) && t("Write on: they are saved as soon as possible.")}
          </Text>
          {isGone(failure) && (
            <ActionButton action={saveAsNew} mt="xs">
              {t("Save them as a new quiz")}
            </ActionButton>
          )}
        </Alert>
      )}
      {notice && (
        <Alert
          color="yellow"
          withCloseButton
          closeButtonLabel={t("Dismiss")}
          onClose={() => autosave.dismissNotice()}
        >
          <Text fw={600}>{notice}</Text>
        </Alert>
      )}
    </>
  );
}

function PlayButtons({ id, autosave }: { id: string; autosave: Autosave }): ReactNode {
  const [navigate, room] = [useNavigate(), useHost(id)];
  const { title, questions } = contentOf(autosave.state.draft);
  async function saved(): Promise<void> {
    if (!questions.some(isFinished)) throw new Error(t(NOTHING_TO_PLAY));
    await autosave.whenSaved();
  }
  const host = useAction({ mutationFn: () => saved().then(() => room.mutateAsync()) });
  const homework = useAction({ mutationFn: saved, onSuccess: () => navigate(homeworkOf({ id, title })) });
  return (
    <Group gap="xs" align="start">
      <ActionButton action={homework} variant="default">
        {t("Set as homework")}
      </ActionButton>
      <ActionButton action={host}>{t("verb|Host")}</ActionButton>
    </Group>
  );
}

function Editor({ id, stored }: { id: string; stored: Stored }): ReactNode {
  const [autosave] = useState(() => Autosave.of(id, stored));
  const state = useSyncExternalStore(autosave.subscribe, () => autosave.state);
  const { draft, isSaved, isKept, failure } = state;
  const { title, items } = draft;
  // The place stands in for the key once that question has been deleted.
  const [opened, setOpened] = useState({ key: items[0]?.key, place: 0 });
  const found = items.findIndex((item) => item.key === opened.key);
  const at = found >= 0 ? found : Math.min(opened.place, items.length - 1);
  const { key, question } = must(items[at]);
  const previewed = useDeferredValue(question);
  const textField = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState("");
  const isFull = items.length >= LIMITS.questions;

  useEffect(() => autosave.start(), [autosave]);
  useEffect(() => autosave.follow(stored), [autosave, stored]);
  useWindowEvent("beforeunload", (event) => isKept || event.preventDefault());
  useWindowEvent("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    event.preventDefault();
    add(blankAfter(question));
  });

  function editItems(change: (items: Item[]) => Item[]): void {
    autosave.edit((was) => ({ ...was, items: change(was.items) }));
  }
  function open(place: number): void {
    setOpened({ key: autosave.state.draft.items[place]?.key, place });
  }
  /** At once, so that the next key goes into that question. */
  function write(place: number): void {
    flushSync(() => open(place));
    textField.current?.focus();
  }
  function add(added: Draft, place = at + 1): void {
    if (isFull) return;
    editItems((was) => was.toSpliced(place, 0, newItem(added)));
    write(place);
    setNews(t("Question {number} added.", { number: place + 1 }));
  }
  function move(from: number, to: number): void {
    editItems((was) => moved(was, from, to));
    open(to);
    setNews(t("Moved to place {number}.", { number: to + 1 }));
  }
  function remove(): void {
    editItems((was) => was.filter((item) => item.key !== key));
    open(Math.min(at, autosave.state.draft.items.length - 1));
    setNews(t("Question {number} deleted.", { number: at + 1 }));
  }

  return (
    <Column title={t("Edit {title}", { title: title || untitled() })} width={1240}>
      <VisuallyHidden component="h1">{t("Edit the quiz")}</VisuallyHidden>
      <div className={classes.head}>
        <ActionIcon
          component={Link}
          to={PAGES.quizzes}
          variant="default"
          size={42}
          aria-label={t("All quizzes")}
        >
          <Icon name="back" />
        </ActionIcon>
        <TextInput
          classNames={{ root: classes.titleBox, input: classes.title }}
          aria-label={t("Title")}
          placeholder={t("Give it a title")}
          autoFocus={stored.title === untitled()}
          autoComplete="off"
          maxLength={LIMITS.title}
          value={title}
          onChange={({ target }) => autosave.edit((was) => ({ ...was, title: target.value }))}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
            event.preventDefault();
            textField.current?.focus();
          }}
        />
        <span className={classes.saving} data-saved={isSaved}>
          {isSaved && <Icon name="check" size={16} />}
          {isSaved ? t("Saved") : failure ? t("Not saved yet") : t("Saving…")}
        </span>
        <PlayButtons id={id} autosave={autosave} />
      </div>
      <Trouble autosave={autosave} state={state} />
      <div className={classes.editor}>
        <div className={classes.side}>
          <Outline items={items} current={at} onOpen={open} onMove={move} />
          <ActionButton
            action={atOnce(() => add(blankAfter(items.at(-1)?.question), items.length))}
            whyNot={isFull && t(FULL)}
            variant="default"
            leftSection={<Icon name="plus" size={16} />}
          >
            {t("Add a question")}
          </ActionButton>
          <dl className={classes.keys}>
            <dt>
              <Kbd>{t("key|Enter")}</Kbd>
            </dt>
            <dd>{t("Next field, then next question")}</dd>
            <dt>
              <Kbd>{t("key|Ctrl")}</Kbd> <Kbd>{t("key|Enter")}</Kbd>
            </dt>
            <dd>{t("New question")}</dd>
            <dt>
              <Kbd>Alt</Kbd> <Kbd>↑</Kbd> <Kbd>↓</Kbd>
            </dt>
            <dd>{t("Move it in this list, or drag it")}</dd>
          </dl>
        </div>
        <Panel>
          <Group justify="space-between" gap="xs">
            <Title order={2} size="h3">
              {t("Question {number} of {count}", { number: at + 1, count: items.length })}
            </Title>
            <Group gap={6}>
              {[at - 1, at + 1].map(
                (to) =>
                  to in items && (
                    <ActionIcon
                      key={to - at}
                      className={classes.upright}
                      variant="default"
                      size={30}
                      aria-label={to < at ? t("Move it earlier") : t("Move it later")}
                      onClick={() => move(at, to)}
                    >
                      <Icon name={to < at ? "back" : "forward"} size={16} />
                    </ActionIcon>
                  ),
              )}
              {!isFull && (
                <Button variant="default" size="xs" onClick={() => add(question)}>
                  {t("verb|Duplicate")}
                </Button>
              )}
              <ActionButton
                action={atOnce(remove)}
                variant="default"
                size="xs"
                ask={
                  isBlank(question)
                    ? undefined
                    : {
                        title: t("Delete question {number}?", { number: at + 1 }),
                        text: question.text,
                        action: t("Delete it"),
                      }
                }
              >
                {t("Delete")}
              </ActionButton>
            </Group>
          </Group>
          <QuestionForm
            key={key}
            question={question}
            textRef={textField}
            onEdit={(change) =>
              editItems((was) =>
                was.map((item) => (item.key === key ? { key, question: change(item.question) } : item)),
              )
            }
            onDone={() => (at + 1 in items ? write(at + 1) : add(blankAfter(question)))}
          />
        </Panel>
        <Previews draft={previewed} number={at + 1} count={items.length} />
      </div>
      <Spoken>{news}</Spoken>
    </Column>
  );
}

/** If the quiz has been deleted, what this browser has kept of it can still be opened, and saved as a new one. */
async function readToEdit(id: string): ReturnType<typeof readStored> {
  try {
    return await readStored(id);
  } catch (error) {
    const [kept] = keptDrafts(id);
    if (!isGone(error) || !kept) throw error;
    return { ...contentOf(kept.base), version: 0, isOwn: true };
  }
}

function EditorPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({ queryKey: ["quiz-to-edit", id], queryFn: () => readToEdit(id), gcTime: 0 });
  // An open editor stays, whatever becomes of the quiz.
  if (query.data?.isOwn) return <Editor key={id} id={id} stored={query.data} />;
  return (
    <Found query={query} action={t("See all quizzes")} to={PAGES.quizzes}>
      {() => (
        <DeadEnd title={t("Not yours to change")} action={t("See all quizzes")} to={PAGES.quizzes}>
          {t("Only its author can change a quiz. Make a copy of your own from its menu.")}
        </DeadEnd>
      )}
    </Found>
  );
}

export default onlyFor("user", EditorPage);
