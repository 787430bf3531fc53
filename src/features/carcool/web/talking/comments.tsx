import { Group, Text, Textarea } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import {
  ActionButton,
  Form,
  formatMoment,
  Loaded,
  Pager,
  Panel,
  type Question,
  t,
  usePageInAddress,
} from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, PlayerLink } from "#site/public/ui.ts";
import { TALK } from "../../rules/talk.ts";
import type { CommentView } from "../../talking-contract.ts";
import classes from "./talking.module.css";

const PAGE_SIZE = TALK.commentsPerPage;
const removal = (): Omit<Question, "onConfirm"> => ({
  title: t("Remove this comment?"),
  text: t("It goes for good."),
  action: t("Remove it"),
});

function Comment({ comment: { id, user, text, date } }: { comment: CommentView }): ReactNode {
  const viewer = useUser();
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/api/comments/{id}", { params: { path: { id } } })),
    onSettled: () => refresh("comments"),
  });
  return (
    <li>
      <Group gap="xs">
        <PlayerLink user={user} />
        <Text size="xs" c="dimmed" flex="1 0 auto">
          {formatMoment(date)}
        </Text>
        {(viewer?.id === user.id || mayActAs(viewer, "moderator")) && (
          <ActionButton action={remove} ask={removal()} variant="default" size="compact-sm">
            {t("Remove")}
          </ActionButton>
        )}
      </Group>
      <p>{text}</p>
    </li>
  );
}

/** A rating, or a list by the secret of its link. */
type Topic = { ratingID: string } | { token: string };

function fetchComments(path: Topic, page: number): Promise<List<CommentView>> {
  const query = { page, size: PAGE_SIZE };
  return "token" in path
    ? call(api.GET("/api/shared-lists/{token}/comments", { params: { path, query } }))
    : call(api.GET("/api/rating/{ratingID}/comments", { params: { path, query } }));
}

function postComment(path: Topic, text: string): Promise<CommentView> {
  return "token" in path
    ? call(api.POST("/api/shared-lists/{token}/comments", { params: { path }, body: { text } }))
    : call(api.POST("/api/rating/{ratingID}/comments", { params: { path }, body: { text } }));
}

export function Comments({ topic }: { topic: Topic }): ReactNode {
  const topicId = "token" in topic ? topic.token : topic.ratingID;
  const [page, setPage] = usePageInAddress("comments");
  const [draft, setDraft] = useSessionStorage({
    key: `pitstop.comment.${useUser()?.id}.${topicId}`,
    defaultValue: "",
    getInitialValueInEffect: false,
  });

  const query = useQuery({
    queryKey: ["comments", topicId, page],
    queryFn: () => fetchComments(topic, page),
    placeholderData: keepPreviousData,
  });

  const total = query.data?.total ?? 0;
  async function send(): Promise<void> {
    await postComment(topic, draft);
    setDraft("");
    const last = Math.ceil((total + 1) / PAGE_SIZE);
    if (last !== page) setPage(last);
    await refresh("comments");
  }
  return (
    <Panel
      title={
        total > 0 ? t("{count, plural, one {# comment} other {# comments}}", { count: total }) : t("Comments")
      }
    >
      <Loaded query={query}>
        {(list) => (
          <>
            {list.total === 0 ? (
              <Text c="dimmed">{t("Agree? Disagree? Be the first to say so.")}</Text>
            ) : (
              <ul className={classes.comments}>
                {list.items.map((comment) => (
                  <Comment key={comment.id} comment={comment} />
                ))}
              </ul>
            )}
            <Pager list={list} onChange={setPage} />
          </>
        )}
      </Loaded>
      <Form action={t("Post the comment")} submit={send}>
        {(field) => (
          <Textarea
            {...field("text")}
            label={t("Your comment")}
            rows={3}
            maxLength={TALK.comment}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
          />
        )}
      </Form>
    </Panel>
  );
}
