import { Button, Menu, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, Confirm, Problem, type Question, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs } from "#site/public/ui.ts";
import type { QuizSummary } from "../contract.ts";
import { Cover } from "./art.tsx";
import { dropKept, keptDrafts } from "./editor/kept-drafts.ts";
import { editorOf, homeworkOf, readQuiz, useHost } from "./queries.ts";
import classes from "./quizzes.module.css";
import { countOfQuestions } from "./words.ts";

function factsOf({ source, author, count, unfinishedCount, shared }: QuizSummary): string {
  return [
    count === null ? t("New questions each time") : countOfQuestions(count),
    unfinishedCount > 0 &&
      t("{count, plural, one {# unfinished} other {# unfinished}}", { count: unfinishedCount }),
    source === "shared" && t("by {author}", { author }),
    source === "own" && (shared ? t("quiz|shared") : t("quiz|private")),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** It asks first, since a browser would save a refusal as the file. */
async function download(id: string, ending: "csv" | "zip"): Promise<void> {
  const { locked, title } = await readQuiz(id);
  if (locked) throw new Error(t("This quiz is being played, so only its author can export it now."));
  const href = `/api/quizzes/${id}/export.${ending}`;
  Object.assign(document.createElement("a"), { href, download: `${title}.${ending}` }).click();
}

export function QuizCard({ quiz }: { quiz: QuizSummary }): ReactNode {
  const { id, title, source, description, shared, generated, count } = quiz;
  const [user, navigate, host] = [useUser(), useNavigate(), useHost(id)];
  const [question, ask] = useState<Question>();
  const tool = useAction({ mutationFn: (run: () => Promise<unknown>) => run() });
  const [isOwn, params] = [source === "own", { path: { id } }];

  async function copy(): Promise<void> {
    const made = await call(api.POST("/api/quizzes/{id}/copy", { params }));
    navigate(editorOf(made.id));
  }
  async function toggleShared(): Promise<void> {
    const { version } = await readQuiz(id);
    await call(api.PUT("/api/quizzes/{id}", { params, body: { version, shared: !shared, draft: true } }));
    await refresh("quizzes");
  }
  async function remove(): Promise<void> {
    await call(api.DELETE("/api/quizzes/{id}", { params }));
    for (const { name } of keptDrafts(id)) dropKept(name);
    await refresh("quizzes");
  }
  const sharing = {
    title: t("Share this quiz?"),
    text: t(
      "Every member of this site can then host it, copy it and read its answers, except while it is being played.",
    ),
    action: t("Share it"),
    onConfirm: () => tool.mutate(toggleShared),
  };
  const deleting = {
    title: t("Delete this quiz?"),
    text: t("“{title}” is then gone for good. The results of past rounds stay.", { title }),
    action: t("Delete it"),
    onConfirm: () => tool.mutate(remove),
  };

  return (
    <li className={classes.card}>
      <Cover quiz={quiz} />
      <div className={classes.words}>
        <h3>{isOwn ? <Link to={editorOf(id)}>{title}</Link> : title}</h3>
        <div className={classes.tools}>
          {isOwn && (
            <Button
              component={Link}
              to={editorOf(id)}
              variant="default"
              size="compact-sm"
              aria-label={t("Edit {title}", { title })}
            >
              {t("Edit")}
            </Button>
          )}
          {!generated && (
            <Menu position="bottom-end" shadow="md">
              <Menu.Target>
                <Button
                  variant="default"
                  size="compact-sm"
                  loading={tool.isPending}
                  aria-label={t("More for {title}", { title })}
                >
                  {t("More")}
                </Button>
              </Menu.Target>
              <Menu.Dropdown>
                <Menu.Item onClick={() => tool.mutate(copy)}>{t("verb|Copy")}</Menu.Item>
                <Menu.Item onClick={() => tool.mutate(() => download(id, "csv"))}>
                  {t("Export as a sheet")}
                </Menu.Item>
                <Menu.Item onClick={() => tool.mutate(() => download(id, "zip"))}>
                  {t("Export with pictures")}
                </Menu.Item>
                {isOwn && (
                  <Menu.Item onClick={() => (shared ? tool.mutate(toggleShared) : ask(sharing))}>
                    {shared ? t("Stop sharing") : t("Share")}
                  </Menu.Item>
                )}
                {(isOwn || (source === "shared" && mayActAs(user, "moderator"))) && (
                  <Menu.Item c="var(--mantine-color-error)" onClick={() => ask(deleting)}>
                    {t("Delete")}
                  </Menu.Item>
                )}
              </Menu.Dropdown>
            </Menu>
          )}
        </div>
        {description && <Text size="sm">{description}</Text>}
        <Text size="sm" c="dimmed">
          {factsOf(quiz)}
        </Text>
        {isOwn && keptDrafts(id).length > 0 && (
          <Text size="sm" fw={700}>
            {t("This browser has changes that are not saved yet. Open the quiz to save them.")}
          </Text>
        )}
      </div>
      <div className={classes.actions}>
        {count === 0 ? (
          isOwn && (
            <Button component={Link} to={editorOf(id)} variant="default">
              {t("Go on writing")}
            </Button>
          )
        ) : (
          <>
            <ActionButton action={host} px="sm" aria-label={t("Host {title}", { title })}>
              {t("verb|Host")}
            </ActionButton>
            <Button component={Link} to={homeworkOf(quiz)} variant="default" px="xs">
              {t("Set as homework")}
            </Button>
          </>
        )}
      </div>
      <Problem error={tool.error} />
      <Confirm question={question} onClose={() => ask(undefined)} />
    </li>
  );
}
