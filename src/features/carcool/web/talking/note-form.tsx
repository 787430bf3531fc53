import { Alert, Button, Group, Stack, Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { api, call } from "#platform/public/client.ts";
import { Problem } from "#platform/public/ui.ts";
import { TALK } from "../../rules/talk.ts";
import type { ListedCar } from "./entry.tsx";
import { useListChange } from "./queries.ts";

/** If another tab changes the note meanwhile, it shows that one too, and saving replaces it knowingly. */
export function NoteForm({
  id,
  entry: { carId, name, note },
  onClose,
}: {
  id: string;
  entry: ListedCar;
  onClose(): void;
}): ReactNode {
  const [opened] = useState(note);
  const [text, setText] = useState(note);
  const save = useListChange(id, (body: { note: string; noteWas: string }) =>
    call(api.PUT("/api/lists/{id}/cars/{carId}", { params: { path: { id, carId } }, body })),
  );
  const isOvertaken = note !== opened && !save.isPending;
  return (
    <Stack gap="xs">
      <Textarea
        aria-label={`Note on the ${name}`}
        autoFocus
        rows={3}
        maxLength={TALK.note}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {isOvertaken ? (
        <Alert title="This note was changed elsewhere, to:">{note || "Nothing"}</Alert>
      ) : (
        <Problem error={save.error} />
      )}
      <Group gap="xs">
        <Button
          size="xs"
          loading={save.isPending}
          onClick={() => save.mutate({ note: text, noteWas: note }, { onSuccess: onClose })}
        >
          {isOvertaken ? "Replace it with mine" : "Save the note"}
        </Button>
        <Button size="xs" variant="default" onClick={onClose}>
          Cancel
        </Button>
      </Group>
    </Stack>
  );
}
