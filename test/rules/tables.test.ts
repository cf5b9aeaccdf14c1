import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { shippedTable } from "../../src/read/rules/table/RulesTable";
import { tablePath } from "../../src/read/rules/table/shippedFiles";
import { attributeAt } from "../../src/read/rules/terraform/declared";

const PACKAGES = readdirSync(dirname(tablePath("gcp"))).flatMap(
  (file) => /^(.+)-rules\.json$/.exec(file)?.[1] ?? [],
);

test("the tables beside gcp's are under 2.5 MB together", () => {
  const others = PACKAGES.filter((name) => name !== "gcp");
  expect(others).toEqual(["aws", "azure", "cloudflare", "docker", "postgresql", "random", "tls"]);
  expect(others.reduce((sum, name) => sum + statSync(tablePath(name)).size, 0)).toBeLessThan(
    2_500_000,
  );
});

test.each(PACKAGES)("%s's table credits its sources, and holds no prose", (name) => {
  const { credit, provider } = shippedTable(name).header;
  expect(credit).toContain(provider.replace("/", "/terraform-provider-"));
  expect(credit).toMatch(/MPL-2\.0[^]*Apache-2\.0/);
  const text = gunzipSync(readFileSync(tablePath(name))).toString();
  expect(text).not.toMatch(/"description":/);
});

/** Model-labelled, from what each provider documents. A rule that is `undefined` is not declared. */
const FACTS = {
  "aws@7.31.0 rds/instance:Instance aws_db_instance": {
    engine: { replaces: true, providerSets: true },
    storage_encrypted: { replaces: true },
    instance_class: { replaces: undefined },
    backup_retention_period: { integer: true, min: 0, max: 35 },
    auto_minor_version_upgrade: { default: true },
    password: { secret: true, conflictsWith: ["manage_master_user_password", "password_wo"] },
    domain_dns_ips: { minItems: 2, maxItems: 2 },
    endpoint: { outputOnly: true },
  },
  "aws@7.31.0 ec2/instance:Instance aws_instance": {
    subnet_id: { replaces: true },
    user_data: { replacesWhen: "sometimes" },
    "root_block_device.volume_size": { replaces: undefined },
    tenancy: { values: ["default", "dedicated", "host"] },
  },
  "aws@7.31.0 eks/cluster:Cluster aws_eks_cluster": {
    encryption_config: { replacesWhen: "removed" },
  },
  "aws@7.31.0 lambda/function:Function aws_lambda_function": {
    filename: { exactlyOneOf: ["filename", "image_uri", "s3_bucket"] },
    timeout: { default: 3, min: 1, max: 900 },
  },
  "aws@7.31.0 vpc/securityGroupIngressRule:SecurityGroupIngressRule aws_vpc_security_group_ingress_rule":
    {
      security_group_id: { replaces: true },
      from_port: { min: -1, max: 65535, replaces: undefined },
    },
  "aws@6.83.0 s3/bucketV2:BucketV2 aws_s3_bucket": {
    bucket: { replaces: true, conflictsWith: ["bucket_prefix"] },
    force_destroy: { default: false, replaces: undefined },
  },
  "aws@6.83.4 rds/instance:Instance aws_db_instance": {
    engine: { replaces: true, providerSets: true },
    instance_class: { replaces: undefined },
  },
  "aws@7.7.0 sqs/queue:Queue aws_sqs_queue": {
    fifo_queue: { replaces: true, default: false },
    region: { providerSets: true },
  },
  "aws@7.14.0 ebs/volume:Volume aws_ebs_volume": {
    availability_zone: { replaces: true },
    size: { replaces: undefined, integer: true },
  },
  "aws@7.23.0 ecr/repository:Repository aws_ecr_repository": {
    name: { replaces: true },
    image_tag_mutability: { default: "MUTABLE", replaces: undefined },
  },
  "azure@6.40.0 network/subnet:Subnet azurerm_subnet": {
    virtual_network_name: { replaces: true },
    address_prefixes: { replaces: undefined },
  },
  "azure@6.40.0 core/resourceGroup:ResourceGroup azurerm_resource_group": {
    location: { replaces: true },
    tags: { replaces: undefined },
  },
  "cloudflare@6.17.0 index/record:Record cloudflare_dns_record": {
    zone_id: { replaces: true },
  },
  "azure@5.89.0 storage/account:Account azurerm_storage_account": {
    account_tier: { replaces: true },
    primary_access_key: { outputOnly: true, secret: true },
  },
  "cloudflare@6.17.0 index/dnsRecord:DnsRecord cloudflare_dns_record": {
    zone_id: { replaces: true },
    proxied: { default: false },
  },
  "cloudflare@5.49.1 index/record:Record cloudflare_record": {
    type: { replaces: true },
    hostname: { outputOnly: true },
  },
  "docker@5.0.0 index/container:Container docker_container": {
    image: { replaces: true },
    restart: { default: "no", replaces: undefined },
  },
  "docker@4.11.2 index/remoteImage:RemoteImage docker_image": {
    keep_locally: { replaces: undefined },
  },
  "postgresql@3.17.0 index/role:Role postgresql_role": {
    password: { secret: true },
    connection_limit: { default: -1, min: -1, replaces: undefined },
  },
  "random@4.21.1 index/randomPassword:RandomPassword random_password": {
    length: { replaces: true, integer: true },
    special: { default: true },
    result: { outputOnly: true, secret: true },
  },
  "random@3.2.0 index/randomPet:RandomPet random_pet": {
    separator: { replaces: true, default: "-" },
  },
  "tls@5.5.1 index/privateKey:PrivateKey tls_private_key": {
    ecdsa_curve: { default: "P224", values: ["P224", "P256", "P384", "P521"] },
  },
  "tls@5.5.1 index/selfSignedCert:SelfSignedCert tls_self_signed_cert": {
    private_key_pem: { secret: true, replaces: true },
  },
  "tls@4.11.1 index/privateKey:PrivateKey tls_private_key": {
    rsa_bits: { replaces: true, default: 2048 },
  },
};

test.each(Object.entries(FACTS))("the table knows %s", (subject, facts) => {
  const [name, version, token, terraformName] = subject.split(/[@ ]/);
  const table = shippedTable(name);
  const release = table.releaseOf(version);
  expect(release.origin.asOf).toBeUndefined();
  const known = table.rulesOf("resource", `${name}:${token}`, version, release);
  expect(known.terraformName).toBe(terraformName);
  for (const [path, expected] of Object.entries(facts)) {
    const { unknown = [], ...rules } = attributeAt(known.attributes, path).rules;
    const found = Object.keys(expected).map((rule) => [
      rule,
      unknown.includes(rule) ? "unknown" : rules[rule],
    ]);
    expect(Object.fromEntries(found), path).toEqual(expected);
  }
});
