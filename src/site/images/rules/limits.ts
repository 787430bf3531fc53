import { msg } from "#kernel/messages.ts";

export const MAX_UPLOAD_BYTES = 15 * 1024 * 1024;
export const MAX_PIXELS = 60_000_000;
/** Of stored pictures, which are far smaller than the uploads. */
export const MAX_BYTES_PER_ACCOUNT = 200 * 1024 * 1024;

export const TOO_LARGE = msg("That file is over 15 MB. Choose a smaller picture.");

export function imageUrl(id: string): string {
  return `/api/images/${id}`;
}

export function thumbnailUrl(id: string): string {
  return `${imageUrl(id)}/thumbnail`;
}
