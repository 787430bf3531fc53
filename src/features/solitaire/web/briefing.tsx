// The pictures of each kind of Solitaire, for its card and its briefing.

import { type ComponentType, lazy, type ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import type { Briefing } from "#play/public/client.ts";
import { Arrow, At, Cup, Finger, Illustration } from "#play/public/ui.ts";
import { fromNotation } from "../rules/cards.ts";
import type { VariantId } from "../rules/variants.ts";
import { CardFace } from "./cards/face.tsx";

const Practice = lazy(() => import("./practice.tsx"));
const FELTS: Record<VariantId, string> = { klondike: "#0f5f3f", freecell: "#174a80", spider: "#661c30" };

interface PileProps {
  at: [x: number, y: number];
  /** In the deals' notation, deepest first. A dash lies face down. Without any, it is an empty place. */
  cards: string;
  scale?: number;
  turn?: number;
  /** From each card to the next. */
  step?: [x: number, y: number];
}

function Back(): ReactNode {
  return (
    <>
      <rect width={100} height={140} rx={8} fill="#fff" stroke="#9aa5b8" />
      <rect x={6} y={6} width={88} height={128} rx={5} fill="#1f3075" />
      <path d="m50 32 26 38-26 38-26-38z" fill="#ec5e04" stroke="#c9dfec" strokeWidth={4} />
    </>
  );
}

function Pile({ cards, scale = 0.9, step: [x, y] = [0, 44], ...placed }: PileProps): ReactNode {
  return (
    <At {...placed} scale={scale}>
      {!cards && (
        <rect
          width={100}
          height={140}
          rx={8}
          fill="#0003"
          stroke="#fffa"
          strokeWidth={4}
          strokeDasharray="12 8"
        />
      )}
      {cards.match(/\S+/g)?.map((card, at) => (
        <At key={at} at={[at * x, at * y]}>
          {card === "-" ? <Back /> : <CardFace {...must(fromNotation(card))} faces="large" />}
        </At>
      ))}
    </At>
  );
}

function drawn(variant: VariantId, scene: ReactNode): ComponentType {
  return () => <Illustration ground={FELTS[variant]}>{scene}</Illustration>;
}

function playing(card: string, pile: string): ReactNode {
  return (
    <>
      <Pile at={[50, 70]} cards={card} turn={-8} />
      <Pile at={[262, 40]} cards={pile} step={[0, 52]} />
      <Arrow from={[160, 150]} to={[236, 170]} bend={24} />
      <Finger at={[112, 166]} />
    </>
  );
}

const STACKING = (
  <>
    {["AH 2H 3H", "AS 2S", "AD", ""].map((cards, at) => (
      <Pile key={cards} at={[22 + at * 92, 20]} cards={cards} scale={0.78} step={[0, 48]} />
    ))}
    <Pile at={[212, 172]} cards="AC" scale={0.78} turn={6} />
    <Arrow from={[306, 226]} to={[340, 156]} bend={-26} />
    <Cup at={[140, 244]} scale={0.8} turn={-8} />
  </>
);

export const PICTURES: Record<VariantId, ComponentType> = {
  klondike: drawn(
    "klondike",
    ["5C", "4D", "3S", "2H", "AS"].map((card, at) => (
      <At key={card} at={[200, 430]} turn={(at - 2) * 13}>
        <Pile at={[-62, -375]} cards={card} scale={1.25} />
      </At>
    )),
  ),
  freecell: drawn(
    "freecell",
    <>
      {["KH", "", "7S", ""].map((cards, at) => (
        <Pile key={at} at={[22 + at * 92, 20]} cards={cards} scale={0.78} />
      ))}
      {["9C 8D 7C", "4H 3S 2D", "JS TD 9S", "6D 5C 4D"].map((cards, at) => (
        <Pile key={cards} at={[22 + at * 92, 150]} cards={cards} scale={0.78} step={[0, 52]} />
      ))}
    </>,
  ),
  spider: drawn(
    "spider",
    <>
      <g fill="none" stroke="#fff" strokeOpacity={0.45} strokeWidth={2.5}>
        <path d="M400 0 190 0M400 0 215 95M400 0 300 180M400 0v210M340 0q5 14-1 31 20 6 29 27 14-6 32 2M280 0q12 28-2 62 42 10 58 53 28-12 64 5M220 0q18 42-3 94 62 16 87 79 44-18 96 7" />
      </g>
      <Pile at={[22, 120]} cards="KS QS JS TS 9S" scale={0.95} step={[52, 8]} turn={-6} />
      <At at={[330, 92]}>
        <g stroke="#10162f" strokeWidth={6} strokeLinecap="round" fill="none">
          <path d="M0 0q-30-36-46-12M0 0q-36-14-52 12M0 0q-36 6-42 36M0 0q-22 18-22 44M0 0q30-36 46-12M0 0q36-14 52 12M0 0q36 6 42 36M0 0q22 18 22 44" />
          <circle r={25} fill="#ec5e04" strokeWidth={5} />
          <path d="M-8 11q8 7 16 0" strokeWidth={3.5} />
        </g>
        {[-9, 9].map((x) => (
          <circle key={x} cx={x} cy={-4} r={6} fill="#10162f" stroke="#fff" strokeWidth={4} />
        ))}
      </At>
    </>,
  ),
};

const STEPS: Record<VariantId, Briefing["steps"]> = {
  klondike: [
    {
      Picture: drawn("klondike", playing("7H", "9D 8S")),
      text: msg("Tap a card to play it. Piles go down, red on black and black on red."),
    },
    {
      Picture: drawn(
        "klondike",
        <>
          <Pile at={[46, 60]} cards="- - -" step={[4, -4]} scale={1} />
          <Pile at={[256, 52]} cards="AD" scale={1} turn={5} />
          <Arrow from={[170, 110]} to={[226, 110]} bend={20} />
          <Finger at={[108, 150]} />
        </>,
      ),
      text: msg("Stuck? Tap the draw pile for more cards."),
    },
    {
      Picture: drawn("klondike", STACKING),
      text: msg("Stack each suit up from its ace. The most cards win."),
    },
  ],
  freecell: [
    {
      Picture: drawn("freecell", playing("5C", "7S 6D")),
      text: msg("Tap a card to play it. Piles go down, red on black and black on red."),
    },
    {
      Picture: drawn(
        "freecell",
        <>
          {["4S", "", "", ""].map((cards, at) => (
            <Pile key={at} at={[22 + at * 92, 20]} cards={cards} scale={0.78} />
          ))}
          <Pile at={[230, 146]} cards="AH 9C" scale={0.78} step={[0, 52]} />
          <Arrow from={[212, 236]} to={[154, 104]} bend={50} />
        </>,
      ),
      text: msg("A card in the way? Park it in one of the four free cells."),
    },
    {
      Picture: drawn("freecell", STACKING),
      text: msg("Stack each suit up from its ace. The most cards win."),
    },
  ],
  spider: [
    {
      Picture: drawn("spider", playing("7S", "9S 8S")),
      text: msg("Tap a card to put it on the next number up."),
    },
    {
      Picture: drawn(
        "spider",
        <>
          <Pile at={[30, 20]} cards="- - -" step={[16, 0]} scale={0.78} />
          {["3S", "9S", "5S"].map((card, at) => (
            <Pile key={card} at={[130 + at * 88, 152]} cards={`- ${card}`} scale={0.74} step={[0, 36]} />
          ))}
          <Arrow from={[160, 60]} to={[262, 122]} bend={40} />
          <Finger at={[76, 92]} turn={14} scale={0.9} />
        </>,
      ),
      text: msg("Stuck? Tap the draw pile to deal a card to every pile."),
    },
    {
      Picture: drawn(
        "spider",
        <>
          <Pile at={[18, 150]} cards="KS QS JS" scale={0.8} step={[54, 0]} />
          <path d="M200 206h.1M216 206h.1M232 206h.1" stroke="#fff" strokeWidth={10} strokeLinecap="round" />
          <Pile at={[256, 150]} cards="2S AS" scale={0.8} step={[54, 0]} />
          <Cup at={[200, 78]} />
        </>,
      ),
      text: msg("A run from king to ace in one suit leaves the table. The most runs win."),
    },
  ],
};

export function briefingOf(variant: VariantId): Briefing {
  return { steps: STEPS[variant], Practice: () => <Practice variant={variant} /> };
}
