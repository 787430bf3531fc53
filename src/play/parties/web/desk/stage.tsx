// The top of the desk: how the party stands, and the one thing to do next.

import { Button, Checkbox } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { ActionButton, type ActionButtonProps, Icon, Problem, t, useNow } from "#platform/public/ui.ts";
import type { FormatView } from "../../../contests/contract.ts";
import { formatLeft } from "../../../contests/web/figures.ts";
import { GamePicture } from "../../../playlists/web/game-picture.tsx";
import { whyNotNow } from "../../../playlists/web/words.ts";
import type { PlannedRound, RoundView } from "../../contract.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Crowd } from "../face.tsx";
import { useFollowed } from "../following.ts";
import { editParty, orderRound, type Room, type RoundOrder, useLive } from "../queries.ts";
import classes from "./desk.module.css";
import { OpenNetwork } from "./network.tsx";
import { endParty, inOrder, questionBefore, startRound, useEditing } from "./orders.ts";

const NEXT = { size: "lg", className: classes.next } as const;
const QUIET = { variant: "default", className: classes.quiet } as const;
const MOST_NAMED = 6;

export type Step =
  | { name: "plan" | "finish" }
  | { name: "open-network" | "open-screen" | "start"; next: PlannedRound }
  | { name: "briefing" | "running" | "counting" | "revealing"; round: RoundView };

interface Situation {
  /** Phones cannot reach the site, and this host can open it. */
  isShut: boolean;
  hasScreen: boolean;
  /** The big screen is still building up to the last round's result. */
  isRevealing: boolean;
}

/** What the host should do now. */
export function stepOf(party: Room, { isShut, hasScreen, isRevealing }: Situation): Step {
  const round = party.rounds.at(-1);
  if (round && !round.final) return { name: round.status === "ended" ? "counting" : round.status, round };
  if (round && isRevealing) return { name: "revealing", round };
  const next = party.playlist.find(({ problem }) => !whyNotNow(problem, party.playerCount));
  if (!next || party.rounds.length >= LIMITS.rounds) return { name: round ? "finish" : "plan" };
  if (round || party.playerCount > 0) return { name: "start", next };
  return { name: isShut ? "open-network" : hasScreen ? "start" : "open-screen", next };
}

function waitingFor({ players, playerCount }: Room, { readyCount }: RoundView): string {
  if (readyCount >= playerCount) return t("Everyone is ready.");
  const names = players.filter(({ ready }) => !ready).map(({ nickname }) => nickname);
  const count = t("{ready, number} of {players, number} ready.", { ready: readyCount, players: playerCount });
  return names.length > MOST_NAMED
    ? count
    : `${count} ${t("Not yet: {names}.", { names: names.join(", ") })}`;
}

function wordsOf(party: Room, step: Step, formats: FormatView[]): { headline: string; text: string } {
  const last = party.rounds.at(-1);
  const lobby = (text: string) => ({ headline: t("Your party is open"), text });
  switch (step.name) {
    case "plan":
      return lobby(
        party.playlist.length > 0
          ? t("None of the playlist's games can be played yet. Each says why.")
          : t("First, choose what to play."),
      );
    case "open-network":
      return lobby(t("So far only this computer reaches the site. Next, let the phones in."));
    case "open-screen":
      return lobby(t("Next, put the big screen where everyone can see it. People join by its QR code."));
    case "start": {
      const line = formats.find(({ id }) => id === step.next.format)?.card?.line;
      if (last)
        return { headline: t("Next up: {game}", { game: t(step.next.title) }), text: line ? t(line) : "" };
      return lobby(
        party.playerCount === 0
          ? t("People join by the QR code on the big screen.")
          : t(
              "{count, plural, one {# player} other {# players}} so far. Start when you like: latecomers can still join.",
              { count: party.playerCount },
            ),
      );
    }
    case "finish":
      return {
        headline: t("That was the last game"),
        text: t("End on the podium, or add more games below."),
      };
    case "counting":
      return { headline: t("Time!"), text: t("The last results are coming in.") };
    case "revealing":
      return { headline: t("Here come the results"), text: t("The big screen is showing them.") };
    default: {
      const { number, title, paused, practice, rulesText } = step.round;
      const headline = t("Round {number}: {game}", { number, game: t(title) });
      if (step.name === "briefing")
        return { headline, text: t("The big screen and the phones show how to play.") };
      return {
        headline,
        text: paused ? t("Paused.") : practice ? t("This round gives no points.") : t(rulesText),
      };
    }
  }
}

interface OrderButtonProps extends Omit<ActionButtonProps, "action"> {
  party: Room;
  order: RoundOrder;
}

function OrderButton({ party, order, ...button }: OrderButtonProps): ReactNode {
  return <ActionButton {...button} action={useAction({ mutationFn: () => orderRound(party.id, order) })} />;
}

interface RoundProps {
  party: Room;
  round: RoundView;
}

function Briefing({ party, round }: RoundProps): ReactNode {
  return (
    <>
      <div className={classes.progress}>
        <progress aria-label={t("Ready")} value={round.readyCount} max={Math.max(1, party.playerCount)} />
        <p>{waitingFor(party, round)}</p>
      </div>
      <div className={classes.buttons} data-next>
        <OrderButton party={party} order="start" {...NEXT}>
          {t("Start the game")}
        </OrderButton>
        <OrderButton party={party} order="skip" {...QUIET}>
          {t("Skip this game")}
        </OrderButton>
      </div>
    </>
  );
}

