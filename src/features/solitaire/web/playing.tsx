import { Button, Modal, VisuallyHidden } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useEffect, useState } from "react";
import { Confirm, type Question } from "#platform/public/ui.ts";
import type { GameView } from "../contract.ts";
import { HintNotice, useHint } from "./hint.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import type { Action, Play } from "./move-queue.ts";
import { likeGame, useDeal } from "./queries.ts";
import { Notice, Room, Tool } from "./room.tsx";
import { useScenes } from "./table/cards-layer.tsx";
import { isTableKey, Playable } from "./table/playable.tsx";
import { Surface } from "./table/surface.tsx";
import { useIsStuck } from "./use-play.ts";
import { Victory } from "./victory.tsx";

const REFUSAL_SHOWN_MS = 3500;
const SCENES = {
  opening: [
    ["deck", 120],
    ["deal", 800],
    ["play", 0],
  ],
  playing: [["play", 0]],
  won: [
    ["gather", 1500],
    ["wreath", 0],
  ],
} as const;

function useNow(): number {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return now;
}

interface Props {
  play: Play;
  send(action: Action): void;
  hear(game: GameView): void;
  onReplay(): void;
}

/** A game from the deal to the celebration. */
export function Playing({ play, send, hear, onReplay }: Props): ReactNode {
  const { game, table, news, refusal, canUndo, canRedo } = play;
  const [question, setQuestion] = useState<Question>();
  const [isHelpOpen, setHelpOpen] = useState(false);
  const deal = useDeal();
  const hint = useHint(play, send, hear);
  const now = useNow();
  const isStuck = useIsStuck(game);
  const isWon = game.status === "won";
  const hasBegun = game.version > 0;
  const scene = useScenes(isWon ? SCENES.won : hasBegun || play.waiting ? SCENES.playing : SCENES.opening);
  const sinceHeard = hasBegun && !isWon ? Math.max(0, Math.floor((now - play.heardAt) / 1000)) : 0;

  const dealAgain = (): void => deal.mutate({ ...likeGame(game), insteadOf: isWon ? undefined : game.id });

  function askToDeal(): void {
    const isDaily = game.deal === "daily" && game.ranked;
    const text = `This one is given up, and counts as lost.${isDaily ? " It is your only ranked attempt at today's deal." : ""}`;
    setQuestion({ title: "Deal a new game?", text, action: "Deal", onConfirm: dealAgain });
  }

  function askToGiveUp(): void {
    const text = game.secretUntil
      ? "It counts as lost. Tomorrow you can see where it went wrong."
      : "It counts as lost. You then see where it went wrong, and can play the same deal again.";
    setQuestion({ title: "Give up this game?", text, action: "Give up", onConfirm: () => send("give-up") });
  }

  function unranked(action: string, help: string, onConfirm: () => void): void {
    const text = `After ${help}, this game no longer counts for the leaderboards.`;
    if (game.ranked) setQuestion({ title: `${action}, and play unranked?`, text, action, onConfirm });
    else onConfirm();
  }
  const undo = (): void => unranked("Undo", "an undo", () => send("undo"));
  const askForHint = (): void => unranked("Take a hint", "a hint", hint.askOrPlay);

  useWindowEvent("keydown", (event) => {
    if (!isTableKey(event)) return;
    const key = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.key.toLowerCase()}`;
    const isRedo = key === "r" || key === "ctrl+y" || (key === "ctrl+z" && event.shiftKey);
    if (key === "h" && !hint.whyNot) askForHint();
    else if (isRedo && canRedo) send("redo");
    else if (!isRedo && (key === "u" || key === "ctrl+z") && canUndo) undo();
  });

  const tools = (
    <>
      <Tool icon="undo" whyNot={!canUndo && "There is no move to undo"} onClick={undo}>
        Undo
      </Tool>
      <Tool icon="redo" whyNot={!canRedo && "There is no move to redo"} onClick={() => send("redo")}>
        Redo
      </Tool>
      <Tool icon="bulb" whyNot={hint.whyNot} onClick={askForHint}>
        Hint
      </Tool>
      <Tool
        icon="plus"
        whyNot={deal.isPending && "Dealing"}
        onClick={isWon || isStuck ? dealAgain : askToDeal}
      >
        New game
      </Tool>
      <Tool icon="flag" whyNot={isWon && "This game is over"} onClick={askToGiveUp}>
        Give up
      </Tool>
      <Tool icon="help" onClick={() => setHelpOpen(true)}>
        Help
      </Tool>
    </>
  );

  const notices = (
    <>
      {refusal && now - refusal.at < REFUSAL_SHOWN_MS && <Notice key={refusal.at}>{refusal.text}</Notice>}
      <VisuallyHidden>{news}</VisuallyHidden>
      {play.isOffline && (
        <Notice>Reconnecting. Your moves are kept, and sent when the server answers.</Notice>
      )}
      {deal.error && <Notice>{deal.error.message}</Notice>}
      <HintNotice hint={hint} table={table} onUndo={canUndo ? undo : undefined} onGiveUp={askToGiveUp} />
      {isStuck && !hint.isShown && (
        <Notice isClosable>
          No useful move is left. Undo, or deal again.
          <Button onClick={dealAgain}>Deal again</Button>
        </Notice>
      )}
      {game.canFinish && (
        <Notice isClosable>
          The rest plays itself.
          <Button onClick={() => send("finish")}>Finish</Button>
        </Notice>
      )}
    </>
  );

  const heading = `${game.deal === "daily" ? "Daily deal" : `Draw ${game.drawCount}`} · ${game.ranked ? "ranked" : "unranked"}`;
  return (
    <Room
      heading={heading}
      score={game.score}
      moves={game.moves}
      seconds={game.seconds + sinceHeard}
      tools={tools}
      notices={notices}
    >
      <Surface table={table} drawCount={game.drawCount} isSlow={isWon}>
        {(layout, space) => (
          <Playable
            table={table}
            layout={layout}
            space={space}
            scene={scene}
            marked={hint.answer?.move}
            onMove={send}
          />
        )}
      </Surface>
      {scene === "wreath" && <Victory game={game} onDeal={dealAgain} onReplay={onReplay} />}
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
      <Modal opened={isHelpOpen} onClose={() => setHelpOpen(false)} title="How to play" size="xl">
        <HowToPlay />
      </Modal>
    </Room>
  );
}
