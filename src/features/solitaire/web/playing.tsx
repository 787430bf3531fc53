import { Button, Modal, VisuallyHidden } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useEffect, useState } from "react";
import { useQueue } from "#platform/public/client.ts";
import { Confirm, type Question, t } from "#platform/public/ui.ts";
import { useIsLive } from "#play/public/client.ts";
import type { GameView } from "../contract.ts";
import { countOnStacks } from "../rules/state.ts";
import { HintNotice, useHint } from "./hint.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { type Action, type Play, queueNameOf } from "./move-queue.ts";
import { gameName, isKnownDeal, modeName } from "./names.ts";
import { Curtain, usePause } from "./pause.tsx";
import { likeGame, useDeal } from "./queries.ts";
import { Victory } from "./result.tsx";
import { Delay, gameFigures, Notice, Room, Tools, useNoticesCover } from "./room.tsx";
import { useSettings } from "./settings.ts";
import { SettingsPanel } from "./settings-panel.tsx";
import { useScenes } from "./table/cards-layer.tsx";
import { isTableKey, keyName } from "./table/keys.ts";
import { Playable } from "./table/playable.tsx";
import { Surface } from "./table/surface.tsx";
import { useAutoPlay, useIsLost, useIsStuck, useSounds } from "./use-play.ts";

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

/** Whether a notice shows. Once closed, it stays so until its cause has gone and come back. */
function useClosable(hasCause: boolean): [isShown: boolean, close: () => void] {
  const [isClosed, setClosed] = useState(false);
  if (isClosed && !hasCause) setClosed(false);
  return [hasCause && !isClosed, () => setClosed(true)];
}

interface Props {
  play: Play;
  send(action: Action): void;
  hear(game: GameView): void;
  onReplay(): void;
}

