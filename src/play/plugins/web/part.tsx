import { type ComponentType, lazy } from "react";
import { site } from "#platform/public/client.ts";
import type { WebFeature, WebFormat } from "../../web/feature.ts";
import { PLUGINS_FEATURE, type PluginFacts } from "../frame.ts";

declare module "#platform/ui/site.ts" {
  interface SiteFacts {
    plugins?: PluginFacts[];
  }
}

function formatOf(plugin: PluginFacts): WebFormat {
  function bound<Props extends object>(
    load: () => Promise<ComponentType<Props & { plugin: PluginFacts }>>,
  ): ComponentType<Props> {
    return lazy(async () => {
      const Part = await load();
      return { default: (props: Props) => <Part {...props} plugin={plugin} /> };
    });
  }
  return {
    Picture: bound(async () => (await import("./briefing.tsx")).Picture),
    loadBriefing: async () => (await import("./briefing.tsx")).briefingOf(plugin),
    Phone: bound(async () => (await import("./sandbox.tsx")).Phone),
    Screen: bound(async () => (await import("./sandbox.tsx")).Screen),
  };
}

/** It has formats, and no page of its own. */
export const plugins: WebFeature = {
  name: PLUGINS_FEATURE,
  position: Infinity,
  routes: {},
  formats: Object.fromEntries((site.plugins ?? []).map((plugin) => [plugin.id, formatOf(plugin)])),
};
