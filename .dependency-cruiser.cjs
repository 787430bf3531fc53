/** The platform's parts, lowest first. A part imports only from the layers before its own. */
const PLATFORM_LAYERS = [
  ["store", "workers"],
  ["http", "realtime", "audit"],
  ["accounts"],
  ["shows", "sheets"],
  ["images", "wallet", "leaderboards"],
  ["challenges", "admin", "contests"],
  ["events", "parties", "sso", "site"],
];

/** All of the platform that a feature may import. */
const PUBLIC_MODULES = ["shared", "contract", "server", "store", "http", "sockets", "client", "ui"];

const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const platform = (parts) => `^src/platform/(${parts.join("|")})/`;
const CLIENT = "^src/.*(/web/|/terminal/|platform/ui/|platform/public/(ui|client)[.]ts$)";

module.exports = {
  forbidden: [
    forbid("no-cycle", {}, { circular: true }),
    forbid("no-unresolved", {}, { couldNotResolve: true }),
    forbid("kernel-stands-alone", { path: "^src/kernel/" }, { path: "^src/(?!kernel/)" }),
    forbid("platform-imports-no-feature", { path: "^src/platform/" }, { path: "^src/(app|features)/" }),
    forbid(
      "features-use-the-public-modules",
      { path: "^src/features/" },
      { path: "^src/platform/", pathNot: `^src/platform/public/(${PUBLIC_MODULES.join("|")})[.]ts$` },
    ),
    forbid(
      "platform-imports-no-public-module",
      { path: "^src/platform/" },
      { path: "^src/platform/public/" },
    ),
    forbid("features-know-no-app", { path: "^src/features/" }, { path: "^src/app/" }),
    forbid(
      "no-feature-imports-another",
      { path: "^src/features/([^/]+)/" },
      { path: "^src/features/", pathNot: "^src/features/$1/" },
    ),
    forbid(
      "rules-are-pure",
      { path: "^src/features/([^/]+)/rules/" },
      { pathNot: "^src/(kernel|features/$1/rules)/" },
    ),
    forbid(
      "solver-is-pure",
      { path: "^src/features/([^/]+)/solver/" },
      { pathNot: "^src/(kernel|features/$1/(rules|solver))/|node_modules/tinyqueue/" },
    ),
    forbid(
      "clients-import-no-server",
      { path: CLIENT },
      {
        path: "^src/(.*/server/|platform/((store|workers|http|realtime|audit)/|public/(server|store|http|sockets)[.]ts$))",
        pathNot: "/contract\\.ts$",
      },
    ),
    forbid("servers-import-no-client", { path: "^src/", pathNot: CLIENT }, { path: CLIENT }),
    forbid(
      "clients-take-only-types-from-contracts",
      { path: CLIENT },
      { path: "^src/.*[/-]contract\\.ts$", dependencyTypesNot: ["type-only"] },
    ),
    forbid("generated-is-types-only", {}, { path: "^src/generated/", dependencyTypesNot: ["type-only"] }),
    forbid(
      "only-the-store-has-drivers",
      { pathNot: "^src/platform/store/" },
      { path: "node_modules/(@photostructure/sqlite|mongodb|@socket.io/mongo-adapter)/" },
    ),
    ...PLATFORM_LAYERS.slice(0, -1).map((layer, at) =>
      forbid(
        `platform-order-${layer[0]}`,
        { path: platform(layer) },
        { path: platform(PLATFORM_LAYERS.slice(at + 1).flat()) },
      ),
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: ["^src/.*\\.test\\.ts$", "^src/features/[^/]+/testing/"] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
