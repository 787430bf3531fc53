import { defineRefusals } from "#platform/public/http.ts";
import { TOO_LARGE } from "../rules/limits.ts";

export const { refusal } = defineRefusals({
  "images/no-file": [400, "Send the picture as a multipart form, in a field named file."],
  "images/empty": [400, "That file is empty."],
  "images/svg": [400, "That is an SVG or XML file, not a photo. Save it as PNG and try again."],
  "images/unsupported": [400, "That file is not a JPEG, PNG, HEIC, WebP, GIF or AVIF picture."],
  "images/damaged": [400, "That picture is cut short or damaged. Save or copy it again."],
  "images/too-many-pixels": [400, "That picture has over 60 megapixels. Choose a smaller one."],
  "images/not-yours": [
    400,
    "One of the pictures is not an upload of yours, or has expired. Upload it again.",
  ],
  "images/not-found": [404, "There is no such picture."],
  "images/storage-full": [
    409,
    "Your pictures fill your 200 MB. Delete some; their room is free a day later.",
  ],
  "images/too-large": [413, TOO_LARGE],
  "images/busy": [429, "Many pictures are arriving at once. Try again in a moment."],
});
