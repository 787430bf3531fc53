/** The floors, lowest first, each with its layers of parts. Imports point down, between floors and between layers. */
const FLOORS = {
  platform: [
    ["store", "workers"],
    ["http", "realtime"],
  ],
  site: [
    ["audit"],
    ["accounts"],
    ["spoilers", "sheets", "images", "backup"],
    ["wallet", "groups", "network"],
    ["admin"],
    ["sso", "identity"],
  ],
  play: [
    ["rankings", "runs", "lists"],
    ["leaderboards"],
    ["challenges", "contests"],
    ["matches", "live"],
    ["events", "duels", "parties", "playlists"],
    ["plugins"],
  ],
};
const LEVELS = ["kernel", ...Object.keys(FLOORS), "art", "features", "app"];

const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const within = (folder, names) => `^${folder}/(${names.join("|")})/`;
const CLIENT = "^src/.*(/web/|/terminal/|platform/(ui|client)/|/public/(ui|client)[.]ts$)";

const importsPointDown = LEVELS.slice(0, -1).map((level, at) =>
  forbid(
    `${level}-imports-nothing-above`,
    { path: `^src/${level}/` },
    { path: within("src", LEVELS.slice(at + 1)) },
  ),
);

const floorRules = Object.entries(FLOORS).flatMap(([floor, layers]) => [
  forbid(
    `${floor}-is-entered-through-its-public-modules`,
    { path: "^src/", pathNot: within("src", [floor, "app"]) },
    { path: `^src/${floor}/(?!public/)` },
  ),
  forbid(
    `${floor}-imports-no-public-module-of-its-own`,
    { path: `^src/${floor}/` },
    { path: `^src/${floor}/public/` },
  ),
  ...layers
    .slice(0, -1)
    .map((layer, at) =>
      forbid(
        `${floor}-order-${layer[0]}`,
        { path: within(`src/${floor}`, layer) },
        { path: within(`src/${floor}`, layers.slice(at + 1).flat()) },
      ),
    ),
]);

module.exports = {
  forbidden: [
    forbid("no-cycle", {}, { circular: true }),
    forbid("no-unresolved", {}, { couldNotResolve: true }),
    ...importsPointDown,
    ...floorRules,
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
        path: "^src/(.*/server/|platform/(store|workers|http|realtime)/|site/(audit|backup)/|.*/public/(server|store|http|sockets)[.]ts$)",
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
