import { Button, SimpleGrid, Text } from "@mantine/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { formatMoment, Icon, Loaded, Panel, t } from "#platform/public/ui.ts";
import type { Puzzles } from "../contract.ts";
import { PAGES } from "../pages.ts";
import type { Grade } from "../rules/grades.ts";
import { GRADE_NAMES } from "./names.ts";

export const PUZZLES_KEY = ["solitaire-puzzles"];

export function usePuzzles(): UseQueryResult<Puzzles> {
  return useQuery({ queryKey: PUZZLES_KEY, queryFn: () => call(api.GET("/v1/puzzles")) });
}

export function puzzlePath(grade: Grade): string {
  return PAGES.puzzle.replace(":grade", grade);
}

export function DailyPuzzles(): ReactNode {
  return (
    <Panel title={t("Today's puzzles")}>
      <Loaded query={usePuzzles()}>
        {({ puzzles, endsAt }) => (
          <>
            <Text>
              {t(
                "Three short endings of FreeCell, with every card in sight. In each, only one move wins. The next come at {time}.",
                { time: formatMoment(endsAt) },
              )}
            </Text>
            <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
              {puzzles.map(({ grade, tries, solution }) => (
                <Button
                  key={grade}
                  component={Link}
                  to={puzzlePath(grade)}
                  size="md"
                  variant={solution ? "default" : "filled"}
                  leftSection={solution && <Icon name="check" />}
                >
                  {solution
                    ? t("{grade}: solved in {tries, plural, one {# try} other {# tries}}", {
                        grade: t(GRADE_NAMES[grade]),
                        tries,
                      })
                    : t(
                        "{grade, select, easy {The easy puzzle} medium {The medium puzzle} other {The hard puzzle}}",
                        { grade },
                      )}
                </Button>
              ))}
            </SimpleGrid>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
