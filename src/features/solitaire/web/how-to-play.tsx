import { Kbd, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { POINTS } from "../rules/klondike/moves.ts";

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

export function HowToPlay(): ReactNode {
  const { toStack, discardToPile, turnUp, stackToPile, turnover } = POINTS;
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
      <Topic title="The aim">
        Build the four stacks from ace to king, a suit each. In the seven piles, cards go downwards in
        alternating colours, and only a king fills an empty pile. Go through the draw pile as often as you
        like.
      </Topic>
      <Topic title="Mouse and touch">
        Drag a card, or click it and then click where it should go. A double click or tap sends it to its
        stack. One click on the draw pile draws.
      </Topic>
      <Topic title="Score">
        A card to a stack +{toStack}, from the discard to a pile +{discardToPile}, turned up +{turnUp}, back
        from a stack {stackToPile}. Turning the discard over is {turnover[1].cost} in draw 1, and{" "}
        {turnover[3].cost} from the fourth time in draw 3. A game that ends below 0 scores 0. A win without
        undo or hints is ranked, by score and then time.
      </Topic>
      <Topic title="Keyboard">
        Arrows or <Kbd>1</Kbd> to <Kbd>7</Kbd> move about, and up and down choose a card in a pile.{" "}
        <Kbd>Enter</Kbd> picks up and puts down, <Kbd>Esc</Kbd> lets go. <Kbd>D</Kbd> draws, <Kbd>S</Kbd>{" "}
        sends to a stack, <Kbd>U</Kbd> undoes, <Kbd>R</Kbd> redoes, <Kbd>H</Kbd> gives a hint, and a second{" "}
        <Kbd>H</Kbd> plays it.
      </Topic>
    </SimpleGrid>
  );
}
