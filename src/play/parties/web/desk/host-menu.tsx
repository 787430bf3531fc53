// The host's controls on a game's page, where the desk is out of sight.

import { Button, Group, Menu, Modal } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction } from "#platform/public/client.ts";
import { Confirm, Icon, Problem, type Question, t } from "#platform/public/ui.ts";
import type { RoundView } from "../../contract.ts";
import { editParty, orderRound, type Room, type RoundOrder } from "../queries.ts";
import { questionBefore } from "./orders.ts";

const LOOK = { size: "compact-sm", radius: "xl", color: "navy", miw: 40 } as const;

export default function HostMenu({ party, round }: { party: Room; round: RoundView }): ReactNode {
  const { id, curtain, claims } = party;
  const [question, setQuestion] = useState<Question>();
  const act = useAction({ mutationFn: (request: () => Promise<unknown>) => request() });
  const give = (order: RoundOrder): void => act.mutate(() => orderRound(id, order));
  const ask = (order: "skip" | "end"): void =>
    setQuestion({ ...questionBefore(order), onConfirm: () => give(order) });
  const curtainWords = curtain ? t("Show the screen again") : t("Hide the screen");
  return (
    <Group gap={6} wrap="nowrap" flex="none">
      <Button
        {...LOOK}
        color={curtain ? "red" : LOOK.color}
        aria-label={curtainWords}
        title={curtainWords}
        onClick={() => act.mutate(() => editParty(id, { curtain: !curtain }))}
      >
        <Icon name={curtain ? "screen" : "hide"} size={18} />
      </Button>
      <Menu position="bottom-end" withInitialFocusPlaceholder={false} styles={{ item: { fontSize: 16 } }}>
        <Menu.Target>
          <Button {...LOOK} color={claims.length > 0 ? "red" : LOOK.color}>
            {t("noun|Host")}
            {claims.length > 0 && ` (${claims.length})`}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {round.pausable && (
            <Menu.Item onClick={() => give(round.paused ? "resume" : "pause")}>
              {round.paused ? t("Resume") : t("verb|Pause")}
            </Menu.Item>
          )}
          <Menu.Item onClick={() => ask("skip")}>{t("Skip this round")}</Menu.Item>
          <Menu.Item onClick={() => ask("end")}>{t("End the round now")}</Menu.Item>
          <Menu.Item component={Link} to={`/party/${id}`}>
            {claims.length > 0 ? t("Go to the desk: someone asks for a seat") : t("Go to the desk")}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
      {act.error && (
        <Modal opened onClose={act.reset} title={t("That did not work")}>
          <Problem error={act.error} />
        </Modal>
      )}
    </Group>
  );
}
