// Hive on a player's or the host's own device. It shows everything, so a remote player needs no projector.

import { type ReactNode, useState } from "react";
import { formatNumber, Spoken, Trans, t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import { CheckRow, HostCheck, PromptPage, TextEntry } from "#play/public/ui.ts";
import type { HiveView, ReviewedCluster } from "../rules/game.ts";
import { TUNING } from "../rules/tuning.ts";
import { Bars } from "./bars.tsx";
import { kickerOf, type Result, useGrowth } from "./growth.ts";
import classes from "./phone.module.css";

type Props = MatchProps & { view: HiveView };

function verdictOf({ answer }: HiveView, { own }: Result): string {
  if (!own) return answer === null ? t("You gave no answer") : t("The host has hidden your answer");
  if (own.count === 1) return t("Nobody else said that");
  return t("{count, plural, one {# other said it too} other {# others said it too}}", {
    count: own.count - 1,
  });
}

function Outcome({ view, match, result }: Props & { result: Result }): ReactNode {
  const { own, clusters, more } = result;
  const { size } = useGrowth(match, result);
  // The host's list says the same, and should need no scrolling.
  if (!match.isPlayer) return null;
  const isTold = !own || own.count <= size;
  const mates = own?.members.flatMap((each) => match.names[each] ?? []) ?? [];
  return (
    <>
      <div className={classes.own} data-scores={isTold && Boolean(own?.points)}>
        {view.answer !== null && <bdi>{view.answer}</bdi>}
        <p>
          {isTold ? verdictOf(view, result) : t("Counting…")}
          {isTold && own && own.points > 0 && <b>+{formatNumber(own.points)}</b>}
        </p>
        <small>
          {isTold && own && `${mates.join(", ")}${own.count - 1 > own.members.length ? "…" : ""}`}
        </small>
      </div>
      {clusters.length > 0 ? (
        <Bars clusters={clusters} size={size} own={own?.place} />
      ) : (
        <p>{t("There is no answer to show.")}</p>
      )}
      {more > 0 && (
        <p>{t("And {count, plural, one {# other answer} other {# other answers}}", { count: more })}</p>
      )}
      <Spoken isNews>{isTold ? verdictOf(view, result) : ""}</Spoken>
    </>
  );
}

function waitingLine({ phase, isHost, isPlayer, lengthMs }: MatchProps["match"]): string {
  if (phase === "ask") return isPlayer ? t("Your answer is in.") : t("Everyone is typing.");
  if (lengthMs === null)
    return isHost ? t("Read the answers, and then tap Next.") : t("The host is reading the answers.");
  return isHost ? t("To read the answers first, tap Pause.") : t("Who thinks alike?");
}

function Answering({ view: { answer }, match, act }: Props): ReactNode {
  if (match.phase === "ask" && match.isPlayer && answer === null)
    return (
      <>
        <TextEntry
          label={t("What will the others say?")}
          draftKey={`${match.id}/${match.step}`}
          maxLength={TUNING.answerLength}
          match={match}
          onSend={(text) => act("answer", text)}
        />
        <p>{t("You score for each player who says the same.")}</p>
      </>
    );
  return (
    <>
      {answer !== null && (
        <div className={classes.own}>
          <bdi>{answer}</bdi>
        </div>
      )}
      <p>{waitingLine(match)}</p>
    </>
  );
}

/** The host taps two clusters to join them. The smaller goes into the larger. */
function Review({ view: { number }, review, match, act }: Props & { review: ReviewedCluster[] }): ReactNode {
  const [tapped, setTapped] = useState<{ number: number; text: string }>();
  const first = review.find(
    ({ text, isHidden }) => tapped?.number === number && text === tapped.text && !isHidden,
  );
  function tap(second: ReviewedCluster): void {
    setTapped(first ? undefined : { number, text: second.text });
    if (!first || first === second) return;
    const [from, into] = first.count > second.count ? [second, first] : [first, second];
    void act("join", { from: from.text, into: into.text });
  }
  return (
    <HostCheck
      match={match}
      title={t("Join or hide answers ({count})", { count: review.length })}
      hint={
        first
          ? t("Now tap the answer that means the same.")
          : t("Tap two answers that mean the same. Only you see this list, and Pause gives you time.")
      }
    >
      {review.map((cluster) => {
        const { text, count, joined, isHidden = false } = cluster;
        return (
          <CheckRow key={text} text={text} isHidden={isHidden} act={act}>
            <button
              type="button"
              className={classes.cluster}
              disabled={isHidden}
              aria-pressed={cluster === first}
              onClick={() => tap(cluster)}
            >
              <bdi>{text}</bdi> <b>×{count}</b>
            </button>
            {joined.map((part) => (
              <button
                key={part.from}
                type="button"
                className={classes.undo}
                onClick={() => act("split", part.from)}
              >
                <Trans
                  id="Undo joining “<bdi>{answer}</bdi>”"
                  values={{ answer: part.text }}
                  components={{ bdi: <bdi /> }}
                />
              </button>
            ))}
          </CheckRow>
        );
      })}
    </HostCheck>
  );
}

export default function Phone(props: MatchProps): ReactNode {
  const view: HiveView = Object(props.match.view);
  const { result, review } = view;
  if (props.match.ended)
    return <PromptPage prompt={t("That was the last category")}>{props.leaders}</PromptPage>;
  return (
    <>
      <PromptPage kicker={kickerOf(view)} prompt={view.category}>
        {result ? <Outcome {...props} view={view} result={result} /> : <Answering {...props} view={view} />}
      </PromptPage>
      {review && <Review {...props} view={view} review={review} />}
      <Spoken isNews>{view.category}</Spoken>
    </>
  );
}