function Clock({ party, round }: RoundProps): ReactNode {
  const now = useNow(SECOND / 4) + party.aheadMs;
  const live = useLive(party.id);
  const untilStart = Date.parse(round.startsAt) - now;
  if (untilStart <= 0 && (round.matchId || round.liveRoomId)) return null;
  return (
    <p className={classes.clock}>
      <strong role="timer">
        {untilStart > 0 && !round.paused
          ? Math.ceil(untilStart / SECOND)
          : formatLeft(round.leftMs ?? Date.parse(round.endsAt) - now)}
      </strong>
      {live?.round === round.number &&
        t("{playing, number} of {players, number} still playing", {
          playing: live.playerCount - live.finishedCount,
          players: live.playerCount,
        })}
    </p>
  );
}

function Running({ party, round }: RoundProps): ReactNode {
  const { game } = useFollowed() ?? {};
  const matchLink = (round.matchId ?? round.liveRoomId) && game?.round === round.number && game.link;
  return (
    <>
      <Clock party={party} round={round} />
      <div className={classes.buttons} data-next={round.paused || Boolean(matchLink) || undefined}>
        {round.paused ? (
          <OrderButton party={party} order="resume" {...NEXT}>
            {t("Resume")}
          </OrderButton>
        ) : (
          <>
            {matchLink && (
              <Button component={Link} to={matchLink} {...NEXT}>
                {t("Back to the game")}
              </Button>
            )}
            {round.pausable && (
              <OrderButton
                party={party}
                order="pause"
                {...QUIET}
                leftSection={<Icon name="pause" size={16} />}
              >
                {t("verb|Pause")}
              </OrderButton>
            )}
          </>
        )}
        <OrderButton party={party} order="skip" ask={questionBefore("skip")} {...QUIET}>
          {t("Skip this round")}
        </OrderButton>
        <OrderButton party={party} order="end" ask={questionBefore("end")} {...QUIET}>
          {t("End the round now")}
        </OrderButton>
      </div>
      {!round.pausable && <small>{t("This game runs on the phones, so it cannot be paused.")}</small>}
    </>
  );
}

function Start({ party, next }: { party: Room; next: PlannedRound }): ReactNode {
  const [practice, setPractice] = useState(next.practice);
  const start = useAction({
    ...inOrder(party),
    mutationFn: () => startRound(party.id, { practice, briefing: !party.briefed.includes(next.format) }),
  });
  const skip = useAction({
    ...inOrder(party),
    mutationFn: () => editParty(party.id, { playlist: party.playlist.filter((round) => round !== next) }),
  });
  return (
    <div className={classes.buttons} data-next>
      <ActionButton
        action={start}
        {...NEXT}
        whyNot={party.playerCount === 0 && t("Waiting for the first player.")}
      >
        {t("Start round {number}: {game}", { number: party.rounds.length + 1, game: t(next.title) })}
      </ActionButton>
      {party.playerCount > 0 && (
        <>
          <ActionButton action={skip} {...QUIET}>
            {t("Skip it")}
          </ActionButton>
          <Checkbox
            className={classes.practice}
            label={t("For no points")}
            checked={practice}
            onChange={({ target }) => setPractice(target.checked)}
          />
        </>
      )}
    </div>
  );
}

function Finish({ party }: { party: Room }): ReactNode {
  return (
    <div className={classes.buttons} data-next>
      <ActionButton action={useAction({ mutationFn: () => endParty(party.id) })} {...NEXT}>
        {t("Finish with the podium")}
      </ActionButton>
    </div>
  );
}

interface StageProps {
  party: Room;
  formats: FormatView[];
  step: Step;
  /** Where the page has no other `h1`. */
  isTitle: boolean;
  onScreenOpened(): void;
  /** More buttons, for its last row. */
  children: ReactNode;
}

export function Stage({ party, formats, step, isTitle, onScreenOpened, children }: StageProps): ReactNode {
  const { shown, change, error } = useEditing(party);
  const { headline, text } = wordsOf(party, step, formats);
  const game = "round" in step ? step.round : step.name === "start" && step.next;
  const Heading = isTitle ? "h1" : "h2";
  const screenLink = (
    <Button
      component="a"
      href={new URL(party.screenUrl).pathname}
      target="_blank"
      leftSection={<Icon name="screen" size={18} />}
      onClick={() => setTimeout(onScreenOpened)}
      {...(step.name === "open-screen" ? NEXT : QUIET)}
    >
      {t("Open the big screen")}
    </Button>
  );
  return (
    <section className={classes.stage}>
      <div className={classes.head}>
        <div>{game ? <GamePicture format={game.format} title={game.title} /> : <Crowd />}</div>
        <div aria-live="polite">
          <Heading>{headline}</Heading>
          <p>{text}</p>
        </div>
      </div>
      {step.name === "open-network" && (
        <div className={classes.buttons} data-next>
          <OpenNetwork {...NEXT} />
        </div>
      )}
      {step.name === "open-screen" && (
        <div className={classes.buttons} data-next>
          {screenLink}
        </div>
      )}
      {step.name === "start" && (
        <Start key={`${step.next.format} ${step.next.practice}`} party={party} next={step.next} />
      )}
      {step.name === "briefing" && <Briefing party={party} round={step.round} />}
      {step.name === "running" && <Running party={party} round={step.round} />}
      {step.name === "finish" && <Finish party={party} />}
      <div className={classes.tools}>
        {step.name !== "open-screen" && screenLink}
        {(party.playerCount > 0 || shown.curtain) && (
          <Button
            {...QUIET}
            data-on={shown.curtain || undefined}
            leftSection={<Icon name="hide" size={18} />}
            onClick={() => change({ curtain: !shown.curtain })}
          >
            {shown.curtain ? t("Show the screen again") : t("Hide the screen")}
          </Button>
        )}
        {children}
      </div>
      <Problem error={error} />
    </section>
  );
}
