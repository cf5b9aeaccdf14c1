// Programs of our own for gcp 10.1.0, with what its examples seldom or never use.

export const CONFIG = {
  "project:region": "europe-west1",
  "project:days": "30",
  "project:strict": "true",
  "project:token": "hunter2",
  "project:labels": '{"teamName":"storage"}',
};

const IMPORTS = `import * as pulumi from "@pulumi/pulumi";\nimport * as gcp from "@pulumi/gcp";\n`;
const BUCKET = `const logs = new gcp.storage.Bucket("logs", {location: "EU"});\n`;

const SOURCES = {
  maps: `
const logs = new gcp.storage.Bucket("logs", {
    location: "EU",
    labels: {costCenter: "a", "app.example/tierName": "b", snake_case: "c"},
    lifecycleRules: [{action: {type: "SetStorageClass", storageClass: "COLDLINE"}, condition: {numNewerVersions: 2}}],
});
export const one = logs.effectiveLabels.apply(labels => labels.someKey);
export const none = logs.effectiveLabels.apply(labels => labels?.otherKey);`,

  config: `
const config = new pulumi.Config();
const region = config.get("region") || "us-central1";
const zone = config.get("aRatherLongNameOfASetting") || "a-default-that-is-long-enough-to-wrap-the-line";
const days = config.getNumber("days") ?? 7;
const strict = config.requireBoolean("strict");
const logs = new gcp.storage.Bucket(\`logs-\${strict}\`, {
    location: strict ? region : zone,
    labels: config.requireObject<Record<string, string>>("labels"),
    lifecycleRules: [{action: {type: "Delete"}, condition: {age: days * 2 * 3 - 1}}],
    name: config.requireSecret("token"),
});`,

  options: `${BUCKET}
const europe = new gcp.Provider("europe", {region: "europe-west1", batching: {sendAfter: "5s"}});
const copy = new gcp.storage.Bucket("copy", {location: "EU"}, {
    dependsOn: [logs],
    provider: europe,
    protect: true,
    ignoreChanges: ["lifecycleRules"],
    customTimeouts: {create: "5m"},
    aliases: [{name: "older"}],
});
const project = gcp.organizations.getProject({}, {provider: europe});
export const number = project.then(project => project.number);`,

  "text and JSON": `${BUCKET}
const project = gcp.organizations.getProject({});
const note = new gcp.storage.BucketObject("note", {
    bucket: logs.name,
    name: pulumi.interpolate\`{\${logs.name}}/"\${project.then(p => p.number)}"\`,
    content: \`first "line" \\\\n {}
second ü \\\`\\\`\\\` """ ends in "\`,
    contentType: JSON.stringify({keptAsIs: [1, 2.5, null, true], café: "😀"}),
    cacheControl: pulumi.jsonStringify({selfLink: logs.selfLink}),
    contentLanguage: logs.url.apply(url => JSON.stringify({theUrl: url})),
    contentEncoding: pulumi.concat(logs.url, "/x"),
});`,

  "names that hide each other": `${BUCKET}
const name = gcp.organizations.getProject({});
const args = "outer";
const lambda = "a keyword";
const logsName = "camel";
const logs_name = "snake";
export const captured = pulumi.all([name, logs.url]).apply(([project, name]) => \`\${project.number}/\${name}\`);
export const nested = pulumi.all([logs.url, logs.selfLink]).apply(([url, link]) =>
    pulumi.all([logs.id, logs.location]).apply(([id, type]) => \`\${url}\${link}\${id}\${type}\${args}\`));
export const words = [lambda, logsName, logs_name];`,

  "functions and lists": `
export = async () => {
    const policy = await gcp.organizations.getIAMPolicy({
        auditConfigs: [{service: "allServices", auditLogConfigs: [{logType: "DATA_READ", exemptedMembers: ["x"]}]}],
    });
    const found = await gcp.compute.getAddresses({});
    return {
        policyData: policy.policyData,
        links: found.addresses.map(one => \`link:\${one.selfLink}\`),
        count: found.addresses.length,
        second: found.addresses?.[1]?.address,
        ninth: found.addresses?.[8]?.address,
    };
}`,
};

export const CONSTRUCTS = Object.entries(SOURCES).map(([name, body]) => ({
  name,
  source: IMPORTS + body,
}));
