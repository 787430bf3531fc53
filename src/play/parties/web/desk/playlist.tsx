// The rounds to come: ready-made playlists while there are none, and otherwise the list.

import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call } from "#platform/public/client.ts";
import { Icon, Panel, Problem, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { FormatView } from "../../../contests/contract.ts";
import type { Plan } from "../../../playlists/contract.ts";
import { lengthOf } from "../../../playlists/rules/length.ts";
import { type ChosenRound, GamePicker } from "../../../playlists/web/game-picker.tsx";
import { Presets } from "../../../playlists/web/presets.tsx";
import { RoundList } from "../../../playlists/web/round-list.tsx";
import { SaveDialog, SavedPlaylists } from "../../../playlists/web/saved.tsx";
import { lengthInWords, whyNotNow } from "../../../playlists/web/words.ts";
import { LIMITS } from "../../rules/limits.ts";
import { editParty, type Room } from "../queries.ts";
import { useEditing, wholeEvening } from "./orders.ts";

interface PlaylistProps {
  party: Room;
  formats: FormatView[];
}

function Plans({ party, formats, onDone }: PlaylistProps & { onDone(): void }): ReactNode {
  const apply = ({ rounds, settings }: Plan): Promise<void> =>
    editParty(party.id, { ...settings, playlist: rounds }).then(onDone);
  const isClass = party.nicknames === "generated" && party.ranking === "top";
  return (
    <Stack gap="lg">
      <Presets
        formats={formats}
        players={party.playerCount}
        audience={isClass ? "class" : "colleagues"}
        apply={apply}
      />
      <SavedPlaylists apply={apply} />
    </Stack>
  );
}

/** Adds a round, or changes the one `at` that place. */
function RoundDialog({
  party,
  formats,
  at,
  onClose,
}: PlaylistProps & { at: number; onClose(): void }): ReactNode {
  const { id, playerCount } = party;
  const { data } = useQuery({
    queryKey: ["party-playable", id, playerCount],
    queryFn: () => call(api.GET("/api/parties/{id}/formats", { params: { path: { id } } })),
    placeholderData: keepPreviousData,
  });
  const rounds: ChosenRound[] = party.playlist;
  return (
    <GamePicker
      formats={formats}
      round={party.playlist[at]}
      whyNot={(format) => whyNotNow(data?.items.find((each) => each.format === format)?.problem, playerCount)}
      save={(round) => editParty(id, { playlist: rounds.toSpliced(at, 1, round) })}
      onClose={onClose}
    />
  );
}

export function Playlist({ party: known, formats }: PlaylistProps): ReactNode {
  const { shown: party, change, error } = useEditing(known);
  const [dialog, setDialog] = useState<"plans" | "save" | { at: number }>();
  const [savedAs, setSavedAs] = useState<{ name: string; playlist: string }>();
  const isMember = useUser()?.guest === false;
  const close = (): void => setDialog(undefined);

  const { playlist, playerCount, rounds, nicknames, ranking, inviteSignUp } = party;
  const playable = playlist.filter(({ problem }) => !whyNotNow(problem, playerCount));
  const length = lengthOf(playable, party.briefed);
  const isEmpty = playlist.length === 0;
  const isFirstChoice = isEmpty && rounds.length === 0;
  const whole = wholeEvening(party, formats);

  return (
    <Panel
      title={isFirstChoice ? t("Who is playing, and for how long?") : t("Playlist")}
      aside={
        playable.length > 0 && (
          <Text fw={800}>
            {t("{count, plural, one {# round} other {# rounds}} · about {length}", {
              count: playable.length,
              length: lengthInWords(length),
            })}
          </Text>
        )
      }
    >
      {isFirstChoice && <Plans party={party} formats={formats} onDone={() => window.scrollTo(0, 0)} />}
      {isEmpty && !isFirstChoice && <Text c="dimmed">{t("No more games are planned.")}</Text>}
      {!isEmpty && (
        <RoundList
          rounds={playlist}
          formats={formats}
          players={playerCount}
          onChange={(changed) => change({ playlist: changed })}
          onEdit={(at) => setDialog({ at })}
        />
      )}
      <Problem error={error} />
      <Group gap="xs" justify={isFirstChoice ? "center" : "start"}>
        {isFirstChoice && <Text c="dimmed">{t("Or pick your own:")}</Text>}
        {playlist.length < LIMITS.playlist ? (
          <Button
            variant="default"
            leftSection={<Icon name="plus" size={16} />}
            onClick={() => setDialog({ at: LIMITS.playlist })}
          >
            {t("Add a game")}
          </Button>
        ) : (
          <Text c="dimmed">{t("A playlist holds {limit} rounds.", { limit: LIMITS.playlist })}</Text>
        )}
        {!isFirstChoice && (
          <Button variant="default" onClick={() => setDialog("plans")}>
            {t("Presets")}
          </Button>
        )}
        {isMember && whole.length > 0 && (
          <Button variant="default" onClick={() => setDialog("save")}>
            {t("Save")}
          </Button>
        )}
        <output>
          {savedAs?.playlist === JSON.stringify(whole) && t("Saved as {name}.", { name: savedAs.name })}
        </output>
      </Group>
      {dialog === "plans" && (
        <Modal
          opened
          onClose={close}
          size={640}
          title={isEmpty ? t("More games") : t("Replace the playlist")}
        >
          <Plans party={party} formats={formats} onDone={close} />
        </Modal>
      )}
      {dialog === "save" && (
        <SaveDialog
          playlist={{ rounds: whole, settings: { nicknames, ranking, inviteSignUp } }}
          onSaved={(name) => setSavedAs({ name, playlist: JSON.stringify(whole) })}
          onClose={close}
        />
      )}
      {typeof dialog === "object" && (
        <RoundDialog party={party} formats={formats} at={dialog.at} onClose={close} />
      )}
    </Panel>
  );
}
