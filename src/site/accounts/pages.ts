/** For the server and the browser's router alike. */
export const PAGES = {
  login: "/login",
  signup: "/signup",
  recover: "/recover",
  welcome: "/welcome",
  setup: "/setup",
  editProfile: "/user/edit",
};
