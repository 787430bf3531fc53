// Plain values and functions, for the server, the browser and the terminal alike.

export { DAY, HOUR, isoDate, MINUTE, SECOND, systemClock } from "../clock.ts";
export { formatList, formatNumber, formatOrdinal, formatSeconds } from "../figures.ts";
export { currentLanguage, t } from "../languages/current.ts";
export { inEnglish, SOURCE_LANGUAGE, type Translator } from "../languages/translator.ts";
export { SCREEN_COOKIE } from "../screen-cookie.ts";
export { pollWhereBlocked } from "../socket-transports.ts";
