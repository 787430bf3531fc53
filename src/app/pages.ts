/** The pages that the shell builds from all features. */
export const SHELL_PAGES = {
  home: "/",
  profile: "/user",
  player: "/players/:username",
  offline: "/offline",
  offlineGame: "/offline/:feature",
};
