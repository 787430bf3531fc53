/**
 * A big screen's page keeps its token here, since a cookie is all that a picture's request brings. One browser may show
 * several screens, so it holds the latest few.
 */
export const SCREEN_COOKIE = { name: "pitstop_screens", separator: ".", most: 4 } as const;
