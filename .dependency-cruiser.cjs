const engines = ["compare", "search", "snippets"];
const beneathBuild = ["model", "acquire", "read", "format", ...engines];
const forPages = ["model", "format", ...engines, "check", "read/stacks", "app/ui", "app/data"];

/** What each folder of src/ may import, besides itself. */
const mayImport = {
  model: [],
  acquire: ["model"],
  read: ["model", "acquire"],
  format: ["model"],
  ...Object.fromEntries(engines.map((folder) => [folder, ["model", "format"]])),
  check: ["model", "format", "compare"],
  build: beneathBuild,
  cli: [...beneathBuild, "check", "build"],
  "app/ui": [],
  // `acquire`, `read` and `build` are for the worker that opens a dropped schema.
  "app/data": [...beneathBuild, "build/objects"],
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
