import type { UpgradeFacts } from "../model/changes/comparison";
import type { KnownWords } from "../model/knownWords";
import type { TerraformDocs } from "../model/words/registryLinks";
import { AWS_WORDS } from "./words/aws";
import { AZURE_WORDS } from "./words/azure";
import { CLOUDFLARE_WORDS } from "./words/cloudflare";
import { GCP_WORDS } from "./words/gcp";
import { KUBERNETES_WORDS } from "./words/kubernetes";

/** One of several resources that share a page of docs. */
export interface ImportSibling {
  /** How its name ends, in lower case. */
  ending: string;
  /** Tells its import ids from those of the rows after it. */
  id: RegExp;
  /** What follows the parent's id in its own. */
  adds: string;
}

/** What is particular to one provider, and stated in none of its sources. */
interface Quirks {
  /** The first version whose Python SDK declares TypedDicts. */
  typedDictsSince?: string;
  /** It is generated in the `kubernetes20` mode, of which a Python SDK shows no sign. */
  isKubernetesMode?: true;
  words?: KnownWords;
  terraformDocs?: TerraformDocs;
  upgrades?: UpgradeFacts;
  importSiblings?: readonly ImportSibling[];
  /** What its classes' names start with. Others' examples leave it out, as in `random.index.Id`. */
  classPrefix?: string;
}

/** `page` is a guide's path beneath the package's own in the Pulumi Registry. */
function guides(name: string, majors: number[], page: (major: number) => string): UpgradeFacts {
  const base = `https://www.pulumi.com/registry/packages/${name}`;
  return { guides: majors.map((major) => ({ major, url: `${base}/${page(major)}/` })) };
}

const pointZero = (major: number): string => `how-to-guides/${major}-0-migration`;
const withV = (major: number): string => `how-to-guides/v${major}-migration`;

const GCP: Quirks = {
  typedDictsSince: "7.30.0",
  words: GCP_WORDS,
  upgrades: {
    ...guides("gcp", [7, 8, 9, 10], pointZero),
    restatedDefaults: [{ name: "deletionPolicy", value: "DELETE" }],
  },
  terraformDocs: {
    provider: "hashicorp/google-beta",
    pages: [
      ["^(resources/.+_iam)_(member|binding|policy|audit_config)$", "$1"],
      [
        "^resources/(billing_subaccount|(folder|project)(_iam|_organization_policy)?|kms_(crypto_key|key_ring)_iam|organization_(iam|iam_custom_role|policy)|project_(default_service_accounts|iam_custom_role|iam_member_remove|service)|service_account(_iam|_key)?|service_networking_peered_dns_domain|tags_location_tag_binding)$",
        "resources/google_$1",
      ],
      [
        "^data-sources/(dns_record_sets|project_service|service_networking_peered_dns_domain|vertex_ai_index|vertex_ai_reasoning_engine_query)$",
        "data-sources/google_$1",
      ],
    ],
  },
  importSiblings: [
    {
      ending: "iammember",
      id: /^\S+ \S+ (?:\S*[:@]|\S*member|all[A-Z])/,
      adds: " {{role}} {{member}}",
    },
    { ending: "iambinding", id: /^\S+ \S*role/i, adds: " {{role}}" },
    { ending: "iamauditconfig", id: / /, adds: " {{service}}" },
    { ending: "iampolicy", id: /^/, adds: "" },
  ],
};

const QUIRKS = new Map<string, Quirks>([
  ["gcp", GCP],
  [
    "azure",
    {
      words: AZURE_WORDS,
      terraformDocs: { provider: "hashicorp/azurerm" },
      upgrades: guides("azure", [6], (major) => `v${major}-migration`),
    },
  ],
  [
    "aws",
    {
      words: AWS_WORDS,
      terraformDocs: { provider: "hashicorp/aws" },
      upgrades: guides("aws", [6, 7], pointZero),
    },
  ],
  ["azuread", { terraformDocs: { provider: "hashicorp/azuread" } }],
  ["cloudflare", { words: CLOUDFLARE_WORDS, terraformDocs: { provider: "cloudflare/cloudflare" } }],
  ["docker", { terraformDocs: { provider: "kreuzwerker/docker" } }],
  ["postgresql", { terraformDocs: { provider: "cyrilgdn/postgresql" } }],
  ["random", { classPrefix: "Random", terraformDocs: { provider: "hashicorp/random" } }],
  ["tls", { terraformDocs: { provider: "hashicorp/tls" } }],
  [
    "azure-native",
    {
      words: AZURE_WORDS,
      upgrades: guides("azure-native", [2, 3], (major) => `from-v${major - 1}-to-v${major}`),
    },
  ],
  ["eks", { upgrades: guides("eks", [3], withV) }],
  [
    "kubernetes",
    { words: KUBERNETES_WORDS, isKubernetesMode: true, upgrades: guides("kubernetes", [4], withV) },
  ],
]);

export function quirksOf(packageName: string): Quirks {
  return QUIRKS.get(packageName) ?? {};
}
