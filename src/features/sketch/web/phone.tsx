// Sketch on a player's or the host's own device. It shows everything, so a remote player needs no projector.

import { Button } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { SECOND } from "#platform/public/shared.ts";
import { formatOrdinal, Icon, Spoken, t } from "#platform/public/ui.ts";
import { type MatchProps, useLeftMs } from "#play/public/client.ts";
import { isBare } from "../rules/drawing.ts";
import type { SketchView } from "../rules/view.ts";
import { momentOf, PODIUM, useBeat } from "./beats.ts";
import { Desk } from "./desk.tsx";
import { useDraft } from "./draft.ts";
import { Gallery } from "./gallery.tsx";
import { Guessing } from "./guessing.tsx";
import { Pad } from "./pad.tsx";
import { Still } from "./paper.tsx";
import classes from "./phone.module.css";
import Practice from "./practice.tsx";

type Props = MatchProps & { view: SketchView };

const URGENT_SECONDS = 10;
const ROOMY_BALLOT = 4;

function Notice({ title, text }: { title: string; text?: string | false }): ReactNode {
  return (
    <div className={classes.notice}>
      <h1>{title}</h1>
      {text && <p>{text}</p>}
    </div>
  );
}

/** For a pad that covers the page's own clock. */
function Seconds({ match }: Pick<Props, "match">): ReactNode {
  const left = Math.ceil((useLeftMs(match, SECOND) ?? 0) / SECOND);
  return (
    <b className={classes.seconds} aria-hidden="true" data-urgent={left <= URGENT_SECONDS}>
      {left}
    </b>
  );
}

function Drawing({ word, ...props }: MatchProps & { word: string }): ReactNode {
  const { paused, isHost } = props.match;
  const { drawing, change, isFailing, handIn } = useDraft(props);
  const [isSending, setSending] = useState(false);
  const [isTooSoon, setTooSoon] = useState(false);
  const isEmpty = isBare(drawing ?? "");
  async function finish(): Promise<void> {
    if (isEmpty) return setTooSoon(true);
    setSending(true);
    await handIn();
    setSending(false);
  }
  const note =
    (paused && t("The host has paused the game.")) ||
    (isFailing && t("Not saved yet. Keep drawing: it is sent again.")) ||
    (isTooSoon && isEmpty && t("Draw something first."));
  return (
    <Pad
      drawing={drawing}
      onChange={change}
      disabled={paused || isSending}
      note={note || undefined}
      fillsWindow={!(isHost && paused)}
      heading={
        <div className={classes.task}>
          <Seconds match={props.match} />
          <h1>
            <small>{t("Draw this")}</small>{" "}
            <bdi style={{ fontSize: `${Math.min(1, Math.sqrt(11 / word.length))}em` }}>{word}</bdi>
          </h1>
          <Button size="md" px="sm" loading={isSending} leftSection={<Icon name="check" />} onClick={finish}>
            {t("Done")}
          </Button>
        </div>
      }
    />
  );
}

/** A player who has nothing to do can doodle. */
function Waiting({ match, title, text }: Pick<Props, "match"> & { title: string; text?: string }): ReactNode {
  return (
    <>
      <Notice title={title} text={text} />
      {match.isPlayer && !match.isHost && <Practice />}
    </>
  );
}

