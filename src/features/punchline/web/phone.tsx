// Punchline on a player's or the host's own device. It shows everything, so a remote player needs no projector.

import type { ReactNode } from "react";
import { formatNumber, Spoken, t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import { CheckRow, Face, HostCheck, PromptPage, TextEntry } from "#play/public/ui.ts";
import { TUNING } from "../rules/tuning.ts";
import type { PunchlineView } from "../rules/view.ts";
import { Choices } from "./choices.tsx";
import classes from "./phone.module.css";
import {
  authorOf,
  BEAT,
  HIDDEN,
  kickerOf,
  outcomeOf,
  type ShownPair,
  useRevealBeat,
  verdictOf,
  winnerOf,
  worthOf,
} from "./reveal.ts";

type Props = MatchProps & { view: PunchlineView };

function Writing({ view, match, act }: Props): ReactNode {
  const { tasks } = view;
  if (!tasks) return <PromptPage prompt={t("Everyone is writing")} />;
  const task = tasks.findIndex(({ answer }) => answer === null);
  const open = tasks[task];
  if (!open)
    return (
      <PromptPage kicker={t("Both are in")} prompt={t("Now keep a straight face")}>
        {tasks.map(({ prompt, answer }, at) => (
          <div key={prompt} className={classes.bubble} data-look={at}>
            <small dir="auto">{prompt}</small>
            <bdi>{answer}</bdi>
          </div>
        ))}
      </PromptPage>
    );
  return (
    <PromptPage
      kicker={[
        t("Prompt {number} of {total}", { number: task + 1, total: tasks.length }),
        worthOf(view) ?? [],
      ]
        .flat()
        .join(" · ")}
      prompt={open.prompt}
    >
      <TextEntry
        label={t("Your funniest answer")}
        // One key for both, so that the keyboard stays open between them.
        draftKey={`${match.id}/${match.step}`}
        maxLength={TUNING.answerLength}
        match={match}
        onSend={(text) => act("write", { task, text })}
      />
      <Spoken>{open.prompt}</Spoken>
    </PromptPage>
  );
}

function Heats({ view: { ballots = [] }, match, act }: Props): ReactNode {
  const at = ballots.findIndex(({ picked }) => picked === undefined);
  const open = ballots[at];
  if (match.done || ballots.length === 0)
    return (
      <PromptPage kicker={match.done ? t("Your votes are in") : undefined} prompt={t("The room is voting")}>
        <p>{t("The funniest answers go to the final.")}</p>
      </PromptPage>
    );
  if (!open)
    return (
      <PromptPage kicker={t("One more tap")} prompt={t("Which made you laugh the most?")}>
        <Choices
          texts={ballots.map(({ answers, picked = 0 }) => answers[picked] ?? null)}
          onChoose={(chosen) => act("favourite", ballots[chosen]?.ballot)}
        />
      </PromptPage>
    );
  return (
    <PromptPage
      kicker={t("Tap the funnier: {number} of {total}", { number: at + 1, total: ballots.length })}
      prompt={open.prompt}
    >
      <Choices
        key={open.ballot}
        texts={open.answers}
        onChoose={(side) => act("pick", { ballot: open.ballot, side })}
      />
      <Spoken>{open.prompt}</Spoken>
    </PromptPage>
  );
}

function Duel({ view: { vote }, pair, match, act }: Props & { pair: ShownPair }): ReactNode {
  const { phase, isPlayer, names } = match;
  const beat = useRevealBeat(match);
  const isOwn = pair.sides.some((side) => side.isOwn);
  const mayVote = phase === "vote" && isPlayer && !isOwn && vote === undefined;
  const winner = winnerOf(pair);
  function noteOf(): string {
    if (phase === "prompt") return t("Here come the answers…");
    if (beat >= BEAT.points && winner?.isOwn) return t("Yours wins!");
    if (beat >= BEAT.points)
      return winner?.result?.author
        ? t("{name} wins!", { name: authorOf(winner.result, names) })
        : verdictOf(pair);
    if (phase === "reveal") return t("And who wrote them?");
    if (mayVote) return t("Tap the funnier one.");
    if (isOwn) return t("One of these is yours, so the others decide.");
    return isPlayer ? t("Your vote is in.") : t("The room is voting.");
  }
  return (
    <PromptPage kicker={kickerOf(pair)} prompt={pair.prompt}>
      <p>{noteOf()}</p>
      {mayVote ? (
        <Choices texts={pair.sides.map(({ text }) => text)} onChoose={(side) => act("vote", side)} />
      ) : (
        pair.sides.map(({ text, result }, at) => (
          <div
            key={at}
            className={classes.bubble}
            data-look={beat >= BEAT.points && outcomeOf(pair, at) === "won" ? 2 : at}
            data-chosen={vote === at || undefined}
            data-still
          >
            {vote === at && <small>{t("Your vote")}</small>}
            {text === null ? <small>{t(HIDDEN)}</small> : <bdi>{text}</bdi>}
            {result && beat >= BEAT.votes && (
              <footer>
                {beat >= BEAT.authors && (
                  <span>
                    {result.author && <Face userId={result.author} size={28} />}
                    <bdi>{authorOf(result, names)}</bdi>
                  </span>
                )}
                <b>{t("{count, plural, one {# vote} other {# votes}}", { count: result.votes })}</b>
                {beat >= BEAT.points && result.points > 0 && <b>+{formatNumber(result.points)}</b>}
              </footer>
            )}
          </div>
        ))
      )}
      <Spoken isNews>{phase === "prompt" ? pair.prompt : noteOf()}</Spoken>
    </PromptPage>
  );
}

function Summary({ view: { summary }, match, leaders }: Props): ReactNode {
  const { best, own = [] } = summary ?? {};
  return (
    <PromptPage
      kicker={best ? t("The room's favourite") : undefined}
      prompt={best?.prompt ?? t("There was no answer to show")}
    >
      {best && (
        <div className={classes.bubble} data-look={2}>
          <bdi>{best.text}</bdi>
          <footer>
            <span>
              <Face userId={best.author} size={28} />
              <bdi>{authorOf(best, match.names)}</bdi>
            </span>
          </footer>
        </div>
      )}
      {own.length > 0 && (
        <ul className={classes.own} aria-label={t("Your answers")}>
          {own.map(({ text, points }, at) => (
            <li key={at}>
              <bdi>{text}</bdi>
              <b>+{formatNumber(points)}</b>
            </li>
          ))}
        </ul>
      )}
      {leaders}
    </PromptPage>
  );
}

function Scene(props: Props): ReactNode {
  const { view, match, leaders } = props;
  if (match.ended) return <PromptPage prompt={t("That was the last pair")}>{leaders}</PromptPage>;
  if (view.pair) return <Duel key={view.pair.number} {...props} pair={view.pair} />;
  if (match.phase === "write") return <Writing {...props} />;
  if (match.phase === "heats") return <Heats {...props} />;
  if (match.phase === "scores") return <Summary {...props} />;
  const isWaiting = match.lengthMs === null;
  return (
    <PromptPage prompt={t("Pens down!")}>
      <p>
        {match.isHost &&
          (isWaiting
            ? t("Read the answers, and then tap Next.")
            : t("To read the answers first, tap Pause."))}
        {!match.isHost && (isWaiting ? t("The host is reading the answers.") : t("Here come the answers."))}
      </p>
    </PromptPage>
  );
}

export default function Phone(props: MatchProps): ReactNode {
  const { match, act } = props;
  const view: PunchlineView = Object(match.view);
  const { prompts = [], answers = [] } = view.review ?? {};
  return (
    <>
      <Scene {...props} view={view} />
      {view.review && (
        <HostCheck
          match={match}
          title={t("Check the answers ({count})", { count: answers.length })}
          hint={t("Only you see this list. What you hide reaches no screen or phone, and earns nothing.")}
        >
          {answers.map(({ prompt, text, isHidden = false }, at) => (
            <CheckRow key={`${at} ${text}`} text={text} isHidden={isHidden} act={act}>
              <small className={classes.asked} dir="auto">
                {prompts[prompt]}
              </small>
              <b dir="auto">{text}</b>
            </CheckRow>
          ))}
        </HostCheck>
      )}
    </>
  );
}
