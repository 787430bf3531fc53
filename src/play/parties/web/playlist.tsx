import { Button, CloseButton, Group, Modal, NativeSelect, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { must } from "#kernel/must.ts";
import { useAction } from "#platform/public/client.ts";
import { Form, formatNumber, formatSeconds, Problem, type Typed } from "#platform/public/ui.ts";
import type { FormatView } from "../../contests/contract.ts";
import { OptionFields, optionWords, PickedNames, typedOptions } from "../../contests/web/option-fields.tsx";
import type { PartyEdit } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import classes from "./party.module.css";
import { editParty, type Room } from "./queries.ts";

const LENGTHS = [30, 60, 90, 120, 180, 300, 600, 900];

interface PlaylistProps {
  party: Room;
  formats: FormatView[];
}

function fitting({ playerCount }: Room, formats: FormatView[]): FormatView[] {
  return formats.filter(({ partyPlayers }) => partyPlayers >= playerCount);
}

function RoundForm({ party, formats, onDone }: PlaylistProps & { onDone(): void }): ReactNode {
  const [format, setFormat] = useState(must(fitting(party, formats)[0] ?? formats[0]));
  const lengths = [...new Set([...LENGTHS, format.partySeconds])].sort((a, b) => a - b);
  async function submit(typed: Typed): Promise<void> {
    const round = {
      format: format.id,
      options: typedOptions(format, typed),
      seconds: Number(typed("seconds")) || undefined,
    };
    await editParty(party.id, { playlist: [...party.playlist, round] });
    onDone();
  }
  return (
    <Form action="Add the round" submit={submit}>
      {(field) => (
        <>
          <NativeSelect
            label="Game"
            description={`For up to ${formatNumber(format.partyPlayers)} players`}
            data={formats.map(({ id, title, partyPlayers }) => ({
              value: id,
              label: partyPlayers < party.playerCount ? `${title} (only ${partyPlayers} players)` : title,
            }))}
            value={format.id}
            onChange={({ target }) => setFormat(must(formats[target.selectedIndex]))}
          />
          <OptionFields format={format} values={{}} field={field} disabled={false} />
          {!format.selfTimed && (
            <NativeSelect
              {...field("seconds")}
              key={format.id}
              label="Length"
              data={[
                { value: "", label: "To suit the game" },
                ...lengths.map((each) => ({ value: String(each), label: formatSeconds(each) })),
              ]}
            />
          )}
        </>
      )}
    </Form>
  );
}

export function Playlist({ party, formats }: PlaylistProps): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const save = useAction({
    mutationFn: (playlist: PartyEdit["playlist"]) => editParty(party.id, { playlist }),
  });
  const { playlist } = party;
  if (formats.length === 0) return null;
  return (
    <Stack gap="xs">
      <Text component="h2" fw={800}>
        Playlist
      </Text>
      {playlist.length === 0 && <Text c="dimmed">With none, the games take turns.</Text>}
      <ol className={classes.playlist} start={party.rounds.length + 1}>
        {playlist.map(({ title, options: values, seconds, format: id }, at) => {
          const format = formats.find((each) => each.id === id);
          const words = format ? optionWords({ format, values }) : [];
          return (
            <li key={at}>
              <b>{title}</b>
              {format && <PickedNames format={format} values={values} />}
              <span>{[...words, ...(format?.selfTimed ? [] : [formatSeconds(seconds)])].join(" · ")}</span>
              <CloseButton
                aria-label={`Take ${title} off the playlist`}
                onClick={() => save.mutate(playlist.toSpliced(at, 1))}
              />
            </li>
          );
        })}
      </ol>
      <Group gap="xs">
        {playlist.length < LIMITS.playlist && (
          <Button variant="default" size="compact-md" onClick={() => setAdding(true)}>
            Choose a round
          </Button>
        )}
        {playlist.length === 0 && (
          <Button
            variant="default"
            size="compact-md"
            onClick={() => save.mutate(fitting(party, formats).map(({ id }) => ({ format: id })))}
          >
            One of each game
          </Button>
        )}
      </Group>
      <Problem error={save.error} />
      <Modal opened={isAdding} onClose={() => setAdding(false)} title="Choose a round">
        <RoundForm party={party} formats={formats} onDone={() => setAdding(false)} />
      </Modal>
    </Stack>
  );
}
