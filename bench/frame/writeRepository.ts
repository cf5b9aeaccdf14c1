import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { newFolder } from "./workspace";

// The shape of a large public repository, mitodl/ol-infrastructure: 86 Python projects under one
// lock file, which share components through a `src` layout. About 5 MB of its 16 MB of code reaches
// a provider.

export const PROJECTS = 86;
const COMPONENTS = 40;
const COMPONENTS_OF_A_PROJECT = 8;
const OTHER_FILES = 700;

const repeated = (count: number, text: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => text(at)).join("\n");

const HEAD =
  "import json\n\nimport pulumi\nimport pulumi_gcp as gcp\nimport pulumi_kubernetes as k8s\n";

/** Each has one line that the upgrade breaks. */
const component = (at: number): string => `${HEAD}
from acme.lib.labels import labels_for


class Service${at}(pulumi.ComponentResource):
    def __init__(self, name, team, opts=None):
        super().__init__("acme:Service${at}", name, None, opts)
        own = pulumi.ResourceOptions(parent=self)
        gcp.compute.Subnetwork(name, network="main", enable_flow_logs=True, opts=own)
${repeated(
  40,
  (part) => `        self.bucket${part} = gcp.storage.Bucket(
            f"{name}-${part}",
            location="EU",
            labels=labels_for(team, part="${part}"),
            versioning=gcp.storage.BucketVersioningArgs(enabled=True),
            opts=own,
        )`,
)}
`;

const workload = (at: number): string => `
topic${at} = gcp.pubsub.Topic("events-${at}", labels=labels_for(TEAM))
settings${at} = k8s.core.v1.ConfigMap(
    "settings-${at}",
    metadata={"namespace": config.require("namespace"), "labels": labels_for(TEAM)},
    data={"topic": topic${at}.id.apply(lambda name: json.dumps({"name": name}))},
)
k8s.apps.v1.Deployment(
    "worker-${at}",
    spec={
        "replicas": config.get_int("replicas") or 2,
        "selector": {"match_labels": {"app": "worker-${at}"}},
        "template": {
            "metadata": {"labels": {"app": "worker-${at}"}},
            "spec": {
                "containers": [
                    {
                        "name": "worker",
                        "image": config.require("image"),
                        "env": [{"name": key, "value": value} for key, value in ENV.items()],
                    }
                ]
            },
        },
    },
)`;

function program(at: number): string {
  const used = (each: number): number => (at + each) % COMPONENTS;
  return `${HEAD}
from acme.lib.labels import labels_for
${repeated(COMPONENTS_OF_A_PROJECT, (each) => `from acme.components.service${used(each)} import Service${used(each)}`)}

TEAM = "team-${at}"
ENV = {"LEVEL": "info", "TEAM": TEAM}
config = pulumi.Config()
${repeated(COMPONENTS_OF_A_PROJECT, (each) => `Service${used(each)}("service-${each}", TEAM)`)}
${repeated(55, workload)}
`;
}

/** Gives its folder, and the number of breaking findings that it has for gcp 9. */
export function writeRepository(): { dir: string; breaks: number } {
  const dir = newFolder();
  function write(name: string, text: string): void {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  const pins = Object.entries({ "pulumi-gcp": "8.41.1", "pulumi-kubernetes": "4.25.0" });
  write(
    "pyproject.toml",
    '[project]\nname = "acme"\ndependencies = ["pulumi-gcp", "pulumi-kubernetes"]\n',
  );
  write(
    "uv.lock",
    pins
      .map(([name, version]) => `[[package]]\nname = "${name}"\nversion = "${version}"\n`)
      .join("\n"),
  );
  write(
    "src/acme/lib/labels.py",
    'def labels_for(team, **more):\n    return {"team": team, **more}\n',
  );
  for (let at = 0; at < COMPONENTS; at++)
    write(`src/acme/components/service${at}.py`, component(at));
  for (let at = 0; at < PROJECTS; at++) {
    const folder = `src/acme/applications/app${at}`;
    write(`${folder}/Pulumi.yaml`, `name: app${at}\nruntime: python\n`);
    write(`${folder}/__main__.py`, program(at));
    for (const stack of ["ci", "qa", "production"])
      write(
        `${folder}/Pulumi.${stack}.yaml`,
        `config:\n  gcp:project: ${stack}\n  app${at}:namespace: app\n`,
      );
  }
  const script = repeated(
    300,
    (at) => `def step${at}(items):\n    return [item + ${at} for item in items]\n`,
  );
  for (let at = 0; at < OTHER_FILES; at++) write(`scripts/group${at % 20}/script${at}.py`, script);
  return { dir, breaks: COMPONENTS };
}
