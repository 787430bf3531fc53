import { Button, Group } from "@mantine/core";
import { type ReactNode, useRef } from "react";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, t } from "#platform/public/ui.ts";
import { Entry, type ListedCar } from "./entry.tsx";
import { NoteForm, useNoteDraft } from "./note-form.tsx";
import { useListChange } from "./queries.ts";

interface OwnEntryProps {
  id: string;
  entry: ListedCar;
  place: number;
  length: number;
  onMove(place: number): void;
}

export function OwnEntry({ id, entry, place, length, onMove }: OwnEntryProps): ReactNode {
  const { carId, name, note } = entry;
  const [draft, setDraft] = useNoteDraft(id, carId);
  const noteButton = useRef<HTMLButtonElement>(null);
  const remove = useListChange(id, () =>
    call(api.DELETE("/api/lists/{id}/cars/{carId}", { params: { path: { id, carId } } })).then((list) => {
      setDraft();
      return list;
    }),
  );
  const removal = {
    title: t("Take the {name} off the list?", { name }),
    text: t("Its note goes too."),
    action: t("Take it off"),
  };
  const moves = [
    [t("Top"), 1],
    [t("Up"), place - 1],
    [t("Down"), place + 1],
  ] as const;
  function closeForm(): void {
    setDraft();
    noteButton.current?.focus();
  }
  return (
    <Entry entry={entry} place={place}>
      {draft ? (
        <NoteForm id={id} entry={entry} draft={draft} onChange={setDraft} onClose={closeForm} />
      ) : (
        note && <p>{note}</p>
      )}
      <Group gap={6} align="start">
        {moves.map(([label, to]) => {
          // Not `disabled`, which would drop the keyboard's focus when a car reaches an end.
          const isStuck = to === place || to < 1 || to > length;
          return (
            <Button
              key={label}
              variant="default"
              px={10}
              aria-label={`${label}: ${name}`}
              aria-disabled={isStuck}
              data-disabled={isStuck || undefined}
              onClick={() => isStuck || onMove(to)}
            >
              {label}
            </Button>
          );
        })}
        <Button
          ref={noteButton}
          variant="default"
          px={10}
          aria-label={t("Note: {name}", { name })}
          onClick={() => setDraft(draft ?? { text: note, opened: note })}
        >
          {t("Note")}
        </Button>
        <ActionButton
          action={remove}
          ask={note || draft?.text ? removal : undefined}
          variant="default"
          px={10}
          aria-label={t("Remove: {name}", { name })}
        >
          {t("Remove")}
        </ActionButton>
      </Group>
    </Entry>
  );
}
