import { findOrigin } from "#platform/http/address.ts";
import type { Api } from "#platform/http/api.ts";
import { robotsHeaders } from "#platform/http/headers.ts";
import { createHttpServer } from "#platform/http/server.ts";
import { languageOf } from "#platform/languages/catalogues.ts";
import { version, webFolder } from "#platform/package.ts";
import { admitSockets } from "#platform/realtime/admission.ts";
import type { Services } from "#platform/services.ts";
import type { Settings } from "#platform/settings.ts";
import { findScreen, scopeOfScreen } from "#play/parties/server/access.ts";
import { servePluginFiles } from "#play/plugins/server/frame-page.ts";
import { loadPlugins } from "#play/plugins/server/loading.ts";
import { headOf } from "#site/identity/server/head.ts";
import { type Assembly, assemble, type Options } from "./assembly.ts";
import { SHELL_PAGES } from "./pages.ts";
import { builtInIds } from "./parts.ts";
import { startSweeps } from "./sweeps.ts";

export interface Server {
  api: Api;
  services: Services;
  accounts: Assembly["accounts"];
  collections: Assembly["collections"];
  parts: Assembly["served"];
  /** The paths at which a browser gets the web app. */
  pages: readonly string[];
  sweep(): Promise<void>;
  /** Finishes the requests in flight, then closes the store. */
  close(): Promise<void>;
}

export function listPages(parts: Assembly["served"]): string[] {
  return [SHELL_PAGES, ...parts.map(({ pages = {} }) => pages)].flatMap((table) => Object.values(table));
}

/** The whole site, ready to listen. */
export async function createServer(settings: Settings, options?: Options): Promise<Server> {
  const plugins = options?.plugins ?? (await loadPlugins(settings.PLUGINS, builtInIds(options?.features)));
  const assembly = await assemble(settings, { ...options, plugins });
  const { services, accounts, served: parts, switchedOff } = assembly;
  const pages = listPages(parts);
  const api = await createHttpServer(services, {
    version,
    webApp: {
      folder: webFolder,
      pages,
      headFor(request) {
        const head = headOf(
          services,
          findOrigin(request, settings) ?? "",
          languageOf(request.headers, services.site.record.language),
        );
        const sso = settings.OIDC_ISSUER && settings.OIDC_NAME;
        return {
          ...head,
          facts: {
            ...head.facts,
            switchedOff,
            sso,
            plugins: plugins.length > 0 ? plugins.map(({ game }) => game.id) : undefined,
          },
        };
      },
    },
    authenticate: accounts.authenticate,
    scopeOfScreen: (token) => scopeOfScreen(services, token),
    routes(scope) {
      for (const part of parts) part.routes?.(scope, services);
    },
  });
  servePluginFiles(api, services, plugins);
  admitSockets(services, accounts.authenticate, (token) => findScreen(services.store, token));
  for (const part of parts) part.sockets?.serve(accounts);
  if (settings.REDIS_URL) await services.realtime.useRedis(settings.REDIS_URL, services.log);
  services.realtime.attach(api.server, () => robotsHeaders(services.site));
  api.addHook("preClose", async () => services.realtime.hangUp());
  await api.ready();
  for (const part of parts) await part.starter?.(services);
  await services.downtime.start();
  const sweeper = startSweeps(services, assembly.parts);
  await sweeper.run();

  return {
    api,
    services,
    accounts,
    collections: assembly.collections,
    parts,
    pages,
    sweep: sweeper.run,
    async close() {
      await api.close();
      await services.downtime.stop();
      await sweeper.stop();
      for (const part of assembly.parts) await part.stop?.();
      await assembly.close();
    },
  };
}
