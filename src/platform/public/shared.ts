// Plain values and functions, for the server, the browser and the terminal alike.

export { DAY, HOUR, isoDate, MINUTE, SECOND, systemClock } from "../clock.ts";
export { formatNumber, formatSeconds } from "../figures.ts";
export { SCREEN_COOKIE } from "../screen-cookie.ts";
export { pollWhereBlocked } from "../socket-transports.ts";
