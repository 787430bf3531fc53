import { Kbd, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { type Message, msg } from "#kernel/messages.ts";
import { Trans, t } from "#platform/public/ui.ts";
import { POINTS as FREECELL } from "../rules/freecell/state.ts";
import { POINTS as KLONDIKE } from "../rules/klondike/moves.ts";
import { POINTS as SPIDER } from "../rules/spider/state.ts";
import type { VariantId } from "../rules/variants.ts";

const { toStack, discardToPile, turnUp, stackToPile, turnover } = KLONDIKE;

const AIMS: Record<VariantId, string> = {
  klondike: msg(
    "Build the four stacks from ace to king, a suit each. In the seven piles, cards go downwards in alternating colours, and only a king fills an empty pile. Go through the draw pile as often as you like.",
  ),
  freecell: msg(
    "Build the four stacks from ace to king, a suit each. In the eight piles, cards go downwards in alternating colours, and any card fills an empty pile. Each of the four cells holds one card. A run moves at once if it has at most one card more than there are free cells, and each other empty pile doubles that.",
  ),
  spider: msg(
    "Build eight runs from king down to ace, each in one suit. A finished run leaves the table. A card goes on the next rank up of any suit, or on an empty pile, but only cards of one suit move together. The draw pile deals a card to every pile, as long as none is empty.",
  ),
};

const POINTERS: Record<VariantId, string> = {
  klondike: msg("A double click or tap sends it to its stack. One click on the draw pile draws."),
  freecell: msg("A double click or tap sends it to its stack, or else to its best place."),
  spider: msg("A double click or tap sends it to its best place. One click on the draw pile deals a row."),
};

const SCORES: Record<VariantId, Message> = {
  klondike: msg(
    "A card to a stack +{toStack}, from the discard to a pile +{discardToPile}, turned up +{turnUp}, back from a stack {stackToPile}. Turning the discard over is {drawOne} in draw 1, and {drawThree} from the fourth time in draw 3. A game that ends below 0 scores 0. A win without undo or hints is ranked, by score and then time.",
    { toStack, discardToPile, turnUp, stackToPile, drawOne: turnover[1].cost, drawThree: turnover[3].cost },
  ),
  freecell: msg(
    "A card on a stack is worth {toStack}. A win without undo or hints is ranked by time, unless you chose the deal by its number.",
    FREECELL,
  ),
  spider: msg(
    "You start with {start}. A move is {move}, and a finished run +{run}. A win without undo or hints is ranked, by score and then time.",
    SPIDER,
  ),
};

const KEYS: Record<VariantId, string> = {
  klondike: msg(
    "<key>D</key> draws, <key>S</key> sends to a stack, and <key>B</key> plays to the best place.",
  ),
  freecell: msg(
    "<key>C</key> sends to a cell, <key>S</key> sends to a stack, and <key>B</key> plays to the best place.",
  ),
  spider: msg("<key>D</key> deals a row, and <key>B</key> plays to the best place."),
};

function Topic({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={4}>
      <Title order={3} size="h5">
        {title}
      </Title>
      <Text size="sm" lh={1.7}>
        {children}
      </Text>
    </Stack>
  );
}

export function HowToPlay({ variant, isAttempt }: { variant: VariantId; isAttempt?: boolean }): ReactNode {
  const key = <Kbd />;
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
      <Topic title={t("The aim")}>{t(AIMS[variant])}</Topic>
      <Topic title={t("Mouse and touch")}>
        {t(
          "Drag a card, or tap it to play it to its best place. With that switched off in the table's settings, click a card and then where it should go.",
        )}{" "}
        {t(POINTERS[variant])}
      </Topic>
      <Topic title={t("Score")}>
        {isAttempt
          ? t(
              "Everyone has the same deal, with no hint, undo or pause. The most cards on the stacks win, and then the quickest.",
            )
          : t(SCORES[variant])}
      </Topic>
      <Topic title={t("Keyboard")}>
        <Trans
          id="Arrows or a pile's digit move about, and up and down choose a card in a pile. <key>Enter</key> picks up and puts down, and <key>Esc</key> lets go."
          components={{ key }}
        />{" "}
        <Trans id={KEYS[variant]} components={{ key }} />{" "}
        {!isAttempt && (
          <Trans
            id="<key>P</key> pauses, <key>U</key> undoes, <key>R</key> redoes, <key>H</key> gives a hint, and a second <key>H</key> plays it. <key>Ctrl+Z</key> and <key>Ctrl+Shift+Z</key> undo and redo too."
            components={{ key }}
          />
        )}
      </Topic>
    </SimpleGrid>
  );
}
