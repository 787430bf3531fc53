import { Anchor, Button, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link } from "react-router";
import { refresh } from "#platform/public/client.ts";
import { Confetti, Figures, formatNumber, formatSeconds, Page, Panel, t } from "#platform/public/ui.ts";
import { standingsQuery, useContest } from "#play/public/client.ts";
import { ContestStrip } from "#play/public/ui.ts";
import type { GameView } from "../contract.ts";
import { countOnStacks } from "../rules/state.ts";
import classes from "./game.module.css";
import { boardOf, isKnownDeal } from "./names.ts";

function Standing({ game }: { game: GameView }): ReactNode {
  const me = useQuery(standingsQuery(boardOf(game), "day")).data?.me;
  if (!me?.rank) return null;
  return (
    <Anchor component={Link} to="/leaderboards?period=day">
      {me.link.endsWith(game.id)
        ? t("That puts you at number {rank, number} today", { rank: me.rank })
        : t("Your best keeps you at number {rank, number} today", { rank: me.rank })}
    </Anchor>
  );
}

function whyUnranked(game: GameView): string {
  const { hinted, deal } = game;
  if (hinted) return t("With hints, a win is not ranked and earns no challenge.");
  if (isKnownDeal(game)) return t("On a known deal, a win is not ranked and earns no challenge.");
  return deal === "daily"
    ? t("Only a first attempt without undo is ranked.")
    : t("This game was not ranked.");
}

function againstPar(moves: number, par: number): string {
  if (moves === par) return t("Exactly on the par of {par}.", { par });
  const values = { count: Math.abs(moves - par), par };
  return moves < par
    ? t("{count, plural, one {# move} other {# moves}} under the par of {par}!", values)
    : t("{count, plural, one {# move} other {# moves}} over the par of {par}.", values);
}

/** The figures of a game that is over, and what a win counts for. */
export function Result({ game }: { game: GameView }): ReactNode {
  return (
    <>
      <Figures
        figures={{
          [t("Score")]: formatNumber(game.score),
          [t("Time")]: formatSeconds(game.playedSeconds),
          [t("Moves")]: game.moves,
        }}
      />
      {game.status === "won" && game.par !== null && <Text fw={800}>{againstPar(game.moves, game.par)}</Text>}
      {game.status === "won" && game.ranked && game.seconds > game.playedSeconds + 1 && (
        <Text c="dimmed" size="sm">
          {t("With its pauses it took {time}, which is what the boards count.", {
            time: formatSeconds(game.seconds),
          })}
        </Text>
      )}
      {game.status === "won" &&
        (game.ranked ? <Standing game={game} /> : <Text c="dimmed">{whyUnranked(game)}</Text>)}
    </>
  );
}

interface AttemptProps {
  game: GameView;
  contestId: string;
}

function AttemptResult({ game, contestId }: AttemptProps): ReactNode {
  const link = useContest(contestId).data?.link;
  return (
    <Stack gap="sm">
      <Figures
        figures={{
          [t("Cards")]: countOnStacks(game.state),
          [t("Time")]: formatSeconds(game.seconds),
          [t("Moves")]: game.moves,
        }}
      />
      <Button component={Link} to={link ?? "/events"} size="md" autoFocus>
        {t("See the standings")}
      </Button>
    </Stack>
  );
}

/** In place of the replay of an attempt, until its contest has closed. */
export function SealedGame(attempt: AttemptProps): ReactNode {
  return (
    <Page title={t("Your attempt is in")} width={560}>
      <ContestStrip id={attempt.contestId} isInset onSettled={() => refresh("solitaire")} />
      <Panel>
        <AttemptResult {...attempt} />
        <Text c="dimmed">{t("The replay and the review open once nobody has this deal still to play.")}</Text>
      </Panel>
    </Page>
  );
}

export function Victory({
  game,
  onDeal,
  onReplay,
}: {
  game: GameView;
  onDeal(): void;
  onReplay(): void;
}): ReactNode {
  useEffect(() => void refresh("challenges"), []);
  return (
    <>
      <Confetti />
      <div className={classes.victory}>
        <Title order={2} fz={40}>
          {t("You won!")}
        </Title>
        {game.contestId ? (
          <AttemptResult game={game} contestId={game.contestId} />
        ) : (
          <>
            <Result game={game} />
            <Stack gap="xs">
              <Button size="md" onClick={onDeal} autoFocus>
                {t("Deal a new game")}
              </Button>
              <Button variant="default" onClick={onReplay}>
                {game.secretUntil ? t("Today's leaders") : t("Watch the replay")}
              </Button>
            </Stack>
          </>
        )}
      </div>
    </>
  );
}
