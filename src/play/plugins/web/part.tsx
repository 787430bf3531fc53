import { type ComponentType, lazy } from "react";
import { site } from "#platform/public/client.ts";
import type { WebFeature, WebFormat } from "../../web/feature.ts";
import { PLUGINS_FEATURE } from "../frame.ts";

declare module "#platform/ui/site.ts" {
  interface SiteFacts {
    /** Their ids. */
    plugins?: string[];
  }
}

function formatOf(pluginId: string): WebFormat {
  function bound<Props extends object>(
    load: () => Promise<ComponentType<Props & { pluginId: string }>>,
  ): ComponentType<Props> {
    return lazy(async () => {
      const Part = await load();
      return { default: (props: Props) => <Part {...props} pluginId={pluginId} /> };
    });
  }
  return {
    Picture: bound(async () => (await import("./briefing.tsx")).Picture),
    loadBriefing: async () => (await import("./briefing.tsx")).loadBriefing(pluginId),
    Phone: bound(async () => (await import("./sandbox.tsx")).Phone),
    Screen: bound(async () => (await import("./sandbox.tsx")).Screen),
  };
}

/** It has formats, and no page of its own. */
export const plugins: WebFeature = {
  name: PLUGINS_FEATURE,
  position: Infinity,
  routes: {},
  formats: Object.fromEntries((site.plugins ?? []).map((id) => [id, formatOf(id)])),
};
