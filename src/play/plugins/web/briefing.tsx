// A plug-in's card and briefing: its own pictures and lines, and plain ones where it gives none.

import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import type { Briefing, BriefingStep } from "../../web/feature.ts";
import { At, Cup, Finger, Handset, Illustration, Stopwatch } from "../../web/illustration.tsx";
import type { PluginFacts } from "../frame.ts";
import { fetchPlugin, usePlugin } from "./facts.ts";
import classes from "./plugins.module.css";

const GROUNDS = ["#0f6b6b", "#7a2a6b", "#8a4a12", "#2a5a9c", "#3d6b22", "#8c2a3a"];
const PIECE = "M-70-60h44a24 24 0 1 1 42 0h44v44a24 24 0 1 1 0 42v44H-70V26a24 24 0 1 0 0-42z";

function groundOf({ id }: PluginFacts): string {
  return GROUNDS[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % GROUNDS.length] ?? "";
}

const PLAIN_TEXTS = [
  "",
  msg("Play on your phone, before the time runs out."),
  msg("The big screen shows who is ahead."),
];

function StepPicture({ plugin, at, src }: { plugin: PluginFacts; at: number; src?: string }): ReactNode {
  if (src) return <img src={src} alt="" className={classes.picture} />;
  return (
    <Illustration ground={groundOf(plugin)}>
      {at === 0 && (
        <At at={[196, 162]} turn={-8} scale={1.2}>
          <path d={PIECE} fill="#ffcf40" stroke="#10162f" strokeWidth={5} strokeLinejoin="round" />
          <text x={8} y={34} fontFamily="Lilita One" fontSize={76} textAnchor="middle" fill="#10162f">
            {[...plugin.title][0]}
          </text>
        </At>
      )}
      {at === 1 && (
        <>
          <Handset at={[170, 150]} turn={-6} scale={1.2}>
            <rect x={-38} y={-20} width={76} height={44} rx={10} fill="#ec5e04" />
          </Handset>
          <Finger at={[184, 158]} />
          <Stopwatch at={[310, 90]} />
        </>
      )}
      {at === 2 && <Cup at={[200, 150]} scale={1.6} />}
    </Illustration>
  );
}

export function Picture({ pluginId }: { pluginId: string }): ReactNode {
  const plugin = usePlugin(pluginId).data;
  return plugin && <StepPicture plugin={plugin} at={0} src={plugin.picture} />;
}

export async function loadBriefing(pluginId: string): Promise<Briefing> {
  const plugin = await fetchPlugin(pluginId);
  function step(at: number): BriefingStep {
    const { text = PLAIN_TEXTS[at] ?? "", picture = at === 0 ? plugin.picture : undefined } =
      plugin.briefing[at] ?? {};
    return { text, Picture: () => <StepPicture plugin={plugin} at={at} src={picture} /> };
  }
  return { steps: [step(0), step(1), step(2)] };
}
