/** For the server and the browser's router alike. */
export const PAGES = { admin: "/admin/sso", slip: "/welcome/sso" };
