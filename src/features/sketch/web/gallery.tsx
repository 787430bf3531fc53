// The whole gallery on a phone. Nothing of it is fetched until the player asks.

import { Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { useAction } from "#platform/public/client.ts";
import { ActionButton, t } from "#platform/public/ui.ts";
import { fetchAttachment, useAttachment } from "#play/public/client.ts";
import type { Exhibit, SketchView } from "../rules/view.ts";
import { paintStill } from "./ink.ts";
import { Paper } from "./paper.tsx";
import classes from "./phone.module.css";

const PER_PAGE = 24;

/** In pixels. iOS makes no canvas of over 16 million. */
const POSTER = { width: 3400, frame: 640 };
const LINK_LIFE_MS = 60_000;

function paintPoster(exhibits: Exhibit[]): HTMLCanvasElement {
  const columns = Math.ceil(Math.sqrt(exhibits.length));
  const side = Math.min(POSTER.frame, Math.floor(POSTER.width / columns / 1.06));
  const gap = Math.round(side * 0.06);
  const [across, down] = [side + gap, side + 5 * gap];
  const [poster, sheet] = [document.createElement("canvas"), document.createElement("canvas")];
  Object.assign(poster, {
    width: gap + columns * across,
    height: gap + Math.ceil(exhibits.length / columns) * down,
  });
  const context = must(poster.getContext("2d") ?? undefined);
  context.fillStyle = "#1f3075";
  context.fillRect(0, 0, poster.width, poster.height);
  exhibits.forEach(({ drawing, word, artist }, at) => {
    const [x, y] = [gap + (at % columns) * across, gap + Math.floor(at / columns) * down];
    paintStill(sheet, drawing, side);
    context.drawImage(sheet, x, y);
    Object.assign(context, {
      textAlign: "center",
      fillStyle: "#fff",
      font: `${1.7 * gap}px "Lilita One", sans-serif`,
    });
    context.fillText(word, x + side / 2, y + side + 1.9 * gap, side);
    Object.assign(context, {
      fillStyle: "#c9dfec",
      font: `800 ${1.2 * gap}px "Nunito Variable", sans-serif`,
    });
    context.fillText(artist, x + side / 2, y + side + 3.5 * gap, side);
  });
  return poster;
}

async function download(matchId: string, ids: number[]): Promise<void> {
  const exhibits = await Promise.all(ids.map((id) => fetchAttachment<Exhibit>(matchId, `gallery-${id}`)));
  const poster = paintPoster(exhibits.filter((exhibit) => exhibit !== undefined));
  const file = await new Promise<Blob | null>((resolve) => poster.toBlob(resolve));
  if (!file) throw new Error(t("This device could not make the picture."));
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: "sketch-gallery.png" }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

function Framed({ matchId, id }: { matchId: string; id: number }): ReactNode {
  const { drawing, word = "", artist } = useAttachment<Exhibit>(matchId, `gallery-${id}`) ?? {};
  return (
    <li>
      <Paper drawing={drawing} label={t("A drawing of: {word}", { word })} />
      <bdi>{word}</bdi>
      <small>
        <bdi>{artist}</bdi>
      </small>
    </li>
  );
}

interface GalleryProps {
  matchId: string;
  gallery: NonNullable<SketchView["gallery"]>;
  isOpen: boolean;
}

export function Gallery({ matchId, gallery, isOpen }: GalleryProps): ReactNode {
  const ids = range(gallery.size).filter((id) => !gallery.skipped.includes(id));
  const [shown, setShown] = useState(isOpen ? PER_PAGE : 0);
  const saving = useAction({ mutationFn: () => download(matchId, ids) });
  if (ids.length === 0) return null;
  return (
    <>
      <Group justify="center" align="start">
        <ActionButton action={saving}>{t("Download the gallery")}</ActionButton>
      </Group>
      {shown > 0 && (
        <ul className={classes.frames} aria-label={t("The gallery")}>
          {ids.slice(0, shown).map((id) => (
            <Framed key={id} matchId={matchId} id={id} />
          ))}
        </ul>
      )}
      {shown < ids.length && (
        <Button variant="default" onClick={() => setShown(shown + PER_PAGE)}>
          {shown > 0 ? t("Show more drawings") : t("Show every drawing")}
        </Button>
      )}
    </>
  );
}