/** A game from the deal to the celebration. */
export function Playing({ play, send, hear, onReplay }: Props): ReactNode {
  const { game, table, news, refusal, finishCost, canUndo, canRedo } = play;
  const { trouble } = useQueue(queueNameOf(game.id));
  const [question, setQuestion] = useState<Question>();
  const [panel, setPanel] = useState<"help" | "settings">();
  // Whatever holds a live contest explains it.
  const isLive = useIsLive(game.contestId ?? undefined);
  const settings = useSettings();
  const pausing = usePause(play, hear);
  const { isPaused } = pausing;
  useSounds(play, settings.sound);
  useAutoPlay(play, send, settings.autoPlay && !isPaused && !question);
  const deal = useDeal();
  const hint = useHint(play, isPaused, send, hear);
  const [noticesRef, covered] = useNoticesCover();
  const now = useNow();
  const isStuck = useIsStuck(game);
  const [isStuckSaid, closeStuck] = useClosable(isStuck);
  const [isLostSaid, closeLost] = useClosable(useIsLost(game));
  const [isFinishSaid, closeFinish] = useClosable(game.canFinish);
  const isWon = game.status === "won";
  const hasBegun = game.version > 0;
  const scene = useScenes(isWon ? SCENES.won : hasBegun || play.waiting ? SCENES.playing : SCENES.opening);
  const sinceHeard = isWon ? 0 : Math.max(0, Math.floor((now - play.heardAt) / 1000));
  // An attempt is ranked by the wall clock.
  const seconds = game.contestId
    ? game.seconds + sinceHeard
    : Math.min(game.playedSeconds + (game.paused ? 0 : sinceHeard), game.maxPlayedSeconds);

  const dealAgain = (): void => deal.mutate({ ...likeGame(game), insteadOf: game.id });

  const isUntouched = !hasBegun && play.waiting === 0;
  const isRankedDaily = game.deal === "daily" && game.ranked;
  const loss = [
    isUntouched ? t("No move was made, so it does not count as lost.") : t("It counts as lost."),
    ...(isRankedDaily ? [t("It is your only ranked attempt at today's deal.")] : []),
  ].join(" ");

  function askToDeal(): void {
    const text = `${t("This one is given up.")} ${loss}`;
    setQuestion({ title: t("Deal a new game?"), text, action: t("verb|Deal"), onConfirm: dealAgain });
  }

  function askToGiveUp(): void {
    const text = game.contestId
      ? t("This attempt ends, and the cards on the stacks count.")
      : game.secretUntil
        ? `${loss} ${t("Tomorrow you can see where it went wrong.")}`
        : `${loss} ${t("You then see where it went wrong, and can play the same deal again.")}`;
    setQuestion({
      title: t("Give up this game?"),
      text,
      action: t("Give up"),
      onConfirm: () => send("give-up"),
    });
  }

  function undo(): void {
    const onConfirm = (): void => send("undo");
    const text = t("After an undo, this game no longer counts for the leaderboards.");
    if (game.ranked)
      setQuestion({ title: t("Undo, and play unranked?"), text, action: t("Undo"), onConfirm });
    else onConfirm();
  }

  function askForHint(): void {
    const onConfirm = hint.askOrPlay;
    const title = game.ranked ? t("Take a hint, and play unranked?") : t("Take a hint?");
    const text = t(
      "After a hint, this game counts neither for the leaderboards nor for the day's challenge.",
    );
    if (game.hinted || isKnownDeal(game) || hint.isShown) onConfirm();
    else setQuestion({ title, text, action: t("Take a hint"), onConfirm });
  }

  function goBack(): void {
    const onConfirm = (): void => send("rewind");
    const text = t(
      "That counts as a hint, so this game counts neither for the leaderboards nor for the day's challenge.",
    );
    if (game.hinted || isKnownDeal(game)) onConfirm();
    else
      setQuestion({ title: t("Go back to where it could be won?"), text, action: t("Go back"), onConfirm });
  }

  const togglePause = isPaused ? pausing.resume : pausing.pause;
  const finish = (): void => send("finish");
  useEffect(() => {
    if (!finishCost) return;
    setQuestion({
      title: t("Finish, and pay {points} points?", { points: finishCost.points }),
      text: t("No way was found to win without turning the discard over. You can also play on by hand."),
      action: t("Finish anyway"),
      onConfirm: () => send("finish-at-any-cost"),
    });
  }, [finishCost, send]);

  useWindowEvent("keydown", (event) => {
    if (!isTableKey(event)) return;
    const key = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${keyName(event)}`;
    const isRedo = key === "r" || key === "ctrl+y" || (key === "ctrl+z" && event.shiftKey);
    if (key === "p" && !game.contestId && !isWon) togglePause();
    else if (isPaused) return;
    else if (key === "h" && !hint.whyNot) askForHint();
    else if (isRedo && canRedo) send("redo");
    else if (!isRedo && (key === "u" || key === "ctrl+z") && canUndo) undo();
    else return;
    event.preventDefault();
  });

  const whilePaused = isPaused && t("The game is paused");
  const whenWon = isWon && t("This game is over");
  const offersFinish = game.canFinish && !isFinishSaid && !isPaused;
  const helps = [
    {
      icon: "undo",
      children: t("Undo"),
      isMain: true,
      whyNot: whilePaused || (!canUndo && t("There is no move to undo")),
      onClick: undo,
    },
    {
      icon: "redo",
      children: t("Redo"),
      whyNot: whilePaused || (!canRedo && t("There is no move to redo")),
      onClick: () => send("redo"),
    },
    {
      icon: "bulb",
      children: t("Hint"),
      isMain: true,
      whyNot: whilePaused || hint.whyNot,
      onClick: askForHint,
    },
    { icon: "pause", children: t("Pause"), whyNot: whilePaused || whenWon, onClick: pausing.pause },
    {
      icon: "plus",
      children: t("New game"),
      isMain: !offersFinish,
      whyNot: deal.isPending && t("Dealing"),
      onClick: isWon || isStuck || (isUntouched && !isRankedDaily) ? dealAgain : askToDeal,
    },
  ] as const;
  const finishing = { icon: "check", children: t("Finish"), isMain: true, onClick: finish } as const;
  const help = { icon: "help", children: t("Help"), onClick: () => setPanel("help") } as const;
  const tools = (
    <Tools
      tools={[
        ...(game.contestId ? [] : helps),
        { icon: "flag", children: t("Give up"), whyNot: whenWon, onClick: askToGiveUp },
        ...(offersFinish ? [finishing] : []),
        { icon: "wrench", children: t("Settings"), onClick: () => setPanel("settings") },
        ...(isLive ? [] : [help]),
      ]}
    />
  );

  const wayOut = !canUndo ? (
    <Button onClick={askToGiveUp}>{t("Give up")}</Button>
  ) : game.variant === "freecell" ? (
    <Button onClick={goBack}>{t("winnable|Go back to where it could")}</Button>
  ) : (
    <Button onClick={undo}>{t("Undo")}</Button>
  );
  const notices = (
    <>
      {refusal && now - refusal.at < REFUSAL_SHOWN_MS && <Notice key={refusal.at}>{refusal.text}</Notice>}
      <VisuallyHidden>{news}</VisuallyHidden>
      {trouble && (
        <Notice>
          <Delay trouble={trouble} />
        </Notice>
      )}
      {deal.error && <Notice>{deal.error.message}</Notice>}
      <HintNotice hint={hint} table={table} wayOut={wayOut} />
      {isLostSaid && !hint.isShown && (
        <Notice onClose={closeLost}>
          <span>{canUndo ? t("This game can no longer be won.") : t("This deal cannot be won.")}</span>
          {wayOut}
        </Notice>
      )}
      {isStuckSaid && !isLostSaid && !hint.isShown && (
        <Notice onClose={closeStuck}>
          <span>
            {game.contestId
              ? t("No useful move is left.")
              : t("No useful move is left. Undo, or deal again.")}
          </span>
          {game.contestId ? (
            <Button onClick={() => send("give-up")}>{t("Hand it in")}</Button>
          ) : (
            <Button onClick={dealAgain}>{t("Deal again")}</Button>
          )}
        </Notice>
      )}
      {isFinishSaid && (
        <Notice onClose={closeFinish}>
          <span>{play.isEnding ? t("Playing it out…") : t("The rest plays itself.")}</span>
          <Button onClick={finish}>{t("Finish")}</Button>
        </Notice>
      )}
    </>
  );

  const heading = game.contestId
    ? [modeName(game), t("{count, plural, one {# card} other {# cards}} up", { count: countOnStacks(table) })]
    : [
        gameName(game),
        game.par !== null && t("par {par}", { par: game.par }),
        game.ranked ? t("ranked") : t("unranked"),
      ];
  return (
    <Room
      heading={heading.filter(Boolean).join(" · ")}
      contestId={game.contestId}
      figures={gameFigures(game.points, seconds, game.moves)}
      tools={tools}
      notices={!isPaused && notices}
      noticesRef={noticesRef}
    >
      <Surface table={table} kind={game} isSlow={isWon} covered={hint.isShown ? covered : 0}>
        {(layout, space) => (
          <Playable
            table={table}
            layout={layout}
            space={space}
            scene={isPaused ? "paused" : scene}
            marked={hint.answer?.move}
            onMove={send}
          />
        )}
      </Surface>
      {scene === "wreath" && <Victory game={game} onDeal={dealAgain} onReplay={onReplay} />}
      {isPaused && <Curtain pausing={pausing} isRanked={game.ranked} />}
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
      <Modal
        opened={panel === "settings"}
        onClose={() => setPanel(undefined)}
        title={t("Table settings")}
        size="xl"
      >
        <SettingsPanel />
      </Modal>
      <Modal opened={panel === "help"} onClose={() => setPanel(undefined)} title={t("How to play")} size="xl">
        <HowToPlay variant={game.variant} isAttempt={game.contestId !== null} />
      </Modal>
    </Room>
  );
}
