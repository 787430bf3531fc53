import { Button, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { formatNumber, Panel, Problem, t } from "#platform/public/ui.ts";
import type { PlayerView } from "../contract.ts";
import { Face } from "./face.tsx";
import classes from "./party.module.css";
import { type Room, useWholeParty } from "./queries.ts";
import { TeamShape, teamOf } from "./team.tsx";

/** A larger room is searched by name. */
const MOST_ROWS = 100;

interface PartyTableProps {
  party: Room;
  userId: string;
  /** The host's, at the end of each row. */
  controlsFor?(player: PlayerView): ReactNode;
}

export function PartyTable({ party, userId, controlsFor }: PartyTableProps): ReactNode {
  const [wantsEveryone, setWantsEveryone] = useState(false);
  const maySeeAll = party.ranking !== "top" || party.hostId === userId;
  const isPartial = maySeeAll && party.players.length < party.playerCount;
  const whole = useWholeParty(party, wantsEveryone && isPartial);
  const players = (wantsEveryone && isPartial && whole.data?.players) || party.players;
  const [sought, setSought] = useState("");
  const isLong = players.length > MOST_ROWS;
  const part = isLong ? sought.trim().toLowerCase() : "";
  const found = players.filter(({ nickname }) => nickname.toLowerCase().includes(part));
  const rows = found.filter((player, at) => at < MOST_ROWS || player.userId === userId);
  const isOpen = party.status !== "ended";
  const hasPoints = party.players.some(({ points }) => points > 0);
  function shapeOf(player: PlayerView): ReactNode {
    const team = teamOf(party, player);
    return team && <TeamShape team={team} size={20} isNamed />;
  }

  return (
    <Panel
      title={hasPoints ? t("ranking|The table") : t("In the room")}
      aside={
        <Text c="dimmed">
          {t("{count, plural, one {# player} other {# players}}", { count: party.playerCount })}
        </Text>
      }
    >
      {party.playerCount === 0 && (
        <Text c="dimmed">{isOpen ? t("Names appear here as people join.") : t("Nobody joined.")}</Text>
      )}
      <Problem error={whole.error} />
      {isLong && (
        <TextInput
          type="search"
          label={t("Find a player")}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <ol className={classes.table} aria-label={t("Players")}>
        {rows.map((player) => (
          <li key={player.userId} aria-current={player.userId === userId}>
            {hasPoints && <strong>{player.place}</strong>}
            <Face userId={player.userId} size={36} />
            <b>{player.nickname}</b>
            {shapeOf(player)}
            <small>
              {[
                player.userId === party.hostId && t("noun|host"),
                isOpen && !player.connected && t("player|away"),
              ]
                .filter(Boolean)
                .join(", ")}
            </small>
            {hasPoints && <strong>{formatNumber(player.points)}</strong>}
            {controlsFor?.(player)}
          </li>
        ))}
      </ol>
      {isLong && found.length === 0 && <Text c="dimmed">{t("Nobody has such a nickname.")}</Text>}
      {rows.length < found.length && (
        <Text c="dimmed">
          {t("And {count, number} more. Find them by name.", { count: found.length - rows.length })}
        </Text>
      )}
      {isPartial && (
        <Button variant="default" loading={whole.isLoading} onClick={() => setWantsEveryone(!wantsEveryone)}>
          {wantsEveryone
            ? t("Show only the top")
            : t("Show all {count, number}", { count: party.playerCount })}
        </Button>
      )}
    </Panel>
  );
}
