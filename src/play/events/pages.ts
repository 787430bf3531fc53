/** For the server and the browser's router alike. */
export const PAGES = {
  events: "/events",
  newEvent: "/events/new",
  event: "/events/:id",
  editEvent: "/events/:id/edit",
  seasons: "/seasons",
  season: "/seasons/:id",
};
