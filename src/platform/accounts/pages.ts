/** For the server and the browser's router alike. */
export const PAGES = {
  login: "/login",
  signup: "/signup",
  recover: "/recover",
  setup: "/setup",
  editProfile: "/user/edit",
};
