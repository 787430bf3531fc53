import { Button, Group, Stack, Text } from "@mantine/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { msg } from "#kernel/messages.ts";
import { formatMoment, formatSeconds, Halves, Loaded, Page, Panel, Problem, t } from "#platform/public/ui.ts";
import { useBoards } from "#play/public/client.ts";
import { BoardTable } from "#play/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import type { Daily, GameSummary, GameView } from "../contract.ts";
import { isDecidedByTime, VARIANTS, type VariantId } from "../rules/variants.ts";
import { dailyBoard } from "./names.ts";
import { fetchDaily, useDeal } from "./queries.ts";
import { Result } from "./result.tsx";

const DEALS: Record<VariantId, string> = {
  klondike: msg("One draw-3 deal for everyone, and it can be won."),
  freecell: msg("One deal of FreeCell for everyone, and it can be won."),
  spider: msg("One deal of Spider in 2 suits for everyone, and it can be won."),
};

function useDaily(variant: VariantId): UseQueryResult<Daily> {
  return useQuery({
    queryKey: ["solitaire", "daily", variant],
    queryFn: () => fetchDaily(variant),
    gcTime: 0,
  });
}

function resultOf({ status, variant, score, seconds }: GameSummary): string {
  if (status !== "won") return t("You gave up your first attempt.");
  const time = formatSeconds(seconds);
  return isDecidedByTime(variant)
    ? t("You won your first attempt in {time}.", { time })
    : t("You won your first attempt with {score, plural, one {# point} other {# points}} in {time}.", {
        score,
        time,
      });
}

/** The way to today's deal, given the player's first attempt at it. */
function Attempt({ variant, first }: { variant: VariantId; first: GameSummary | null }): ReactNode {
  const isMember = useUser()?.guest === false;
  const { signup } = useSignInLinks();
  const deal = useDeal();
  if (!isMember)
    return (
      <Button component={Link} to={signup} variant="default">
        {t("Sign up to play it")}
      </Button>
    );
  if (first?.status === "playing")
    return (
      <Button component={Link} to={`/solitaire/${first.id}`}>
        {t("Continue the daily deal")}
      </Button>
    );
  return (
    <>
      <Button
        variant={first ? "default" : "filled"}
        loading={deal.isPending}
        // Naming the first attempt sets this request apart from the one that dealt it, whose reply may have been lost.
        onClick={() =>
          deal.mutate({ variant, ...VARIANTS[variant].daily, deal: "daily", insteadOf: first?.id })
        }
      >
        {first ? t("Try again, unranked") : t("Play the daily deal")}
      </Button>
      <Problem error={deal.error} />
    </>
  );
}

function Leaders({ variant }: { variant: VariantId }): ReactNode {
  const board = useBoards().data?.find(({ id }) => id === dailyBoard(variant));
  // The way to the deal is on this page, so an empty board offers no other.
  const { pathname, search } = useLocation();
  const play = pathname + search;
  return (
    <Panel title={t("Today's leaders")}>
      {board && <BoardTable board={{ ...board, play }} period="day" />}
    </Panel>
  );
}

export function DailyDeal({ variant }: { variant: VariantId }): ReactNode {
  const daily = useDaily(variant);
  return (
    <Halves>
      <Panel title={t("The daily deal")}>
        <Loaded query={daily}>
          {({ game, endsAt }) => (
            <Stack align="start">
              <Text>
                {t(DEALS[variant])}{" "}
                {t("Only your first attempt is ranked, and there are no hints. The next comes at {time}.", {
                  time: formatMoment(endsAt),
                })}
              </Text>
              {game && game.status !== "playing" && <Text fw={800}>{resultOf(game)}</Text>}
              <Attempt variant={variant} first={game} />
            </Stack>
          )}
        </Loaded>
      </Panel>
      <Leaders variant={variant} />
    </Halves>
  );
}

/** In place of the replay of a daily deal, while its day lasts. */
export function SecretGame({ game, until }: { game: GameView; until: string }): ReactNode {
  const { variant } = game;
  const daily = useDaily(variant);
  const isWon = game.status === "won";
  return (
    <Page title={isWon ? t("You won the daily deal") : t("You gave up the daily deal")}>
      <Halves>
        <Loaded query={daily}>
          {({ game: first }) => {
            const isPractice = first !== null && first.id !== game.id;
            return (
              <Panel title={isPractice ? t("This practice attempt") : t("Your first attempt")}>
                <Result game={game} />
                {isPractice && first.status !== "playing" && (
                  <Text fw={800}>
                    {resultOf(first)} {t("That one stands.")}
                  </Text>
                )}
                <Text>
                  {isWon
                    ? t(
                        "Others are still playing this deal, so its replay opens at {time}, when the next one comes.",
                        { time: formatMoment(until) },
                      )
                    : t(
                        "Others are still playing this deal, so its review opens at {time}, when the next one comes.",
                        { time: formatMoment(until) },
                      )}
                </Text>
                <Group>
                  <Attempt variant={variant} first={first} />
                  <Button component={Link} to={`/solitaire?variant=${variant}`} variant="default">
                    {t("Back to Solitaire")}
                  </Button>
                </Group>
              </Panel>
            );
          }}
        </Loaded>
        <Leaders variant={variant} />
      </Halves>
    </Page>
  );
}
