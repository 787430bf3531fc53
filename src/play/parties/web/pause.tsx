import { Modal } from "@mantine/core";
import { noop } from "es-toolkit";
import type { ReactNode } from "react";
import { useAction } from "#platform/public/client.ts";
import { ActionButton, Icon, t } from "#platform/public/ui.ts";
import { formatLeft } from "../../contests/web/figures.ts";
import type { RoundView } from "../contract.ts";
import { orderRound, type Room } from "./queries.ts";
import classes from "./room.module.css";

/** It covers the game, so that nobody plans their moves in time that does not count. */
export function PauseCover({
  party,
  round,
  isHost,
}: {
  party: Room;
  round: RoundView;
  isHost: boolean;
}): ReactNode {
  const resume = useAction({ mutationFn: () => orderRound(party.id, "resume") });
  return (
    <Modal.Root opened fullScreen onClose={noop} transitionProps={{ duration: 0 }}>
      <Modal.Content classNames={{ content: classes.paused }}>
        <Modal.Body>
          <Icon name="pause" size={72} />
          <Modal.Title>{t("Paused")}</Modal.Title>
          {!round.liveRoomId && <strong>{formatLeft(round.leftMs ?? 0)}</strong>}
          <p>{t("The host has stopped the clock. Your game goes on from where it is.")}</p>
          {isHost && (
            <ActionButton action={resume} size="lg">
              {t("Resume")}
            </ActionButton>
          )}
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
