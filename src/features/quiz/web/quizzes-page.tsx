import { Button, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { msg } from "#kernel/messages.ts";
import { site, useAction } from "#platform/public/client.ts";
import {
  ActionButton,
  Banner,
  BY_DATE,
  Cards,
  Column,
  Loaded,
  Pager,
  Panel,
  SearchField,
  t,
  useListAddress,
  usePageInAddress,
} from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import type { QuizSummary } from "../contract.ts";
import { PAGES } from "../pages.ts";
import QuizArt from "./art.tsx";
import { createQuiz, editorOf, useQuizzes } from "./queries.ts";
import { QuizCard } from "./quiz-card.tsx";
import classes from "./quizzes.module.css";
import { SOURCE_NAMES, untitled } from "./words.ts";

type Source = QuizSummary["source"];

const PAGE_SIZE = 12;
const SOURCES: Source[] = ["own", "builtIn", "shared"];

const NONE_YET: Record<Source, string> = {
  own: msg("None yet. Write one, import one, or copy one from below and change it."),
  builtIn: msg("This site has none."),
  shared: msg("Nobody else has shared one yet. To share yours, open its menu."),
};

const STEPS = [
  {
    title: msg("Write or import"),
    text: msg(
      "Eight kinds of question, with pictures. Bring what you have from Kahoot, Moodle, Quizlet or a spreadsheet, or start with flags, sums and general knowledge.",
    ),
  },
  {
    title: msg("Play it live"),
    text: msg(
      "The question is on the big screen and on every phone. Players scan a code and need no account. A quick right answer earns most.",
    ),
  },
  {
    title: msg("Set it as homework"),
    text: msg(
      "Everyone answers at their own pace until it closes. Your report shows who knew what, and which questions were hardest.",
    ),
  },
];

function Shelf({ source, q }: { source: Source; q?: string }): ReactNode {
  const [page, turnTo] = usePageInAddress(source);
  const query = useQuizzes({ source, q, page, size: PAGE_SIZE });
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{t(SOURCE_NAMES[source])}</Title>
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <Text c="dimmed">{q ? t("None has those words in its title.") : t(NONE_YET[source])}</Text>
          ) : (
            <>
              <Cards>
                {list.items.map((quiz) => (
                  <QuizCard key={quiz.id} quiz={quiz} />
                ))}
              </Cards>
              <Pager list={list} onChange={turnTo} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

function Library(): ReactNode {
  const { read, change } = useListAddress(BY_DATE, PAGE_SIZE);
  const firstPages = Object.fromEntries(SOURCES.map((source) => [source, undefined]));
  return (
    <>
      <SearchField
        label={t("Search the quizzes")}
        address={{ read, change: (values, options) => change({ ...firstPages, ...values }, options) }}
      />
      {SOURCES.map((source) => (
        <Shelf key={source} source={source} q={read("q")} />
      ))}
    </>
  );
}

function Start(): ReactNode {
  const navigate = useNavigate();
  const write = useAction({
    mutationFn: () => createQuiz({ title: untitled(), questions: [] }),
    onSuccess: ({ id }) => navigate(editorOf(id)),
  });
  return (
    <>
      <ActionButton action={write} size="md">
        {t("Write a quiz")}
      </ActionButton>
      <Button component={Link} to={PAGES.importQuiz} size="md" variant="default">
        {t("verb|Import")}
      </Button>
    </>
  );
}

function WayIn(): ReactNode {
  const { signup, login } = useSignInLinks();
  const isOpen = site.signup !== "closed";
  return (
    <>
      <Button component={Link} to={isOpen ? signup : login} size="md">
        {isOpen ? t("Sign up to host") : t("Log in to host")}
      </Button>
      <Button component={Link} to="/join" size="md" variant="default">
        {t("Join with a code")}
      </Button>
    </>
  );
}

export default function QuizzesPage(): ReactNode {
  const isMember = useUser()?.guest === false;
  return (
    <Column title={t("Quiz")}>
      <Banner
        title={t("Quiz")}
        text={t(
          "For a class, a team or a pub. The questions go on the big screen, and everyone answers on their phone.",
        )}
        art={<QuizArt />}
      >
        {isMember ? <Start /> : <WayIn />}
      </Banner>
      {isMember ? (
        <Library />
      ) : (
        <div className={classes.steps}>
          {STEPS.map(({ title, text }) => (
            <Panel key={title} title={t(title)}>
              <Text>{t(text)}</Text>
            </Panel>
          ))}
        </div>
      )}
    </Column>
  );
}
