const base = ["model", "program", "languages", "format"];
const engines = ["compare", "preview", "search", "snippets"];
const beneathIndexer = [...base, "acquire", "read", ...engines];
const beneathFaces = [...beneathIndexer, "project", "check", "indexer"];
const forPages = [...base, ...engines, "check", "project/stacks", "app/ui", "app/data"];

/** What each folder of src/ may import, besides itself. */
const mayImport = {
  model: [],
  acquire: ["model"],
  program: ["model"],
  // `acquire` is for finding pins.
  languages: ["model", "program", "acquire"],
  read: ["model", "acquire", "program", "languages"],
  project: ["model", "acquire", "program", "languages"],
  format: ["model", "program"],
  ...Object.fromEntries(engines.map((folder) => [folder, base])),
  search: [...base, "preview"],
  check: [...base, "compare"],
  indexer: beneathIndexer,
  service: beneathFaces,
  cli: [...beneathFaces, "service"],
  "app/ui": [],
  // `acquire`, `read` and `indexer` are for the worker that opens a dropped schema.
  "app/data": [...beneathIndexer, "indexer/objects"],
  "app/shared": forPages,
  "app/routes": [...forPages, "app/shared", "app/features"],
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
      from: { path: "^src/app/features/([^/]+)/" },
      to: { path: "^src/", pathNot: `^src/(${forPages.join("|")}|app/shared|app/features/$1)/` },
    },
    {
      name: "no-node-in-the-browser",
      severity: "error",
      from: { path: "^src/app/" },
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
