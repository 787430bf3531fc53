// What a host can do about one player, and about a seat that someone asks for.
import { ActionIcon, Group, Menu, Modal, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, Confirm, Form, Icon, Problem, type Question, Spoken } from "#platform/public/ui.ts";
import type { PlayerView } from "../../contract.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Face } from "../face.tsx";
import { editParty, editPlayer, type Room, setParty, unseat } from "../queries.ts";
import { PartyTable } from "../table.tsx";
import { TeamPanel } from "../team-panel.tsx";
import classes from "./desk.module.css";

/** Shown at a time, so that a flood of them does not bury the desk. */
const MOST_CLAIMS = 3;

interface PlayerProps {
  party: Room;
  player: PlayerView;
}

function RenameDialog({ party, player, onClose }: PlayerProps & { onClose(): void }): ReactNode {
  return (
    <Modal opened onClose={onClose} title={`Rename ${player.nickname}`}>
      <Form
        action="Rename"
        submit={(typed) => editPlayer(party.id, player.userId, { nickname: typed("nickname") }).then(onClose)}
      >
        {(field) => (
          <TextInput
            {...field("nickname")}
            label="New name"
            description="They cannot change it afterwards."
            defaultValue={player.nickname}
            maxLength={LIMITS.nickname}
            autoComplete="off"
            onFocus={({ target }) => target.select()}
            data-autofocus
          />
        )}
      </Form>
    </Modal>
  );
}

interface PlayerControlsProps extends PlayerProps {
  /** Sends a request, and shows its refusal. */
  act(request: () => Promise<unknown>): void;
}

function PlayerControls({ party, player, act }: PlayerControlsProps): ReactNode {
  const [question, setQuestion] = useState<Question>();
  const [isRenaming, setRenaming] = useState(false);
  const { userId, nickname, teamId } = player;
  const isHost = userId === party.hostId;
  const remove = {
    title: `Remove ${nickname}?`,
    text: "They lose their place, and cannot come back. Lock the door to keep out their next nickname too.",
    action: "Remove",
    onConfirm: () => act(() => unseat(party.id, userId)),
  };
  const handOver = {
    title: `Make ${nickname} the host?`,
    text: "They will start the rounds, and you will not.",
    action: "Hand over",
    onConfirm: () => act(() => editParty(party.id, { hostId: userId })),
  };
  return (
    <>
      {!isHost && party.nicknames !== "generated" && (
        <ActionIcon
          variant="default"
          size="lg"
          aria-label={`Hide the name ${nickname}`}
          title="Hide this name behind a friendly one"
          onClick={() => act(() => editPlayer(party.id, userId, { hideName: true }))}
        >
          <Icon name="hide" size={18} />
        </ActionIcon>
      )}
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <ActionIcon variant="default" size="lg" aria-label={`Manage ${nickname}`}>
            <Icon name="more" />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setRenaming(true)}>Rename</Menu.Item>
          {party.teams
            .filter(({ id }) => id !== teamId)
            .map(({ id, name }) => (
              <Menu.Item key={id} onClick={() => act(() => editPlayer(party.id, userId, { teamId: id }))}>
                Move to the {name}
              </Menu.Item>
            ))}
          {isHost ? (
            <Menu.Item onClick={() => act(() => unseat(party.id, userId))}>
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
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
      {isRenaming && <RenameDialog party={party} player={player} onClose={() => setRenaming(false)} />}
    </>
  );
}

export function Players({ party }: { party: Room }): ReactNode {
  // Several names may need hiding in a hurry, so one request does not hold up the next.
  const { mutate, error } = useMutation({ mutationFn: (request: () => Promise<unknown>) => request() });
  return (
    <>
      <TeamPanel party={party} userId={party.hostId} />
      <Problem error={error} />
      <PartyTable
        party={party}
        userId={party.hostId}
        controlsFor={(player) => <PlayerControls party={party} player={player} act={mutate} />}
      />
    </>
  );
}

function Claim({ partyId: id, claim }: { partyId: string; claim: Room["claims"][number] }): ReactNode {
  const params = { path: { id, claimId: claim.id } };
  const decide = (approved: boolean) =>
    call(api.PUT("/api/parties/{id}/claims/{claimId}", { params, body: { approved } })).then(setParty);
  const approve = useAction({ mutationFn: () => decide(true) });
  const refuse = useAction({ mutationFn: () => decide(false) });
  return (
    <li>
      <Face userId={claim.userId} size={48} />
      <p>
        Someone wants to go on as <b>{claim.nickname}</b> in another browser. Let them if their phone shows{" "}
        <b>{claim.number}</b>.
      </p>
      <Group gap="xs" align="start">
        <ActionButton action={approve}>Let them in</ActionButton>
        <ActionButton action={refuse} variant="default">
          Refuse
        </ActionButton>
      </Group>
    </li>
  );
}

export function Claims({ party }: { party: Room }): ReactNode {
  const latest = party.claims.at(-1);
  return (
    <>
      {latest && (
        <ul className={classes.claims} aria-label="Requests for a seat">
          {party.claims.slice(0, MOST_CLAIMS).map((claim) => (
            <Claim key={claim.id} partyId={party.id} claim={claim} />
          ))}
        </ul>
      )}
      <Spoken>{latest ? `Someone asks for the seat of ${latest.nickname}.` : ""}</Spoken>
    </>
  );
}