function Voting({ match, act, view: { voting } }: Props): ReactNode {
  const isFinal = match.phase === "final";
  if (!voting?.ballot.length)
    return <Notice title={isFinal ? t("The room is voting in the final") : t("The room is voting")} />;
  const { ballot, choice, isFinalist } = voting;
  return (
    <>
      <Notice
        title={
          choice !== undefined
            ? t("Your vote is in")
            : isFinal
              ? t("The final: vote again!")
              : t("Vote for your favourite")
        }
        text={isFinalist && t("Your own drawing is in the final!")}
      />
      <ul
        className={`${classes.frames} ${ballot.length > ROOMY_BALLOT ? classes.crowded : ""}`}
        aria-label={t("Your ballot")}
      >
        {ballot.map(({ id, word }) => (
          <li key={id}>
            <button
              type="button"
              aria-label={t("Vote for {word}", { word })}
              aria-pressed={id === choice}
              disabled={choice !== undefined}
              onClick={() => act("vote", id)}
            >
              <Still match={match} id={id} label={t("A drawing of: {word}", { word })} />
              <bdi>
                {id === choice && "✓ "}
                {word}
              </bdi>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Winners({ match, view: { podium = [], gallery, own } }: Props): ReactNode {
  const beat = useBeat(match, PODIUM);
  const isOut = podium.length === 0 || beat === PODIUM.first;
  const hasDrawings = gallery && gallery.size > gallery.skipped.length;
  const ownNews = own?.isSkipped
    ? t("The host has skipped your drawing.")
    : own?.points
      ? t("The votes for your drawing earned +{points, number}.", { points: own.points })
      : "";
  return (
    <>
      <Notice
        title={
          !isOut
            ? t("And the room's favourite is…")
            : podium.length > 0
              ? t("The room has voted")
              : hasDrawings
                ? t("The gallery")
                : t("The gallery is empty")
        }
        text={isOut && ownNews}
      />
      {podium.length > 0 && (
        <ol className={classes.podium}>
          {podium
            .filter((winner) => beat >= momentOf(winner))
            .map(({ id, word, artist, place, votes }) => (
              <li key={id} data-place={place}>
                <Still match={match} id={id} label={t("A drawing of: {word}", { word })} />
                <div>
                  <b>{formatOrdinal(place)}</b>
                  <bdi>{match.names[artist] ?? t("Someone")}</bdi>
                  <small>
                    <bdi>{word}</bdi> · {t("{count, plural, one {# vote} other {# votes}}", { count: votes })}
                  </small>
                </div>
              </li>
            ))}
        </ol>
      )}
      {isOut && gallery && (
        <Gallery matchId={match.id} gallery={gallery} isOpen={match.ended || gallery.size === 1} />
      )}
      <Spoken>{isOut ? ownNews : ""}</Spoken>
    </>
  );
}

function Scene(props: Props): ReactNode {
  const { match, view } = props;
  const { phase, step, ended, done, isPlayer } = match;
  if (phase === "winners") return <Winners {...props} />;
  if (ended) return <Notice title={t("The round ended before its gallery")} />;
  if (view.stage) return <Guessing key={view.stage.id} {...props} stage={view.stage} />;
  if (phase === "vote" || phase === "final") return <Voting key={step} {...props} />;
  if (phase === "check")
    return <Notice title={t("Pencils down!")} text={isPlayer && t("Get ready to guess.")} />;
  if (phase === "galleryCheck") return <Waiting match={match} title={t("The gallery is about to open")} />;
  if (phase !== "draw") return <Notice title={t("On to the next one")} />;
  if (!isPlayer)
    return (
      <Notice
        title={t("The room is drawing")}
        text={match.isHost && t("You will see each drawing here before the room does.")}
      />
    );
  if (done) return <Waiting match={match} title={t("Your drawing is in")} />;
  return view.task ? (
    <Drawing {...props} word={view.task.word} />
  ) : (
    <Notice title={t("Your word is on its way")} />
  );
}

export default function Phone(props: MatchProps): ReactNode {
  const view: SketchView = Object(props.match.view);
  // A host who only watches may be looking through the gallery, and stays there until they are needed.
  const { step, phase, isPlayer } = props.match;
  const scene = isPlayer || phase === "check" || phase === "galleryCheck" ? step : undefined;
  useEffect(() => void (scene !== undefined && scrollTo(0, 0)), [scene]);
  return (
    <div className={classes.phone}>
      <Scene {...props} view={view} />
      {view.desk && <Desk {...props} desk={view.desk} />}
    </div>
  );
}
