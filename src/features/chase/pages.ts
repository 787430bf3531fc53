/** For the server and the browser's router alike. */
export const PAGES = {
  title: "/chase",
  survival: "/chase/survival",
  run: "/chase/survival/:id",
  replay: "/chase/games/:id",
};
