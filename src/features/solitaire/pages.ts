/** For the server and the browser's router alike. */
export const PAGES = {
  lobby: "/solitaire",
  puzzle: "/solitaire/puzzles/:grade",
  game: "/solitaire/:gameID",
};
