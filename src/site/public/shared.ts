// Plain values and functions, for the server, the browser and the terminal alike.

export { identityKey, PASSWORD_LENGTH } from "../accounts/rules/names.ts";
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
