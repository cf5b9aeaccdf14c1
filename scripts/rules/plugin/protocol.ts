import protobuf from "protobufjs";

// The few messages of Terraform's plugin protocol that asking needs, in its versions 5 and 6.

const declarations = (version: Protocol): string => `
  syntax = "proto3";
  message Empty {}
  message Packed { bytes msgpack = 1; }
  message Step { string name = 1; }
  message Path { repeated Step steps = 1; }
  message Diagnostic { int32 severity = 1; string summary = 2; string detail = 3; Path path = 4; }
  message Attribute {
    string name = 1; string type = 2;
    bool required = 4; bool optional = 5; bool computed = 6; bool sensitive = 7;
    ${version === 5 ? "bool writeOnly = 10;" : "Nested nested = 10; bool writeOnly = 11;"}
  }
  message Nested { repeated Attribute attributes = 1; int32 nesting = 3; }
  message Block { repeated Attribute attributes = 2; repeated NestedBlock blocks = 3; }
  message NestedBlock {
    string name = 1; Block block = 2; int32 nesting = 3; int32 minItems = 4; int32 maxItems = 5;
  }
  message Schema { Block block = 2; }
  message NamedSchema { string name = 1; Schema schema = 2; }
  message Schemas {
    Schema provider = 1; repeated NamedSchema resources = 2; repeated NamedSchema dataSources = 3;
  }
  message Capabilities { bool writeOnly = 2; }
  message Configure { string terraformVersion = 1; Packed config = 2; }
  message Validate { string name = 1; Packed config = 2; Capabilities capabilities = 3; }
  message Verdict { repeated Diagnostic diagnostics = 1; }
  message Plan { string name = 1; Packed prior = 2; Packed proposed = 3; Packed config = 4; }
  message Planned {
    Packed state = 1; repeated Path replacing = 2; repeated Diagnostic diagnostics = 4;
  }`;

export type Protocol = 5 | 6;

export interface WirePath {
  /** A step into a list or a map has an empty name. */
  steps: { name: string }[];
}

export interface WireAttribute {
  name: string;
  /** JSON, such as `["list","string"]`. Empty where `nested` is given. */
  type: string;
  required: boolean;
  optional: boolean;
  computed: boolean;
  sensitive: boolean;
  writeOnly: boolean;
  nested?: { attributes: WireAttribute[]; nesting: number } | null;
}

export interface WireBlock {
  attributes: WireAttribute[];
  blocks: { name: string; block: WireBlock; nesting: number; minItems: number; maxItems: number }[];
}

interface NamedSchema {
  name: string;
  schema: { block: WireBlock };
}

export interface Verdict {
  diagnostics: { severity: number; summary: string; detail: string; path: WirePath | null }[];
}

export interface Replies {
  schemas: { provider: { block: WireBlock }; resources: NamedSchema[]; dataSources: NamedSchema[] };
  configure: Verdict;
  validateResource: Verdict;
  validateDataSource: Verdict;
  plan: Verdict & { state: { msgpack: Uint8Array } | null; replacing: WirePath[] };
}

export type Call = keyof Replies;

const CALLS: Record<Call, { request: string; reply: string } & Record<Protocol, string>> = {
  schemas: { request: "Empty", reply: "Schemas", 5: "GetSchema", 6: "GetProviderSchema" },
  configure: { request: "Configure", reply: "Verdict", 5: "Configure", 6: "ConfigureProvider" },
  validateResource: {
    request: "Validate",
    reply: "Verdict",
    5: "ValidateResourceTypeConfig",
    6: "ValidateResourceConfig",
  },
  validateDataSource: {
    request: "Validate",
    reply: "Verdict",
    5: "ValidateDataSourceConfig",
    6: "ValidateDataResourceConfig",
  },
  plan: { request: "Plan", reply: "Planned", 5: "PlanResourceChange", 6: "PlanResourceChange" },
};

// A schema's blocks nest deeper than the library allows by default.
Object.assign(protobuf.Reader, { recursionLimit: 1000 });

const MESSAGES = {
  5: protobuf.parse(declarations(5)).root,
  6: protobuf.parse(declarations(6)).root,
};

export function methodOf(call: Call, protocol: Protocol): string {
  return `/tfplugin${protocol}.Provider/${CALLS[call][protocol]}`;
}

/** Requests are the same in both versions. */
export function encodeRequest(call: Call, request: object): Buffer {
  return Buffer.from(MESSAGES[5].lookupType(CALLS[call].request).encode(request).finish());
}

export function decodeReply<Name extends Call>(
  call: Name,
  protocol: Protocol,
  bytes: Uint8Array,
): Replies[Name] {
  const type = MESSAGES[protocol].lookupType(CALLS[call].reply);
  return type.decode(bytes) as unknown as Replies[Name];
}
