import { msg } from "#kernel/messages.ts";
import { defineRefusals, Refusal } from "#platform/public/http.ts";
import { type Game, LIMITS } from "./collections.ts";

export const { refusal } = defineRefusals({
  "solitaire/no-such-move": [400, "Cards cannot move between those two places."],
  "solitaire/nothing-to-draw": [400, "There are no cards there to turn."],
  "solitaire/draw-pile-not-empty": [400, "The discard is turned over only when the draw pile is empty."],
  "solitaire/cards-not-there": [400, "Those cards are not lying face up on top of that place."],
  "solitaire/one-card-only": [400, "Only one card at a time can move there."],
  "solitaire/needs-king": [400, "Only a king can go on an empty pile."],
  "solitaire/needs-ace": [400, "A stack starts with an ace."],
  "solitaire/wrong-for-pile": [400, "A card goes on the next rank up, in the other colour."],
  "solitaire/wrong-for-stack": [400, "A stack takes the next rank of its own suit."],
  "solitaire/stays-on-stack": [400, "In this game, a card that is on a stack stays there."],
  "solitaire/cell-taken": [400, "A cell holds one card."],
  "solitaire/not-a-run": [400, "Cards move together only if they go down in rank, in alternating colours."],
  "solitaire/run-too-long": [400, "That run is too long."],
  "solitaire/not-one-suit": [400, "Cards move together only if they go down in rank, in one suit."],
  "solitaire/wrong-rank": [400, "A card goes on the next rank up, of any suit."],
  "solitaire/runs-leave-alone": [400, "A run leaves by itself, once it goes from king to ace in one suit."],
  "solitaire/empty-pile": [
    400,
    "A row cannot be dealt while a pile is empty. Put a card on every pile first.",
  ],
  "solitaire/not-yours": [403, "This is someone else's game. It can be watched once it is over."],
  "solitaire/not-yours-today": [403, "This is someone else's daily deal. It can be watched tomorrow."],
  "solitaire/not-yours-yet": [
    403,
    "This is someone else's attempt in an event or a duel. It can be watched once that has closed.",
  ],
  "solitaire/not-found": [404, "There is no such game."],
  "solitaire/stale-version": [409, "The game has changed in the meantime, perhaps in another tab."],
  "solitaire/puzzle-over": [409, "That day's puzzles are over. There are three new ones."],
  "solitaire/game-over": [409, "This game is over."],
  "solitaire/not-over": [409, "A game is reviewed once it is over."],
  "solitaire/daily-secret": [409, "The daily deal has no hint, replay or review until its day ends."],
  "solitaire/in-event": [
    409,
    "An attempt in an event or a duel has no hint, undo or new deal, and no replay or review until that has closed.",
  ],
  "solitaire/round-paused": [409, "The host has paused the round."],
  "solitaire/time-up": [409, "Time is up. Your game counts as it stands."],
  "solitaire/nothing-to-undo": [409, "There is no move to undo."],
  "solitaire/nothing-to-redo": [409, "There is no move to redo."],
  "solitaire/cannot-finish": [409, "Drawing and playing to the stacks is not enough to win yet."],
  "solitaire/finish-costs": [409, "Finishing has to turn the discard over, which costs points."],
  "solitaire/freecell-only": [409, "Only FreeCell, which hides no card, says this without a hint."],
  "solitaire/not-lost": [409, "This game is not known to be lost, so there is nothing to go back for."],
  "solitaire/no-way-back": [409, "No earlier position of this game is known to be winnable."],
  "solitaire/too-long": [
    409,
    msg("A game holds at most {most} moves. Give this one up and deal again.", { most: LIMITS.stepsPerGame }),
  ],
  "solitaire/too-many-games": [
    409,
    msg("You have {count} games in progress. Finish one or give one up first.", {
      count: LIMITS.gamesInProgress,
    }),
  ],
});

/** Why a game that is secret keeps its hint, history or review back. */
export function secrecyOf({ contestId }: Game): Refusal {
  return refusal(contestId ? "solitaire/in-event" : "solitaire/daily-secret");
}

export function runTooLong(limit: number, extra: object): Refusal {
  const { status, code, text } = refusal("solitaire/run-too-long");
  const most = msg(
    "{limit, plural, one {Only # card can move there.} other {Only # cards can move there at once.}}",
    { limit },
  );
  return new Refusal(status, code, [text, most, msg("Free a cell or a pile to move more.")], {
    extra: { ...extra, limit },
  });
}
