/** For the server and the browser's router alike. */
export const PAGES = { inbox: "/inbox" };
