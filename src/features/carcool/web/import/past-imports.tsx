import { Group, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ApiError, api, call, useAction } from "#platform/public/client.ts";
import {
  ActionButton,
  Confirm,
  formatDate,
  formatNumber,
  Loaded,
  Pager,
  Panel,
  plural,
} from "#platform/public/ui.ts";
import type { PastImport, UndoReport } from "../../import/contract.ts";
import { forgetRatings } from "../queries.ts";

const UNDOING = {
  title: "Undo this import?",
  text: "The ratings that it created go, and those that it overwrote come back. Any that you or a later import have changed since stay as they are.",
  action: "Undo the import",
};

const NOTES: Record<PastImport["status"], string> = {
  done: "",
  unfinished: "Not finished: import the same file again, or undo it.",
  "partly-undone": "Partly undone: undo it again.",
};

/** How many of other people's comments a refusal asks about. */
function commentsIn(error: Error | null): number | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const reply: ApiError["reply"] & { comments?: number } = error.reply;
  return reply.comments;
}

function ImportRow({ past, onUndone }: { past: PastImport; onUndone(report: UndoReport): void }): ReactNode {
  const { id, created, updated, status, dateCreated } = past;
  const name = past.fileName || "A spreadsheet";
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
          {formatDate(dateCreated)} · {formatNumber(created)} new · {formatNumber(updated)} overwritten
        </Text>
        {NOTES[status] && (
          <Text size="sm" fw={700}>
            {NOTES[status]}
          </Text>
        )}
      </div>
      <ActionButton action={action} variant="default" ask={UNDOING} aria-label={`Undo ${name}`}>
        Undo
      </ActionButton>
      {comments && (
        <Confirm
          question={{
            title: "Remove other people's comments too?",
            text: `The ratings that would go have ${plural(comments, "comment")} by other people. Removed comments cannot be brought back.`,
            action: `Undo and remove ${plural(comments, "comment")}`,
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
    <Panel title="Your imports">
      {undone && (
        <Text role="status" fw={700}>
          Undone: {plural(undone.removed, "rating")} removed, {formatNumber(undone.restored)} restored
          {undone.kept > 0 && `, ${formatNumber(undone.kept)} kept as changed since`}.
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
