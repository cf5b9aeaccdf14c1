export const urnOf = (type, name) => `urn:pulumi:dev::shop::${type}::${name}`;

/** The text of a `pulumi stack export` that holds `[type, name, inputs]` resources. */
export function stackExport(resources) {
  const all = [["pulumi:pulumi:Stack", "shop-dev", undefined], ...resources];
  const entries = all.map(([type, name, inputs]) => ({ urn: urnOf(type, name), type, inputs }));
  return JSON.stringify({ version: 3, deployment: { manifest: {}, resources: entries } }, null, 4);
}
