// The host's controls on a game's page, where the desk is out of sight.
import { Button, Group, Menu, Modal } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction } from "#platform/public/client.ts";
import { Confirm, Icon, Problem, type Question } from "#platform/public/ui.ts";
import type { RoundView } from "../../contract.ts";
import { editParty, orderRound, type Room, type RoundOrder } from "../queries.ts";
import { ROUND_QUESTIONS } from "./orders.ts";

const LOOK = { size: "compact-sm", radius: "xl", color: "navy", miw: 40 } as const;

export default function HostMenu({ party, round }: { party: Room; round: RoundView }): ReactNode {
  const { id, curtain, claims } = party;
  const [question, setQuestion] = useState<Question>();
  const act = useAction({ mutationFn: (request: () => Promise<unknown>) => request() });
  const give = (order: RoundOrder): void => act.mutate(() => orderRound(id, order));
  const ask = (order: "skip" | "end"): void =>
    setQuestion({ ...ROUND_QUESTIONS[order], onConfirm: () => give(order) });
  const curtainWords = curtain ? "Show the screen again" : "Hide the screen";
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
            {claims.length > 0 ? `Host (${claims.length})` : "Host"}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {round.pausable && (
            <Menu.Item onClick={() => give(round.paused ? "resume" : "pause")}>
              {round.paused ? "Resume" : "Pause"}
            </Menu.Item>
          )}
          <Menu.Item onClick={() => ask("skip")}>Skip this round</Menu.Item>
          <Menu.Item onClick={() => ask("end")}>End the round now</Menu.Item>
          <Menu.Item component={Link} to={`/party/${id}`}>
            {claims.length > 0 ? "Go to the desk: someone asks for a seat" : "Go to the desk"}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
      {act.error && (
        <Modal opened onClose={act.reset} title="That did not work">
          <Problem error={act.error} />
        </Modal>
      )}
    </Group>
  );
}
