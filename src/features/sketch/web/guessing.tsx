// A drawing's turn on a phone: for those who guess it, for its artist and for the host.

import { Button, CloseButton } from "@mantine/core";
import type { ReactNode } from "react";
import { Spoken, Trans, t } from "#platform/public/ui.ts";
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
  if (guessing?.points !== undefined) return t("You got it! +{points, number}", { points: guessing.points });
  if (!guessing?.last) return "";
  if (guessing.left === 0) return t("That was your last guess.");
  return guessing.last.verdict === "close"
    ? t("“{guess}” is close!", { guess: guessing.last.text })
    : t("It is not “{guess}”.", { guess: guessing.last.text });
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
          label={left > FEW_GUESSES ? t("What is it?") : t("What is it? ({count} left)", { count: left })}
          sendLabel={t("verb|Guess")}
          draftKey={`${match.id}/${match.step}`}
          maxLength={TUNING.guessLength}
          match={match}
          onSend={(text) => act("guess", text)}
        />
      )}
      {match.isHost && !match.done && (
        <small>{t("You have seen it already, so you score as if the replay were over.")}</small>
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
        <Trans
          id="This is your <b><bdi>{word}</bdi></b>. You score when the others do."
          values={{ word }}
          components={{ b: <b />, bdi: <bdi /> }}
        />{" "}
        {warmLeft > 0 && t("Tap a guess to call it warm ({count} left).", { count: warmLeft })}
      </p>
      {hints < mostHints && (
        <Button variant="default" onClick={() => act("hint", hints + 1)}>
          {t("Give a letter away (costs {share, number, percent})", { share: TUNING.points.hintCost })}
        </Button>
      )}
    </>
  );
}

function muteLabel(name: string | undefined): string {
  return name ? t("Hide all guesses by {name}", { name }) : t("Hide all guesses by this player");
}

function Feed({ match, act, view: { helping }, stage: { wrong } }: Props): ReactNode {
  if (wrong.length === 0) return null;
  return (
    <ul className={classes.feed} aria-label={t("Wrong guesses")}>
      {wrong.map(({ player, text, isWarm }) => (
        <li key={player + text} data-warm={isWarm}>
          {isWarm && <em>{t("guess|Warm")}</em>}
          {helping?.warmLeft && !isWarm ? (
            <button
              type="button"
              className={classes.pick}
              aria-label={t("Call {guess} warm", { guess: text })}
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
              title={muteLabel(match.names[player])}
              aria-label={muteLabel(match.names[player])}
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
      ? t("You got it! +{points, number}", { points })
      : t("Not this time.")
    : points
      ? t("Your drawing earned +{points, number}", { points })
      : "";
  return (
    <>
      {verdict && (
        <p className={classes.verdict} data-verdict={points ? "right" : "wrong"}>
          <span>{verdict}</span>
        </p>
      )}
      <p>
        {right > 0
          ? t("{count, plural, one {# of {total} got it} other {# of {total} got it}}.", {
              count: right,
              total: guessers,
            })
          : t("Nobody got it!")}
      </p>
      {beat === REVEAL.leaders && <div className={classes.leaders}>{leaders}</div>}
      <Spoken isNews>{`${t("The word was {word}.", { word })} ${verdict}`}</Spoken>
    </>
  );
}

export function Guessing(props: Props): ReactNode {
  const { match, act, view, stage } = props;
  const { id, artist, number, of, blanks, right, result } = stage;
  const name = match.names[artist];
  return (
    <div className={classes.stage}>
      <h1 className={classes.byline}>
        {name ? (
          <Trans
            id="Drawing {number} of {total}, by <bdi>{name}</bdi>"
            values={{ number, total: of, name }}
            components={{ bdi: <bdi /> }}
          />
        ) : (
          t("Drawing {number} of {total}, by someone who has left", { number, total: of })
        )}
      </h1>
      <div className={classes.easel}>
        <Replay match={match} stage={stage} />
        {!result && right > 0 && (
          <b key={right}>{t("{count, plural, one {# got it} other {# got it}}", { count: right })}</b>
        )}
      </div>
      <div className={classes.stack}>
        <div className={classes.word}>
          <Word text={blanks} ems={9} wrapsAt={0.8} isRevealed={result !== undefined} />
        </div>
        {result ? <Result {...props} /> : view.guessing ? <Entry {...props} /> : <Helping {...props} />}
        {match.isHost && (
          <Button variant="default" onClick={() => act("skip", id)}>
            {t("Skip this drawing")}
          </Button>
        )}
        {!result && <Feed {...props} />}
      </div>
    </div>
  );
}
