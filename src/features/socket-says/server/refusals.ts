import { msg } from "#kernel/messages.ts";
import { defineRefusals, Refusal } from "#platform/public/http.ts";

export const { refusal, orThrow } = defineRefusals({
  "socket-says/secret": [
    403,
    "This game is part of an event or a duel, and can be seen once that has closed.",
  ],
  "socket-says/secret-today": [403, "This is the day's sequence, and can be seen once its day is over."],
  "socket-says/daily-played": [
    409,
    "You have had your try at today's sequence. There is a new one tomorrow.",
  ],
  "socket-says/no-such-game": [404, "There is no finished game with that id."],
  "socket-says/no-such-code": [404, "No duel is waiting under that code. A code is good for 10 minutes."],
  "socket-says/own-duel": [409, "That is your own duel. Give the code to someone else."],
  "socket-says/already-playing": [409, "You are in a game. Finish it or quit it first."],
  "socket-says/no-game": [409, "You are not in a game."],
  "socket-says/wrong-round": [409, "That is not the round being played."],
  "socket-says/too-early": [409, "The sequence is still on show. Answer once it is cleared."],
  "socket-says/already-answered": [409, "You have answered this round. Wait for its result."],
  "socket-says/not-now": [409, "The game takes no answer just now. Try again when it goes on."],
  "socket-says/own-account": [409, "You cannot remove yourself here. Delete your account on the site."],
});

export function unknownSymbol(word: string): Refusal {
  const sentence = word
    ? msg('"{word}" is not one of the symbols.', { word: [...word].slice(0, 24).join("") })
    : msg("The answer is empty.");
  return new Refusal(400, "socket-says/unknown-symbol", [sentence, msg("Try again.")]);
}
