// A round's briefing on a phone: before the round with the controls to try, and as help during it.

import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { type ComponentType, type ReactNode, useState } from "react";
import { useAction } from "#platform/public/client.ts";
import { ActionButton, Icon, LazyBoundary, Loading, t } from "#platform/public/ui.ts";
import { PlayScreen } from "../../runs/web/screen.tsx";
import type { PlayerView, RoundView } from "../contract.ts";
import { Steps, useBriefing } from "./briefing.tsx";
import type { Room } from "./queries.ts";
import classes from "./room.module.css";
import { sayReady } from "./seat.ts";

interface PracticeProps {
  round: RoundView;
  Practice: ComponentType;
  ready: ReactNode;
  onClose(): void;
}

function PracticeScreen({ round, Practice, ready, onClose }: PracticeProps): ReactNode {
  return (
    <PlayScreen
      title={t("Trying {game}", { game: t(round.title) })}
      className={classes.practice}
      aria-live="off"
    >
      <header>
        <Button variant="default" size="compact-md" autoFocus onClick={onClose}>
          {t("Back")}
        </Button>
        <b>{t("Nothing counts yet")}</b>
        {ready}
      </header>
      <div>
        <div>
          <LazyBoundary fallback={<Loading />}>
            <Practice />
          </LazyBoundary>
        </div>
      </div>
    </PlayScreen>
  );
}

export function RoundBriefing({
  party,
  round,
  me,
}: {
  party: Room;
  round: RoundView;
  me: PlayerView;
}): ReactNode {
  const briefing = useBriefing(round);
  const [isTrying, setTrying] = useState(false);
  const sayIt = useAction({ mutationFn: () => sayReady(party.id) });
  const isReady = me.ready;
  const ready = (size: string): ReactNode =>
    isReady ? (
      <span role="status" className={classes.ready}>
        <Icon name="check" /> {t("You are ready")}
      </span>
    ) : (
      <ActionButton action={sayIt} size={size}>
        {t("Ready")}
      </ActionButton>
    );
  const Practice = briefing?.Practice;
  return (
    <>
      <Steps briefing={briefing} />
      <Group grow gap="xs" align="start" className={classes.answers}>
        {Practice && (
          <Button size="md" px={4} variant="default" onClick={() => setTrying(true)}>
            {t("Try the controls")}
          </Button>
        )}
        {ready("md")}
      </Group>
      {isReady && <Text ta="center">{t("The round begins when the host starts it.")}</Text>}
      {Practice && isTrying && (
        <PracticeScreen
          round={round}
          Practice={Practice}
          ready={ready("compact-md")}
          onClose={() => setTrying(false)}
        />
      )}
    </>
  );
}

function Explanation({ round }: { round: RoundView }): ReactNode {
  return (
    <Stack gap="sm">
      <Steps briefing={useBriefing(round)} />
      <Text>{t(round.rulesText)}</Text>
      {round.practice && <Text fw={800}>{t("This round is for no points.")}</Text>}
      {!round.paused && <Text c="dimmed">{t("The clock runs on while you read.")}</Text>}
    </Stack>
  );
}

export function RoundHelp({ round }: { round: RoundView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-label={t("Help")} className={classes.help} onClick={() => setOpen(true)}>
        <Icon name="help" />
      </button>
      <Modal
        opened={isOpen}
        onClose={() => setOpen(false)}
        title={t("How to play {game}", { game: t(round.title) })}
        size="xl"
      >
        <Explanation round={round} />
      </Modal>
    </>
  );
}
