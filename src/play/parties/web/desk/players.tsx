// What a host can do about one player, and about a seat that someone asks for.

import { ActionIcon, Group, Menu, Modal, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call, useAction } from "#platform/public/client.ts";
import {
  ActionButton,
  Confirm,
  Form,
  Icon,
  Problem,
  type Question,
  Spoken,
  Trans,
  t,
} from "#platform/public/ui.ts";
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
    <Modal opened onClose={onClose} title={t("Rename {nickname}", { nickname: player.nickname })}>
      <Form
        action={t("Rename")}
        submit={(typed) => editPlayer(party.id, player.userId, { nickname: typed("nickname") }).then(onClose)}
      >
        {(field) => (
          <TextInput
            {...field("nickname")}
            label={t("New name")}
            description={t("They cannot change it afterwards.")}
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
    title: t("Remove {nickname}?", { nickname }),
    text: t(
      "They lose their place, and cannot come back. Lock the door to keep out their next nickname too.",
    ),
    action: t("Remove"),
    onConfirm: () => act(() => unseat(party.id, userId)),
  };
  const handOver = {
    title: t("Make {nickname} the host?", { nickname }),
    text: t("They will start the rounds, and you will not."),
    action: t("Hand over"),
    onConfirm: () => act(() => editParty(party.id, { hostId: userId })),
  };
  return (
    <>
      {!isHost && party.nicknames !== "generated" && (
        <ActionIcon
          variant="default"
          size="lg"
          aria-label={t("Hide the name {nickname}", { nickname })}
          title={t("Hide this name behind a friendly one")}
          onClick={() => act(() => editPlayer(party.id, userId, { hideName: true }))}
        >
          <Icon name="hide" size={18} />
        </ActionIcon>
      )}
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <ActionIcon variant="default" size="lg" aria-label={t("Manage {nickname}", { nickname })}>
            <Icon name="more" />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setRenaming(true)}>{t("Rename")}</Menu.Item>
          {party.teams
            .filter(({ id }) => id !== teamId)
            .map(({ id, name }) => (
              <Menu.Item key={id} onClick={() => act(() => editPlayer(party.id, userId, { teamId: id }))}>
                {t("Move to the {team}", { team: t(name) })}
              </Menu.Item>
            ))}
          {isHost ? (
            <Menu.Item onClick={() => act(() => unseat(party.id, userId))}>
              {t("Stop playing, and only host")}
            </Menu.Item>
          ) : (
            <>
              <Menu.Item onClick={() => setQuestion(handOver)}>{t("Make the host")}</Menu.Item>
              <Menu.Item onClick={() => setQuestion(remove)}>{t("Remove")}</Menu.Item>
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
        <Trans
          id="Someone wants to go on as <b>{nickname}</b> in another browser. Let them if their phone shows <b>{number}</b>."
          values={{ nickname: claim.nickname, number: claim.number }}
          components={{ b: <b /> }}
        />
      </p>
      <Group gap="xs" align="start">
        <ActionButton action={approve}>{t("Let them in")}</ActionButton>
        <ActionButton action={refuse} variant="default">
          {t("Refuse")}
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
        <ul className={classes.claims} aria-label={t("Requests for a seat")}>
          {party.claims.slice(0, MOST_CLAIMS).map((claim) => (
            <Claim key={claim.id} partyId={party.id} claim={claim} />
          ))}
        </ul>
      )}
      <Spoken>
        {latest ? t("Someone asks for the seat of {nickname}.", { nickname: latest.nickname }) : ""}
      </Spoken>
    </>
  );
}
