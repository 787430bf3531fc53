import { Group, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { ApiError, api, call, useAction } from "#platform/public/client.ts";
import {
  ActionButton,
  Confirm,
  formatDate,
  formatNumber,
  Loaded,
  Pager,
  Panel,
  type Question,
  t,
} from "#platform/public/ui.ts";
import type { PastImport, UndoReport } from "../../import/contract.ts";
import { forgetRatings } from "../queries.ts";

const undoing = (): Omit<Question, "onConfirm"> => ({
  title: t("Undo this import?"),
  text: t(
    "The ratings that it created go, and those that it overwrote come back. Any that you or a later import have changed since stay as they are.",
  ),
  action: t("Undo the import"),
});

const NOTES: Record<PastImport["status"], string> = {
  done: "",
  unfinished: msg("Not finished: import the same file again, or undo it."),
  "partly-undone": msg("Partly undone: undo it again."),
};

/** How many of other people's comments a refusal asks about. */
function commentsIn(error: Error | null): number | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const reply: ApiError["reply"] & { comments?: number } = error.reply;
  return reply.comments;
}

function ImportRow({ past, onUndone }: { past: PastImport; onUndone(report: UndoReport): void }): ReactNode {
  const { id, created, updated, status, dateCreated } = past;
  const name = past.fileName || t("A spreadsheet");
  const undo = useAction({
    mutationFn: (confirm: boolean) =>
      call(
        api.DELETE("/api/ratings/import/{id}", {
          params: { path: { id }, query: { confirm: String(confirm) } },
        }),
      ),
    onSuccess: onUndone,
    onSettled: forgetRatings,
  });
  const comments = commentsIn(undo.error);
  const action = {
    mutate: () => undo.mutate(false),
    isPending: undo.isPending,
    error: comments ? null : undo.error,
  };
  return (
    <Group justify="space-between" wrap="nowrap">
      <div>
        <Text fw={800} style={{ overflowWrap: "anywhere" }}>
          {name}
        </Text>
        <Text size="sm" c="dimmed">
          {t("{date} · {created} new · {updated} overwritten", {
            date: formatDate(dateCreated),
            created: formatNumber(created),
            updated: formatNumber(updated),
          })}
        </Text>
        {NOTES[status] && (
          <Text size="sm" fw={700}>
            {t(NOTES[status])}
          </Text>
        )}
      </div>
      <ActionButton action={action} variant="default" ask={undoing()} aria-label={t("Undo {name}", { name })}>
        {t("Undo")}
      </ActionButton>
      {comments && (
        <Confirm
          question={{
            title: t("Remove other people's comments too?"),
            text: t(
              "The ratings that would go have {comments, plural, one {# comment} other {# comments}} by other people. Removed comments cannot be brought back.",
              { comments },
            ),
            action: t("Undo and remove {comments, plural, one {# comment} other {# comments}}", { comments }),
            onConfirm: () => undo.mutate(true),
          }}
          onClose={undo.reset}
        />
      )}
    </Group>
  );
}

export function PastImports({ onUndone }: { onUndone(): void }): ReactNode {
  const [page, setPage] = useState(1);
  const [undone, setUndone] = useState<UndoReport>();
  const imports = useQuery({
    queryKey: ["carcool", "imports", page],
    queryFn: () => call(api.GET("/api/ratings/imports", { params: { query: { page, size: 5 } } })),
    placeholderData: keepPreviousData,
  });
  function noteUndone(report: UndoReport): void {
    setUndone(report);
    setPage(1);
    onUndone();
  }
  if (imports.data?.total === 0 && !undone) return null;
  return (
    <Panel title={t("Your imports")}>
      {undone && (
        <Text role="status" fw={700}>
          {undone.kept > 0
            ? t(
                "Undone: {removed, plural, one {# rating} other {# ratings}} removed, {restored, number} restored, {kept, number} kept as changed since.",
                undone,
              )
            : t(
                "Undone: {removed, plural, one {# rating} other {# ratings}} removed, {restored, number} restored.",
                undone,
              )}
        </Text>
      )}
      <Loaded query={imports}>
        {(list) => (
          <>
            {list.items.map((past) => (
              <ImportRow key={past.id} past={past} onUndone={noteUndone} />
            ))}
            <Pager list={list} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
