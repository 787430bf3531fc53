import { Button, Modal, Text, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { ApiError, api, call, queryClient, useAction } from "#platform/public/client.ts";
import { Confetti, DeadEnd, formatNumber, Loaded, t } from "#platform/public/ui.ts";
import { useEnsurePlayer } from "#site/public/client.ts";
import type { Puzzles, PuzzleView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { puzzleRules as rules } from "../rules/puzzles.ts";
import { type Move, wholeTable } from "../rules/state.ts";
import { GRADE_NAMES } from "./names.ts";
import { PUZZLES_KEY, puzzlePath, usePuzzles } from "./puzzles.tsx";
import { Notice, Room, Tools, useNoticesCover } from "./room.tsx";
import { Playable } from "./table/playable.tsx";
import { Surface } from "./table/surface.tsx";
import { describeMove } from "./table/words.ts";

const KIND = { variant: "freecell", isPuzzle: true } as const;
const SHOWN_MOVE_MS = 550;

interface Props {
  day: string;
  puzzle: PuzzleView;
  /** The first of the others that is not solved yet. */
  next: PuzzleView | undefined;
}

/** The server judges the first move. Whatever follows it is played in the page, to see why it wins or loses. */
function Puzzle({ day, puzzle: { grade, state: start, choices, tries, solution }, next }: Props): ReactNode {
  const navigate = useNavigate();
  const ensurePlayer = useEnsurePlayer();
  const [moves, setMoves] = useState<Move[]>([]);
  const [isShowing, setShowing] = useState(false);
  const [isHelping, setHelping] = useState(false);
  const [noticesRef, covered] = useNoticesCover();
  const state = useMemo(() => moves.reduce(rules.applyMove, rules.stateOf(start, {})), [start, moves]);
  const table = useMemo(() => wholeTable(state), [state]);

  const answer = useAction({
    async mutationFn(move: Move) {
      await ensurePlayer();
      return call(api.POST("/v1/puzzles/{grade}", { params: { path: { grade } }, body: { day, ...move } }));
    },
    onSuccess: ({ puzzle }) =>
      queryClient.setQueryData<Puzzles>(
        PUZZLES_KEY,
        (all) =>
          all && { ...all, puzzles: all.puzzles.map((each) => (each.grade === grade ? puzzle : each)) },
      ),
    onError(error) {
      setMoves([]);
      if (error instanceof ApiError && error.status === 409)
        queryClient.invalidateQueries({ queryKey: PUZZLES_KEY });
    },
  });

  const due = isShowing ? solution?.[moves.length] : undefined;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => setMoves((made) => [...made, due]), SHOWN_MOVE_MS);
    return () => clearTimeout(timer);
  }, [due]);

  function play(move: Move): void {
    if (answer.isPending || isShowing) return;
    if (moves.length === 0) answer.mutate(move);
    if (rules.validateMove(state, move).ok) setMoves([...moves, move]);
  }

  function goBack(kept: number, shows = false): void {
    setShowing(shows);
    setMoves(moves.slice(0, kept));
    if (kept === 0) answer.reset();
  }

  const isWon = rules.isWon(state);
  const isWrong = answer.data?.correct === false;
  const onward = next ? (
    <Button component={Link} to={puzzlePath(next.grade)}>
      {t("Next puzzle")}
    </Button>
  ) : (
    <Button component={Link} to={PAGES.lobby}>
      {t("Back to Solitaire")}
    </Button>
  );
  function news(): [words: string, action?: ReactNode] {
    if (answer.error) return [answer.error.message];
    if (answer.isPending) return [t("Checking that move…")];
    if (isWrong)
      return [
        t("No win follows that move."),
        <Button key="again" onClick={() => goBack(0)}>
          {t("Try again")}
        </Button>,
      ];
    if (isWon) return [next ? t("All cards are home.") : t("That was the last of today's puzzles."), onward];
    if (answer.data) return [t("That is the move! Play it out, or go on."), onward];
    if (solution) return [t("You have solved this one."), onward];
    return [
      t("FreeCell with one cell. Of the {count} moves here, only one wins. Make it.", { count: choices }),
    ];
  }
  const [words, action] = news();
  const last = moves.at(-1);
  const cannotUndo = (moves.length === 0 || answer.isPending) && t("There is no move to undo");

  return (
    <Room
      isPuzzle
      heading={`${t("Today's puzzles")} · ${t(GRADE_NAMES[grade])}`}
      contestId={null}
      figures={[{ name: msg("Tries"), value: formatNumber(tries) }]}
      tools={
        <Tools
          tools={[
            {
              icon: "undo",
              children: t("Undo"),
              whyNot: cannotUndo,
              onClick: () => goBack(moves.length - 1),
            },
            {
              icon: "play",
              children: t("Show the win"),
              whyNot: !solution && t("Find its first move first"),
              onClick: () => goBack(0, true),
            },
            { icon: "help", children: t("Help"), onClick: () => setHelping(true) },
            { icon: "back", children: t("Solitaire"), onClick: () => navigate(PAGES.lobby) },
          ]}
        />
      }
      notices={
        <>
          <VisuallyHidden>{last && describeMove(last, table)}</VisuallyHidden>
          <Notice>
            <span>{words}</span>
            {action}
          </Notice>
        </>
      }
      noticesRef={noticesRef}
    >
      <Surface table={table} kind={KIND} covered={covered}>
        {(layout, space) => (
          <Playable
            table={table}
            layout={layout}
            space={space}
            scene="play"
            isDeliberate={moves.length === 0}
            onMove={play}
          />
        )}
      </Surface>
      {answer.data?.correct && <Confetti />}
      <Modal opened={isHelping} onClose={() => setHelping(false)} title={t("How to play")}>
        <Text>
          {t(
            "This is FreeCell with four piles and one cell. Cards go downwards in alternating colours, any card fills an empty pile, and the cell holds one card. The aim is to build the stacks up to the kings.",
          )}
        </Text>
        <Text mt="sm">
          {t(
            "Only one first move can still lead to a win. Drag a card, or tap it and then where it should go. After a wrong move you can play on, to see why it loses.",
          )}
        </Text>
      </Modal>
    </Room>
  );
}

export default function PuzzlePage(): ReactNode {
  const { grade } = useParams();
  return (
    <Loaded query={usePuzzles()}>
      {({ day, puzzles }) => {
        const puzzle = puzzles.find((each) => each.grade === grade);
        const next = puzzles.find((each) => each !== puzzle && !each.solution);
        return puzzle ? (
          <Puzzle key={`${day} ${grade}`} day={day} puzzle={puzzle} next={next} />
        ) : (
          <DeadEnd title={t("No such puzzle")} action={t("Back to Solitaire")} to={PAGES.lobby}>
            {t("Each day has an easy, a medium and a hard one.")}
          </DeadEnd>
        );
      }}
    </Loaded>
  );
}
