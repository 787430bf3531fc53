// Plain values and functions, for the server, the browser and the terminal alike.

export { PASSWORD_LENGTH } from "../accounts/rules/names.ts";
export { DAY, HOUR, isoDate, MINUTE, SECOND } from "../clock.ts";
export { createCoarsening } from "../coarsening.ts";
export { formatNumber, formatSeconds } from "../figures.ts";
export {
  type Body,
  type Look,
  lookFor,
  PAINT_NAMES,
  PAINTS,
  type Paint,
  pictureUrl,
} from "../images/drawn/looks.ts";
export { imageUrl, thumbnailUrl } from "../images/rules/limits.ts";
export { pollWhereBlocked } from "../socket-transports.ts";
