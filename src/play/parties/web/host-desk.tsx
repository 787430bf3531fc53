import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, Panel } from "#platform/public/ui.ts";
import type { FormatView } from "../../contests/contract.ts";
import { useFormats } from "../../contests/web/queries.ts";
import { Playlist } from "./playlist.tsx";
import { join, type Room, setParty } from "./queries.ts";

/** With no playlist, the games that hold the room take turns. */
function nextInTurn({ rounds, playerCount }: Room, formats: FormatView[]): FormatView | undefined {
  const next = formats.findIndex(({ id }) => id === rounds.at(-1)?.format) + 1;
  const inTurn = [...formats.slice(next), ...formats.slice(0, next)];
  return inTurn.find(({ partyPlayers }) => partyPlayers >= playerCount) ?? inTurn[0];
}

function Controls({ party, formats }: { party: Room; formats: FormatView[] }): ReactNode {
  const params = { path: { id: party.id } };
  const [planned, suggested] = [party.playlist[0], nextInTurn(party, formats)];
  const start = useAction({
    mutationFn: () =>
      call(api.POST("/api/parties/{id}/rounds", { params, body: planned ? {} : { format: suggested?.id } })),
    onSuccess: (round) => setParty(round.party),
  });
  const endRound = useAction({
    mutationFn: () => call(api.POST("/api/parties/{id}/rounds/current/end", { params })),
    onSuccess: (round) => setParty(round.party),
  });
  const end = useAction({
    mutationFn: () => call(api.POST("/api/parties/{id}/end", { params })),
    onSuccess: setParty,
  });
  const play = useAction({ mutationFn: () => join({ code: party.code }) });
  const title = (planned ?? suggested)?.title;
  const most = (formats.find(({ id }) => id === planned?.format) ?? suggested)?.partyPlayers ?? Infinity;
  return (
    <>
      {party.rounds.at(-1)?.status === "running" ? (
        <ActionButton
          key="end"
          action={endRound}
          size="lg"
          variant="default"
          ask={{
            title: "End the round now?",
            text: "Every game counts as it stands.",
            action: "End the round",
          }}
        >
          End the round now
        </ActionButton>
      ) : (
        <ActionButton
          key="start"
          action={start}
          size="lg"
          h="auto"
          py="sm"
          styles={{ label: { whiteSpace: "normal", lineHeight: 1.25 } }}
          whyNot={
            (!title && "None of this site's games can be played at a party.") ||
            (party.players.length === 0 && "Waiting for the first player.") ||
            (party.playerCount > most && `${title} holds ${most} players, and ${party.playerCount} are here.`)
          }
        >
          Start round {party.rounds.length + 1}
          {title && `: ${title}`}
        </ActionButton>
      )}
      <Playlist party={party} formats={formats} />
      <Group grow align="start">
        {!party.players.some(({ userId }) => userId === party.hostId) && (
          <ActionButton action={play} variant="default">
            Play along
          </ActionButton>
        )}
        <ActionButton
          action={end}
          variant="default"
          ask={{
            title: "End the party?",
            text: "The big screen shows the podium, and no more rounds can be played.",
            action: "Show the podium",
          }}
        >
          End the party
        </ActionButton>
      </Group>
    </>
  );
}

export function HostDesk({ party }: { party: Room }): ReactNode {
  return (
    <Panel>
      <Loaded query={useFormats()}>{({ items }) => <Controls party={party} formats={items} />}</Loaded>
    </Panel>
  );
}
