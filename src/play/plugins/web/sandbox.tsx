// A plug-in's web part, in a frame that has no origin: it can read nothing of the page, and only ask it to act.
import { Group, useComputedColorScheme, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { clamp } from "#kernel/numbers.ts";
import { useSoundSetting } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { Loaded, MuteButton } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { fetchAttachment } from "../../matches/web/attachments.ts";
import { play } from "../../parties/web/screen/sounds.ts";
import type { MatchProps } from "../../web/feature.ts";
import {
  FRAME,
  type FromFrame,
  fileUrl,
  type Look,
  type PluginFacts,
  SOUNDS,
  type ToFrame,
} from "../frame.ts";
import { usePlugin } from "./facts.ts";
import classes from "./plugins.module.css";

const VARIABLES =
  "text dimmed heading background panel line accent on-accent good bad gold font font-display".split(" ");
const HEIGHT = { least: 160, most: 4000 };

function lookOf(frame: HTMLIFrameElement): Look {
  const style = getComputedStyle(frame);
  const variables = VARIABLES.map((name) => [`--${name}`, style.getPropertyValue(`--game-${name}`)]);
  const sheets = [...document.styleSheets].filter(({ href }) => !href || href.startsWith(location.origin));
  const fonts = sheets.flatMap(({ cssRules }) =>
    [...cssRules].filter((rule) => rule instanceof CSSFontFaceRule),
  );
  return {
    // A frame is see-through only while its scheme is the page's.
    properties: { ...Object.fromEntries(variables), "color-scheme": style.colorScheme },
    fonts: fonts.map(({ cssText }) => cssText).join(""),
  };
}

interface SandboxProps extends Pick<MatchProps, "match"> {
  plugin: PluginFacts;
  /** The big screen has none. */
  act?: MatchProps["act"];
}

function Sandbox({ plugin, match, act }: SandboxProps): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(HEIGHT.least);
  const [userId, { isOn, volume }, scheme] = [useUser()?.id, useSoundSetting(), useComputedColorScheme()];
  const send = (message: ToFrame): void => frame.current?.contentWindow?.postMessage(message, "*");

  const sendUpdate = useEffectEvent(() => {
    if (!frame.current) return;
    const { phase, step, view, isHost, done, paused, ended, lengthMs } = match;
    const update = {
      phase,
      step,
      view,
      isHost,
      done,
      paused,
      ended,
      player: (match.isPlayer && userId) || null,
      players: Object.entries(match.names).map(([id, name]) => ({ id, name })),
      leaders: match.leaders.map(({ userId: id, nickname: name, score, place }) => ({
        id,
        name,
        score,
        place,
      })),
      seconds: lengthMs && lengthMs / SECOND,
      volume: isOn ? volume / 100 : 0,
    };
    send({ kind: "update", isScreen: !act, update, look: lookOf(frame.current) });
  });
  useEffect(() => sendUpdate(), [match, scheme, isOn, volume]);

  const hear = useEffectEvent(async ({ source, data }: MessageEvent<Partial<FromFrame> | null>) => {
    if (!source || source !== frame.current?.contentWindow) return;
    if (data?.kind === "ready") sendUpdate();
    if (data?.kind === "height") setHeight(clamp(Number(data.px) || 0, HEIGHT.least, HEIGHT.most));
    if (data?.kind === "sound" && data.name && SOUNDS.includes(data.name)) play(data.name);
    if (data?.kind === "act") {
      const isTaken = await act?.(
        String(data.action),
        data.json === undefined ? undefined : JSON.parse(data.json),
      );
      send({ kind: "answer", id: Number(data.id), value: isTaken });
    }
    if (data?.kind === "attachment") {
      const value = await fetchAttachment(match.id, String(data.key)).catch(() => undefined);
      send({ kind: "answer", id: Number(data.id), value });
    }
  });
  useEffect(() => {
    const listener = (event: MessageEvent): void => void hear(event);
    addEventListener("message", listener);
    return () => removeEventListener("message", listener);
  }, []);

  return (
    <iframe
      ref={frame}
      title={plugin.title}
      src={fileUrl(plugin, FRAME.page)}
      sandbox="allow-scripts allow-forms"
      allow="autoplay *"
      className={act ? classes.frame : `${classes.frame} ${classes.onScreen}`}
      style={act && { height }}
      tabIndex={act ? undefined : -1}
    />
  );
}

export function Phone({ pluginId, match, act, leaders }: MatchProps & { pluginId: string }): ReactNode {
  return (
    <Loaded query={usePlugin(pluginId)}>
      {(plugin) => (
        <>
          <VisuallyHidden component="h1">{plugin.title}</VisuallyHidden>
          <Sandbox key={`${match.isHost} ${match.isPlayer}`} plugin={plugin} match={match} act={act} />
          {leaders}
          <Group justify="center">
            <MuteButton />
          </Group>
        </>
      )}
    </Loaded>
  );
}

export function Screen({
  pluginId,
  match,
  leaders,
}: Omit<MatchProps, "act"> & { pluginId: string }): ReactNode {
  return (
    <>
      <Loaded query={usePlugin(pluginId)}>{(plugin) => <Sandbox plugin={plugin} match={match} />}</Loaded>
      <div className={classes.standings}>{leaders}</div>
    </>
  );
}
