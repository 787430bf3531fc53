// A drawing's turn on a phone: for those who guess it, for its artist and for the host.
import { Button, CloseButton } from "@mantine/core";
import type { ReactNode } from "react";
import { formatNumber, Spoken } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import { TextEntry } from "#play/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { TUNING } from "../rules/state.ts";
import type { SketchView, Stage } from "../rules/view.ts";
import { REVEAL, useBeat } from "./beats.ts";
import { Replay } from "./paper.tsx";
import classes from "./phone.module.css";
import { Word } from "./word.tsx";

type Props = MatchProps & { view: SketchView; stage: Stage };

const FEW_GUESSES = 5;

function verdictOf({ guessing }: SketchView): string {
  if (guessing?.points !== undefined) return `You got it! +${formatNumber(guessing.points)}`;
  if (!guessing?.last) return "";
  if (guessing.left === 0) return "That was your last guess.";
  return guessing.last.verdict === "close"
    ? `“${guessing.last.text}” is close!`
    : `It is not “${guessing.last.text}”.`;
}

function Entry({ match, act, view }: Props): ReactNode {
  const { left = 0, last } = view.guessing ?? {};
  return (
    <>
      <p className={classes.verdict} data-verdict={last?.verdict} role="status">
        <span key={left}>{verdictOf(view)}</span>
      </p>
      {!match.done && (
        <TextEntry
          label={left > FEW_GUESSES ? "What is it?" : `What is it? (${left} left)`}
          sendLabel="Guess"
          draftKey={`${match.id}/${match.step}`}
          maxLength={TUNING.guessLength}
          match={match}
          onSend={(text) => act("guess", text)}
        />
      )}
      {match.isHost && !match.done && (
        <small>You have seen it already, so you score as if the replay were over.</small>
      )}
    </>
  );
}

function Helping({ act, view: { helping } }: Props): ReactNode {
  if (!helping) return null;
  const { word, hints, mostHints, warmLeft } = helping;
  return (
    <>
      <p>
        This is your{" "}
        <b>
          <bdi>{word}</bdi>
        </b>
        . You score when the others do. {warmLeft > 0 && `Tap a guess to call it warm (${warmLeft} left).`}
      </p>
      {hints < mostHints && (
        <Button variant="default" onClick={() => act("hint", hints + 1)}>
          Give a letter away (costs {TUNING.points.hintCost * 100}%)
        </Button>
      )}
    </>
  );
}

function Feed({ match, act, view: { helping }, stage: { wrong } }: Props): ReactNode {
  if (wrong.length === 0) return null;
  return (
    <ul className={classes.feed} aria-label="Wrong guesses">
      {wrong.map(({ player, text, isWarm }) => (
        <li key={player + text} data-warm={isWarm}>
          {isWarm && <em>Warm</em>}
          {helping?.warmLeft && !isWarm ? (
            <button
              type="button"
              className={classes.pick}
              aria-label={`Call ${text} warm`}
              onClick={() => act("warm", text)}
            >
              <bdi>{text}</bdi>
            </button>
          ) : (
            <bdi>{text}</bdi>
          )}
          {match.isHost && (
            <CloseButton
              c="inherit"
              variant="transparent"
              title={`Hide all guesses by ${match.names[player] ?? "this player"}`}
              aria-label={`Hide all guesses by ${match.names[player] ?? "this player"}`}
              onClick={() => act("mute", player)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function Result({ match, leaders, view: { guessing }, stage }: Props): ReactNode {
  const { artist, right, result: { word = "", guessers = 0, earned = 0 } = {} } = stage;
  const beat = useBeat(match, REVEAL);
  const points = useUser()?.id === artist ? earned : guessing?.points;
  const verdict = guessing
    ? points
      ? `You got it! +${formatNumber(points)}`
      : "Not this time."
    : points
      ? `Your drawing earned +${formatNumber(points)}`
      : "";
  return (
    <>
      {verdict && (
        <p className={classes.verdict} data-verdict={points ? "right" : "wrong"}>
          <span>{verdict}</span>
        </p>
      )}
      <p>{right > 0 ? `${right} of ${guessers} got it.` : "Nobody got it!"}</p>
      {beat === REVEAL.leaders && <div className={classes.leaders}>{leaders}</div>}
      <Spoken isNews>{`The word was ${word}. ${verdict}`}</Spoken>
    </>
  );
}

export function Guessing(props: Props): ReactNode {
  const { match, act, view, stage } = props;
  const { id, artist, number, of, blanks, right, result } = stage;
  return (
    <div className={classes.stage}>
      <h1 className={classes.byline}>
        Drawing {number} of {of}, by <bdi>{match.names[artist] ?? "someone who has left"}</bdi>
      </h1>
      <div className={classes.easel}>
        <Replay match={match} stage={stage} />
        {!result && right > 0 && <b key={right}>{right} got it</b>}
      </div>
      <div className={classes.stack}>
        <div className={classes.word}>
          <Word text={blanks} ems={9} wrapsAt={0.8} isRevealed={result !== undefined} />
        </div>
        {result ? <Result {...props} /> : view.guessing ? <Entry {...props} /> : <Helping {...props} />}
        {match.isHost && (
          <Button variant="default" onClick={() => act("skip", id)}>
            Skip this drawing
          </Button>
        )}
        {!result && <Feed {...props} />}
      </div>
    </div>
  );
}
