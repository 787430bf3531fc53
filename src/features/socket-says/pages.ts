/** For the server and the browser's router alike. */
export const PAGES = {
  intro: "/socket-says",
  game: "/socket-says/games/:id",
};
