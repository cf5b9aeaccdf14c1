const pure = ["model", "format", "compare", "snippets", "search"];

/** What each folder of src/ may import, besides itself. */
const mayImport = {
  model: [],
  format: ["model"],
  compare: ["model"],
  snippets: ["model"],
  search: ["model"],
  sources: ["model"],
  indexer: [...pure, "sources"],
  cli: [...pure, "sources", "indexer"],
  ui: [],
  // `sources` and `indexer` are for the worker that opens a dropped schema.
  data: [...pure, "sources", "indexer"],
  parts: [...pure, "ui", "data"],
  routes: [...pure, "ui", "data", "parts", "features"],
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `${folder}-boundary`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: "^src/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
    })),
    {
      name: "features-boundary",
      severity: "error",
      from: { path: "^src/features/([^/]+)/" },
      to: { path: "^src/", pathNot: `^src/(${pure.join("|")}|ui|data|parts|features/$1)/` },
    },
    {
      name: "no-node-in-the-browser",
      severity: "error",
      from: { path: "^src/(ui|data|parts|features|routes)/" },
      to: { path: "^(node:)?(fs|path|os|crypto|zlib|http|child_process)(/|$)", reachable: true },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.tsx?$" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
