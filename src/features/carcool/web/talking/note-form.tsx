import { Alert, Button, Group, Stack, Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Problem, t } from "#platform/public/ui.ts";
import { TALK } from "../../rules/talk.ts";
import { useInTab, writeInTab } from "../tab-storage.ts";
import type { ListedCar } from "./entry.tsx";
import { useListChange } from "./queries.ts";

interface NoteDraft {
  text: string;
  /** The note as it was when the form opened. */
  opened: string;
}

/** An unsaved note outlasts a reload. Its form is open for as long as there is one. */
export function useNoteDraft(
  listId: string,
  carId: string,
): [NoteDraft | undefined, (draft?: NoteDraft) => void] {
  const key = `pitstop.note.${listId}.${carId}`;
  const stored = useInTab(key);
  return [
    stored ? JSON.parse(stored) : undefined,
    (draft) => writeInTab(key, draft && JSON.stringify(draft)),
  ];
}

/** If another tab changes the note meanwhile, it shows that one too, and saving replaces it knowingly. */
export function NoteForm({
  id,
  entry: { carId, name, note },
  draft: { text, opened },
  onChange,
  onClose,
}: {
  id: string;
  entry: ListedCar;
  draft: NoteDraft;
  onChange(draft: NoteDraft): void;
  onClose(): void;
}): ReactNode {
  const save = useListChange(id, (body: { note: string; noteWas: string }) =>
    call(api.PUT("/api/lists/{id}/cars/{carId}", { params: { path: { id, carId } }, body })),
  );
  const isOvertaken = note !== opened && note !== text && !save.isPending;
  return (
    <Stack gap="xs">
      <Textarea
        aria-label={t("Note on the {name}", { name })}
        autoFocus
        rows={3}
        maxLength={TALK.note}
        value={text}
        onChange={({ target }) => onChange({ text: target.value, opened })}
      />
      {isOvertaken ? (
        <Alert title={t("This note was changed elsewhere, to:")}>{note || t("Nothing")}</Alert>
      ) : (
        <Problem error={save.error} />
      )}
      <Group gap="xs">
        <Button
          size="xs"
          loading={save.isPending}
          onClick={() => save.mutate({ note: text, noteWas: note }, { onSuccess: onClose })}
        >
          {isOvertaken ? t("Replace it with mine") : t("Save the note")}
        </Button>
        <Button size="xs" variant="default" onClick={onClose}>
          {t("Cancel")}
        </Button>
      </Group>
    </Stack>
  );
}
