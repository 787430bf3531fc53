import { Group, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, formatDate, formatNumber, Loaded, Pager, Panel, plural } from "#platform/public/ui.ts";
import type { PastImport, UndoReport } from "../../import/contract.ts";
import { forgetRatings } from "../queries.ts";

const UNDOING = {
  title: "Undo this import?",
  text: "The ratings that it created go, and those that it overwrote come back. Any that you have changed since stay as they are.",
  action: "Undo the import",
};

const NOTES: Record<PastImport["status"], string> = {
  done: "",
  unfinished: "Not finished: import the same file again, or undo it.",
  "partly-undone": "Partly undone: undo it again.",
};

function ImportRow({ past, onUndone }: { past: PastImport; onUndone(report: UndoReport): void }): ReactNode {
  const { id, created, updated, status, dateCreated } = past;
  const name = past.fileName || "A spreadsheet";
  const undo = useAction({
    mutationFn: () => call(api.DELETE("/api/ratings/import/{id}", { params: { path: { id } } })),
    onSuccess: onUndone,
    onSettled: forgetRatings,
  });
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
      <ActionButton action={undo} variant="default" ask={UNDOING} aria-label={`Undo ${name}`}>
        Undo
      </ActionButton>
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
          {undone.kept > 0 && `, ${formatNumber(undone.kept)} kept as you changed them`}.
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
