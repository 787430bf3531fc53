import { ActionIcon, Button, Menu, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useAction } from "#platform/public/client.ts";
import { Confirm, formatNumber, Icon, Panel, Problem, plural, type Question } from "#platform/public/ui.ts";
import type { PlayerView } from "../contract.ts";
import { Face } from "./face.tsx";
import classes from "./party.module.css";
import { editParty, type Room, unseat, useWholeParty } from "./queries.ts";

/** A larger room is searched by name. */
const MOST_ROWS = 100;

export function PartyTable({ party, userId }: { party: Room; userId: string }): ReactNode {
  const [question, setQuestion] = useState<Question>();
  const act = useAction({ mutationFn: (request: () => Promise<unknown>) => request() });
  const [wantsEveryone, setWantsEveryone] = useState(false);
  const isPartial = party.players.length < party.playerCount;
  const whole = useWholeParty(party, wantsEveryone && isPartial);
  const players = (wantsEveryone && isPartial && whole.data?.players) || party.players;
  const [sought, setSought] = useState("");
  const isLong = players.length > MOST_ROWS;
  const part = isLong ? sought.trim().toLowerCase() : "";
  const found = players.filter(({ nickname }) => nickname.toLowerCase().includes(part));
  const rows = found.filter((player, at) => at < MOST_ROWS || player.userId === userId);
  const isOpen = party.status !== "ended";
  const hasPoints = party.players.some(({ points }) => points > 0);

  function menuFor({ userId: id, nickname }: PlayerView): ReactNode {
    const remove = {
      title: `Remove ${nickname}?`,
      text: "They lose their place, and cannot come back. Lock the door to keep out their next nickname too.",
      action: "Remove",
      onConfirm: () => act.mutate(() => unseat(party.id, id)),
    };
    const handOver = {
      title: `Make ${nickname} the host?`,
      text: "They will start the rounds, and you will not.",
      action: "Hand over",
      onConfirm: () => act.mutate(() => editParty(party.id, { hostId: id })),
    };
    return (
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <ActionIcon variant="default" aria-label={`Manage ${nickname}`}>
            <Icon name="menu" size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {id === userId ? (
            <Menu.Item onClick={() => act.mutate(() => unseat(party.id, id))}>
              Stop playing, and only host
            </Menu.Item>
          ) : (
            <>
              <Menu.Item onClick={() => setQuestion(handOver)}>Make the host</Menu.Item>
              <Menu.Item onClick={() => setQuestion(remove)}>Remove</Menu.Item>
            </>
          )}
        </Menu.Dropdown>
      </Menu>
    );
  }

  return (
    <Panel
      title={hasPoints ? "The table" : "In the room"}
      aside={<Text c="dimmed">{plural(party.playerCount, "player")}</Text>}
    >
      {party.playerCount === 0 && (
        <Text c="dimmed">{isOpen ? "Names appear here as people join." : "Nobody joined."}</Text>
      )}
      <Problem error={act.error ?? whole.error} />
      {isLong && (
        <TextInput
          type="search"
          label="Find a player"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <ol className={classes.table} aria-label="Players">
        {rows.map((player) => (
          <li key={player.userId} aria-current={player.userId === userId}>
            {hasPoints && <strong>{player.place}</strong>}
            <Face userId={player.userId} size={36} />
            <b>{player.nickname}</b>
            <small>
              {[player.userId === party.hostId && "host", isOpen && !player.connected && "away"]
                .filter(Boolean)
                .join(", ")}
            </small>
            {hasPoints && <strong>{formatNumber(player.points)}</strong>}
            {isOpen && party.hostId === userId && menuFor(player)}
          </li>
        ))}
      </ol>
      {isLong && found.length === 0 && <Text c="dimmed">Nobody has such a nickname.</Text>}
      {rows.length < found.length && (
        <Text c="dimmed">And {formatNumber(found.length - rows.length)} more. Find them by name.</Text>
      )}
      {isPartial && (
        <Button variant="default" loading={whole.isLoading} onClick={() => setWantsEveryone(!wantsEveryone)}>
          {wantsEveryone ? "Show only the top" : `Show all ${party.playerCount}`}
        </Button>
      )}
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
    </Panel>
  );
}
