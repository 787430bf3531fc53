import type { Feature } from "#play/public/server.ts";
import { format } from "./format.ts";

export const quiz: Feature = { name: "quiz", position: 6, formats: [format] };
