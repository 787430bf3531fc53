import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { ActionButton, Confetti, Figures, formatNumber, formatSeconds, t } from "#platform/public/ui.ts";
import { standingsQuery } from "#play/public/client.ts";
import type { GameResult } from "../../contract.ts";
import type { State } from "../../rules/classic/state.ts";
import { TICKS_PER_SECOND } from "../../rules/classic/tuning.ts";
import { isOffline } from "../../rules/offline.ts";
import { difficultyWord } from "../difficulties.ts";
import { useSaving } from "../saving.ts";
import { GuestNote, SavingNote } from "../saving-note.tsx";

/** The result waits this long, so that a key still held does not press its buttons. */
const DELAY_MS = 1000;

function Standing({ result: { id, difficulty } }: { result: GameResult }): ReactNode {
  const me = useQuery(standingsQuery(`chase-${difficulty}`, "all")).data?.me;
  if (!me) return null;
  if (!me.link.endsWith(id))
    return (
      <Text>
        {t("Your best on {difficulty} is {score}.", {
          difficulty: difficultyWord(difficulty),
          score: formatNumber(me.score),
        })}
      </Text>
    );
  return (
    <Text fw={800} c="var(--good)">
      <Confetti />
      {t("Your best yet, and number {place} on {difficulty}!", {
        place: formatNumber(me.rank),
        difficulty: difficultyWord(difficulty),
      })}
    </Text>
  );
}

interface GameOverProps {
  id: string;
  state: State;
  /** Absent in a contest. */
  again?: ComponentProps<typeof ActionButton>["action"];
  onLeave(): void;
}

export function GameOver({ id, state, again, onLeave }: GameOverProps): ReactNode {
  const [isShown, setShown] = useState(false);
  useTimeout(() => setShown(true), DELAY_MS, { autoInvoke: true });
  const saving = useSaving(id);
  const result = saving.result?.mode === "classic" ? saving.result : undefined;
  const { score, level, catches } = result ?? state;
  return (
    <Modal opened={isShown} onClose={onLeave} closeOnClickOutside={false} title={t("Game over")}>
      <Stack>
        <Figures
          figures={{
            [t("Score")]: formatNumber(score),
            [t("Level")]: level,
            [t("Catches")]: catches,
            [t("Time")]: formatSeconds(Math.floor(state.tick / TICKS_PER_SECOND)),
          }}
        />
        {again && result && !isOffline(result) && <Standing result={result} />}
        <SavingNote saving={saving} />
        <Group grow align="start">
          {again && (
            <ActionButton action={again} data-autofocus>
              {t("Play again")}
            </ActionButton>
          )}
          <Button variant={again && "default"} onClick={onLeave}>
            {again ? t("Main menu") : t("See the standings")}
          </Button>
        </Group>
        <GuestNote />
      </Stack>
    </Modal>
  );
}
