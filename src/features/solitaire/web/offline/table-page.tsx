import { Button, SimpleGrid, Text, Title } from "@mantine/core";
import { type ReactNode, useMemo, useState } from "react";
import { useNavigate } from "react-router";
import { must } from "#kernel/must.ts";
import { SECOND } from "#platform/public/shared.ts";
import { Confetti, Confirm, Page, Panel, PanelLink, type Question, t, useNow } from "#platform/public/ui.ts";
import { OFFLINE_PATH } from "#play/public/client.ts";
import { playedMsAt } from "../../rules/played-time.ts";
import { type Move, wholeTable } from "../../rules/state.ts";
import { VARIANTS } from "../../rules/variants.ts";
import classes from "../game.module.css";
import { gameFigures, Room, Tool } from "../room.tsx";
import { Playable } from "../table/playable.tsx";
import { Surface } from "../table/surface.tsx";
import { deal, type Kind, keptGame, type LocalGame, send, stateOf, withMoves } from "./local-game.ts";

const USUAL = { drawCount: 1, suits: 1 } as const;
const KINDS: Kind[] = [
  { ...USUAL, variant: "klondike" },
  { ...USUAL, variant: "klondike", drawCount: 3 },
  { ...USUAL, variant: "freecell" },
  { ...USUAL, variant: "spider" },
  { ...USUAL, variant: "spider", suits: 2 },
  { ...USUAL, variant: "spider", suits: 4 },
];

function nameOf(kind: Kind): string {
  const { modes, modeOf } = VARIANTS[kind.variant];
  return t(must(modes[modeOf(kind)]));
}

function Table({ game, onChange }: { game: LocalGame; onChange(game: LocalGame | null): void }): ReactNode {
  const [rules, navigate, now] = [VARIANTS[game.variant], useNavigate(), useNow(SECOND)];
  const [question, setQuestion] = useState<Question>();
  const { state, table, ending } = useMemo(() => {
    const state = stateOf(game);
    return { state, table: wholeTable(state), ending: rules.finishingMoves(state) };
  }, [game, rules]);
  const isWon = rules.isWon(state);

  function play(...moves: Move[]): void {
    const after = !isWon && withMoves(game, moves, Date.now());
    if (after) onChange(after);
  }

  function giveUp(): void {
    send(game);
    onChange(null);
  }

  function askToDeal(): void {
    const [title, text] = [t("Deal a new game?"), t("This one is given up, and counts as lost.")];
    if (isWon || game.moves.length === 0) onChange(null);
    else setQuestion({ title, text, action: t("verb|Deal"), onConfirm: giveUp });
  }

  return (
    <Room
      heading={t("{mode} · offline, unranked", { mode: nameOf(game) })}
      contestId={null}
      figures={gameFigures(
        state.points,
        Math.floor(playedMsAt(game, isWon ? game.changedAt : now) / SECOND),
        game.moves.length,
      )}
      notices={null}
      tools={
        <>
          <Tool icon="back" onClick={() => navigate(OFFLINE_PATH)}>
            {t("Back")}
          </Tool>
          <Tool
            icon="undo"
            whyNot={(isWon || game.moves.length === 0) && t("There is no move to undo")}
            onClick={() => onChange({ ...game, moves: game.moves.slice(0, -1) })}
          >
            {t("Undo")}
          </Tool>
          <Tool icon="plus" onClick={askToDeal}>
            {t("New game")}
          </Tool>
          {ending && !isWon && (
            <Tool icon="check" onClick={() => play(...ending)}>
              {t("Finish")}
            </Tool>
          )}
        </>
      }
    >
      <Surface table={table} kind={game}>
        {(layout, space) => (
          <Playable table={table} layout={layout} space={space} scene="play" onMove={play} />
        )}
      </Surface>
      {isWon && (
        <>
          <Confetti />
          <div className={classes.victory}>
            <Title order={2} fz={40}>
              {t("You won!")}
            </Title>
            <Text>
              {t("This game is kept in your browser, and is sent when there is a network. It is not ranked.")}
            </Text>
            <Button size="md" onClick={() => onChange(deal(game))} autoFocus>
              {t("Deal a new game")}
            </Button>
          </div>
        </>
      )}
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
    </Room>
  );
}

export default function TablePage(): ReactNode {
  const [game, setGame] = useState(() => keptGame.read() ?? null);
  function change(next: LocalGame | null): void {
    const isWon = next !== null && VARIANTS[next.variant].isWon(stateOf(next));
    keptGame.write(isWon ? null : next);
    if (isWon) send(next);
    setGame(next);
  }
  if (game) return <Table key={game.seed} game={game} onChange={change} />;
  return (
    <Page
      title={t("Solitaire")}
      width={640}
      aside={<PanelLink to={OFFLINE_PATH}>{t("All offline games")}</PanelLink>}
    >
      <Panel title={t("Deal a new game")}>
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
          {KINDS.map((kind) => (
            <Button key={nameOf(kind)} size="md" variant="default" onClick={() => change(deal(kind))}>
              {nameOf(kind)}
            </Button>
          ))}
        </SimpleGrid>
      </Panel>
    </Page>
  );
}
