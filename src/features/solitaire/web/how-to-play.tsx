import { Kbd, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { POINTS as FREECELL } from "../rules/freecell/state.ts";
import { POINTS as KLONDIKE } from "../rules/klondike/moves.ts";
import { POINTS as SPIDER } from "../rules/spider/state.ts";
import type { VariantId } from "../rules/variants.ts";

const { toStack, discardToPile, turnUp, stackToPile, turnover } = KLONDIKE;

const TEXTS: Record<
  VariantId,
  { aim: string; pointer: string; score: string; keys: Record<string, string> }
> = {
  klondike: {
    aim: "Build the four stacks from ace to king, a suit each. In the seven piles, cards go downwards in alternating colours, and only a king fills an empty pile. Go through the draw pile as often as you like.",
    pointer: "A double click or tap sends it to its stack. One click on the draw pile draws.",
    score: `A card to a stack +${toStack}, from the discard to a pile +${discardToPile}, turned up +${turnUp}, back from a stack ${stackToPile}. Turning the discard over is ${turnover[1].cost} in draw 1, and ${turnover[3].cost} from the fourth time in draw 3. A game that ends below 0 scores 0. A win without undo or hints is ranked, by score and then time.`,
    keys: { D: "draws", S: "sends to a stack" },
  },
  freecell: {
    aim: "Build the four stacks from ace to king, a suit each. In the eight piles, cards go downwards in alternating colours, and any card fills an empty pile. Each of the four cells holds one card. A run moves at once if it has at most one card more than there are free cells, and each other empty pile doubles that.",
    pointer: "A double click or tap sends it to its stack, or else to its best place.",
    score: `A card on a stack is worth ${FREECELL.toStack}. A win without undo or hints is ranked by time, unless you chose the deal by its number.`,
    keys: { C: "sends to a cell", S: "sends to a stack" },
  },
  spider: {
    aim: "Build eight runs from king down to ace, each in one suit. A finished run leaves the table. A card goes on the next rank up of any suit, or on an empty pile, but only cards of one suit move together. The draw pile deals a card to every pile, as long as none is empty.",
    pointer: "A double click or tap sends it to its best place. One click on the draw pile deals a row.",
    score: `You start with ${SPIDER.start}. A move is ${SPIDER.move}, and a finished run +${SPIDER.run}. A win without undo or hints is ranked, by score and then time.`,
    keys: { D: "deals a row" },
  },
};

const SHARED_KEYS = { B: "plays to the best place" };
/** An attempt at a contest has none of these. */
const HELPING_KEYS = {
  P: "pauses",
  U: "undoes",
  R: "redoes",
  H: "gives a hint",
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

const CONTEST_SCORE =
  "Everyone has the same deal, with no hint, undo or pause. The most cards on the stacks win, and then the quickest.";

export function HowToPlay({ variant, isAttempt }: { variant: VariantId; isAttempt?: boolean }): ReactNode {
  const { aim, pointer, score, keys } = TEXTS[variant];
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
      <Topic title="The aim">{aim}</Topic>
      <Topic title="Mouse and touch">
        Drag a card, or tap it to play it to its best place. With that switched off in the table's settings,
        click a card and then where it should go. {pointer}
      </Topic>
      <Topic title="Score">{isAttempt ? CONTEST_SCORE : score}</Topic>
      <Topic title="Keyboard">
        Arrows or a pile's digit move about, and up and down choose a card in a pile. <Kbd>Enter</Kbd> picks
        up and puts down, <Kbd>Esc</Kbd> lets go
        {Object.entries({ ...keys, ...SHARED_KEYS, ...(!isAttempt && HELPING_KEYS) }).map(([key, does]) => (
          <span key={key}>
            , <Kbd>{key}</Kbd> {does}
          </span>
        ))}
        {isAttempt ? (
          "."
        ) : (
          <>
            , and a second <Kbd>H</Kbd> plays it. <Kbd>Ctrl+Z</Kbd> and <Kbd>Ctrl+Shift+Z</Kbd> undo and redo
            too.
          </>
        )}
      </Topic>
    </SimpleGrid>
  );
}
