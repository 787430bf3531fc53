// The site's icons, as PNG: its logo, or else a chequered flag on its accent.
import type { Sharp } from "sharp";
import type { Reader } from "#platform/public/store.ts";
import { loadSharp } from "../../images/server/sharp.ts";
import { blobId } from "../../images/server/storage.ts";
import type { IconKind } from "../contract.ts";
import type { SiteRecord } from "./record.ts";

/** A phone cuts an icon that has a `margin` to its own shape, and would show black where it is transparent. */
export const ICONS: Record<IconKind, { size: number; margin?: number }> = {
  tab: { size: 64 },
  apple: { size: 180, margin: 14 },
  192: { size: 192 },
  512: { size: 512 },
  maskable: { size: 512, margin: 110 },
};

const CLEAR = "#0000";
const [DARK, WHITE] = [Buffer.from("10162fff", "hex"), Buffer.from("ffffffff", "hex")];
const FLAG_PIXELS = 1024;

/** The flag of `favicon.svg`, in its 40 by 40 units. It is drawn here because the decoder of SVG is switched off. */
function flagAt(slanted: number, y: number): Buffer | undefined {
  const x = slanted + 0.14 * y - 3;
  if (x < 8 || x >= 33 || y < 7 || y >= (x < 12 ? 34 : 25)) return undefined;
  return x >= 12 && (Math.floor((x - 12) / 7) + Math.floor((y - 7) / 6)) % 2 === 0 ? WHITE : DARK;
}

async function drawFlag(): Promise<Sharp> {
  const sharp = await loadSharp();
  const pixels = Buffer.alloc(FLAG_PIXELS * FLAG_PIXELS * 4);
  const unit = 40 / FLAG_PIXELS;
  for (let at = 0; at < FLAG_PIXELS * FLAG_PIXELS; at++) {
    const colour = flagAt((at % FLAG_PIXELS) * unit, Math.floor(at / FLAG_PIXELS) * unit);
    if (colour) pixels.set(colour, at * 4);
  }
  return sharp(pixels, { raw: { width: FLAG_PIXELS, height: FLAG_PIXELS, channels: 4 } });
}

async function drawIcon(reader: Reader, { logoId, accent }: SiteRecord, kind: IconKind): Promise<Buffer> {
  const { size, margin = 0 } = ICONS[kind];
  const logo = logoId && (await reader.getBlob(blobId(logoId, "thumbnail")));
  // The flag has room around it already.
  const edge = logo ? margin : Math.round(margin / 2);
  const background = logo ? (margin ? "#fff" : CLEAR) : accent;
  const sharp = await loadSharp();
  const picture = logo ? sharp(logo) : await drawFlag();
  if (background !== CLEAR) picture.flatten({ background });
  return picture
    .resize(size - 2 * edge, size - 2 * edge, { fit: "contain", background })
    .extend({ top: edge, bottom: edge, left: edge, right: edge, background })
    .png()
    .toBuffer();
}

function versionOf({ logoId, accent }: SiteRecord): string {
  return logoId ?? accent.slice(1);
}

/** Browsers keep an icon for long whatever they are told, so another icon has another address. */
export function iconUrl(record: SiteRecord, kind: IconKind): string {
  return `/api/site/icons/${kind}?v=${versionOf(record)}`;
}

/** Gives a function that draws each icon once for each logo. */
export function createIconDrawer(reader: Reader): (record: SiteRecord, kind: IconKind) => Promise<Buffer> {
  const drawn = new Map<IconKind, { version: string; png: Promise<Buffer> }>();
  return (record, kind) => {
    const [version, kept] = [versionOf(record), drawn.get(kind)];
    if (kept?.version === version) return kept.png;
    const png = drawIcon(reader, record, kind);
    drawn.set(kind, { version, png });
    png.catch(() => drawn.delete(kind));
    return png;
  };
}
