// Plain values and functions, for the server, the browser and the terminal alike.

export { colourOf, drawFace } from "../accounts/rules/face.ts";
export { identityKey, PASSWORD_LENGTH } from "../accounts/rules/names.ts";
export { imageUrl, thumbnailUrl } from "../images/rules/limits.ts";
