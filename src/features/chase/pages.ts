/** For the server and the browser's router alike. */
export const PAGES = {
  title: "/chase",
  replay: "/chase/games/:id",
};
