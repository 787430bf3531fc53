// Saving a playlist, and using it at another party.

import { CloseButton, Modal, Stack, TextInput, Title } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { fold } from "#kernel/text.ts";
import { useAction } from "#platform/public/client.ts";
import { ActionButton, Confirm, Form, Problem, type Question, t } from "#platform/public/ui.ts";
import type { Plan, PlaylistForm, PlaylistView } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import { GamePicture } from "./game-picture.tsx";
import classes from "./playlists.module.css";
import { deletePlaylist, savePlaylist, useSavedPlaylists } from "./queries.ts";
import { lengthInWords } from "./words.ts";

interface SaveDialogProps {
  playlist: Omit<PlaylistForm, "name">;
  onSaved(name: string): void;
  onClose(): void;
}

export function SaveDialog({ playlist, onSaved, onClose }: SaveDialogProps): ReactNode {
  const [name, setName] = useState("");
  const saved = useSavedPlaylists().data?.items ?? [];
  const isTaken = saved.some((each) => fold(each.name) === fold(name.trim()));
  async function submit(): Promise<void> {
    await savePlaylist({ ...playlist, name });
    onSaved(name.trim());
    onClose();
  }
  return (
    <Modal opened onClose={onClose} title={t("Save the playlist")}>
      <Form action={isTaken ? t("Replace the one of that name") : t("Save it")} submit={submit}>
        {(field) => (
          <TextInput
            {...field("name")}
            label={t("Name")}
            description={t("Your next party offers it, with the same choices for names and ranking.")}
            maxLength={LIMITS.name}
            value={name}
            onChange={({ target }) => setName(target.value)}
            autoComplete="off"
            data-autofocus
          />
        )}
      </Form>
    </Modal>
  );
}

interface SavedProps {
  apply(plan: Plan): Promise<unknown>;
}

function Row({
  playlist,
  apply,
  onDelete,
}: SavedProps & { playlist: PlaylistView; onDelete(): void }): ReactNode {
  const { name, rounds, seconds } = playlist;
  const use = useAction({ mutationFn: () => apply(playlist) });
  return (
    <li>
      {rounds[0] && <GamePicture {...rounds[0]} />}
      <div className={classes.facts}>
        <b>{name}</b>
        <small>
          {rounds.length > 0
            ? `${t("{count, plural, one {# round} other {# rounds}}", { count: rounds.length })} · ${lengthInWords(seconds)}`
            : t("Its games are switched off.")}
        </small>
      </div>
      {rounds.length > 0 && (
        <ActionButton action={use} variant="default" aria-label={t("Use {name}", { name })}>
          {t("verb|Use")}
        </ActionButton>
      )}
      <CloseButton size="lg" aria-label={t("Delete {name}", { name })} onClick={onDelete} />
    </li>
  );
}

export function SavedPlaylists({ apply }: SavedProps): ReactNode {
  const { data, error, refetch } = useSavedPlaylists();
  const [question, setQuestion] = useState<Question>();
  const remove = useAction({ mutationFn: deletePlaylist });
  if (!data?.items.length) return <Problem error={error} retry={refetch} />;
  const askToDelete = ({ id, name }: PlaylistView): void =>
    setQuestion({
      title: t("Delete {name}?", { name }),
      text: t("Parties that have used it keep their rounds."),
      action: t("Delete"),
      onConfirm: () => remove.mutate(id),
    });
  return (
    <Stack gap="xs">
      <Title order={3} size="h4">
        {t("Your saved playlists")}
      </Title>
      <ul className={classes.saved}>
        {data.items.map((playlist) => (
          <Row key={playlist.id} playlist={playlist} apply={apply} onDelete={() => askToDelete(playlist)} />
        ))}
      </ul>
      <Problem error={remove.error} />
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
    </Stack>
  );
}
