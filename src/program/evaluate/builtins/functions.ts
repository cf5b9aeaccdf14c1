import { joinPath, qualify } from "../../../model/ids";
import type { Evaluator } from "../Evaluator";
import { ABSENT, literal, unknown } from "../instructions";
import {
  anyOf,
  type Call,
  callOf,
  choices,
  concatenated,
  type External,
  isCallable,
  isPulumi,
  itemsOf,
  listOf,
  mapChoices,
  type Value,
} from "../values";
import { type Builtin, keyword, predicate, same, scalar, table } from "./Builtin";
import {
  asDict,
  copy,
  deepCopy,
  filtered,
  flattened,
  keys,
  mergeDeep,
  mergeInto,
  mergeNew,
  mergeOptions,
  pairs,
  reduced,
  some,
  values,
  visitEach,
  visitValues,
} from "./collections";
import { INTRINSICS, text } from "./intrinsics";

/** A decorator, with options or without, that leaves a function's arguments and result as they are. */
const transparent: Builtin = (_, { at }, first) =>
  isCallable(first) ? first : { kind: "external", package: "", path: "%same", at };

/** An import by name. Where the name is computed, only its start tells where it leads. */
const importing: Builtin = (evaluator, call, first) =>
  mapChoices(first, (name) => {
    const { at } = call;
    if (name.kind === "literal") return evaluator.importModule(String(name.value), at);
    const parts = (name.kind === "unknown" && name.parts) || [];
    const [start = "", end = ""] = [parts[0], parts.at(-1)].map((part) =>
      typeof part === "string" ? part : "",
    );
    const sdk = /^(@[^/]+\/)?[\w-]+(?=[./])/.exec(start)?.[0];
    if (sdk && evaluator.recorder.isProvider(sdk))
      evaluator.recorder.gap("computed", { package: sdk, name: "", at });
    else if (name.kind !== "absent" && !end.endsWith(".json")) evaluator.importUnknown(start, at);
    return unknown(at);
  });

/** `Field(…)` and `field(…)` stand for the default that they give. */
const fieldDefault: Builtin = (evaluator, call) => {
  const factory = keyword(call, "default_factory") ?? keyword(call, "factory");
  const preset = factory
    ? evaluator.call(factory, callOf(call))
    : (keyword(call, "default") ?? call.items[0]);
  // A field with an alias may be given under that other name, so its value is not certain.
  const hasAlias = keyword(call, "alias") ?? keyword(call, "validation_alias");
  return preset && !hasAlias ? preset : anyOf([preset ?? unknown(call.at), unknown(call.at)]);
};

const register =
  (form: "create" | "call"): Builtin =>
  ({ transforms }, _, first) => {
    transforms.register(form, first);
    return ABSENT;
  };

const FUNCTIONS = new Map([
  ...INTRINSICS,
  ...table({
    // Objects and lists
    "Object.assign dict.update lodash.assign lodash.extend": mergeInto,
    "Object.keys lodash.keys": keys,
    "Object.values lodash.values": values,
    "Object.entries lodash.entries lodash.toPairs": pairs,
    "dict Object.fromEntries types.SimpleNamespace collections.OrderedDict": mergeNew,
    Map: (evaluator, call, first, second) => {
      const made = mergeNew(evaluator, call, first, second);
      return made?.kind === "object" ? Object.assign(made, { isMap: true }) : made;
    },
    "Object.defineProperty Object.defineProperties Object.setPrototypeOf delattr": (
      { escapes },
      call,
      first,
    ) => {
      escapes.call("", call);
      return first;
    },
    "lodash.merge": (evaluator, { items, hasMore, at }, first) => {
      if (first.kind !== "object" || hasMore) return undefined;
      for (const source of items.slice(1)) mergeDeep(evaluator, first, source, at);
      return first;
    },
    "%same Object.freeze Promise.resolve Promise.all vars iter staticmethod types.MappingProxyType":
      same,
    "copy.copy dataclasses.replace lodash.clone": copy,
    "structuredClone copy.deepcopy lodash.cloneDeep": deepCopy,
    "dataclasses.asdict": asDict,
    "dataclasses.field pydantic.Field pydantic.PrivateAttr attrs.field attr.ib": fieldDefault,
    "set frozenset sorted reversed Set": some,
    "list tuple Array.from": (evaluator, call, first, second) => {
      // `Array.from({ length })` has no keys to go over.
      const list = first.kind === "object" && first.cells.has("length") ? unknown(call.at) : first;
      if (isCallable(second)) return visitEach(evaluator, call, list, second);
      const { items, isExact } = itemsOf(list, call.at);
      return listOf([...items], isExact, call.at);
    },
    map: (evaluator, call, first, second) =>
      call.items.length === 2
        ? evaluator.control.each(second, call.at, (item) =>
            evaluator.call(first, callOf(call, item)),
          )
        : undefined,
    filter: (evaluator, call, first, second) => filtered(evaluator, call, second, first),
    "lodash.forEach lodash.each lodash.map lodash.forOwn": visitValues,
    "lodash.flatMap": (evaluator, call, first, second) =>
      flattened(visitValues(evaluator, call, first, second) ?? ABSENT, call.at),
    "functools.reduce": (evaluator, call, first, second) =>
      reduced(evaluator, call, second, first, call.items[2]),
    "itertools.chain": (_, { items, hasMore, at }) =>
      hasMore
        ? undefined
        : concatenated(
            items.map((list) => itemsOf(list, at)),
            at,
          ),
    next: (evaluator, { items, at }, first) =>
      anyOf([evaluator.get(first, null, at), ...items.slice(1)]),
    range: (_, { at }) => listOf([unknown(at, "number")], false, at),
    enumerate: (evaluator, { at }, first) =>
      evaluator.control.each(first, at, (item) => listOf([unknown(at, "number"), item], true, at)),
    zip: (evaluator, { items, at }, first) => {
      const lists = items.map((list) => itemsOf(list, at));
      const isExact = lists.every((list) => list.isExact);
      return evaluator.control.each(first, at, (item, index) => {
        const others = lists
          .slice(1)
          .map((list) => evaluator.get(list, isExact ? index : null, at));
        return listOf([item, ...others], true, at);
      });
    },
    getattr: (evaluator, { items: [, , instead], at }, first, second) => {
      const found = evaluator.getAny(first, second, at);
      return instead ? anyOf([found, instead]) : found;
    },
    "setattr object.__setattr__ operator.setitem pulumi.set Reflect.set": (
      evaluator,
      { items, at },
      first,
      second,
    ) => evaluator.set(first, second, items[2] ?? ABSENT, at),

    // Functions, modules and types
    "functools.partial lodash.partial": (_, { items, hasMore, keywords }, first) => ({
      kind: "bound",
      callee: first,
      items: items.slice(1),
      hasMore,
      keywords,
    }),
    "Reflect.construct": (evaluator, call, first, second) =>
      second.kind === "list" && second.isExact
        ? evaluator.call(first, callOf(call, ...second.items))
        : undefined,
    "functools.wraps": (_, { at }) => ({ kind: "external", package: "", path: "%same", at }),
    "functools.cache functools.lru_cache functools.total_ordering contextlib.contextmanager":
      transparent,
    "dataclasses.dataclass pydantic.dataclasses.dataclass attrs.define attrs.frozen attr.s enum.unique":
      transparent,
    "typing.final typing.override typing.runtime_checkable tenacity.retry lodash.memoize lodash.once":
      transparent,
    "pulumi.input_type pulumi.output_type pulumi.getter pulumi.type_token pulumi.runtime.test":
      transparent,
    "require importlib.import_module": importing,
    "module.createRequire node:module.createRequire": (_, { at }) => ({
      kind: "external",
      package: "",
      path: "require",
      at,
    }),
    "importlib.util.spec_from_file_location importlib.machinery.SourceFileLoader": (
      evaluator,
      { at },
    ) => {
      evaluator.importUnknown("", at);
      return unknown(at);
    },
    "eval exec Function runpy.run_path runpy.run_module": ({ recorder }, { at }) => {
      recorder.unread(at, "It runs code that is chosen or built as the program runs.");
      return unknown(at);
    },
    __import__: (evaluator, call, first, second) =>
      importing(
        evaluator,
        call,
        first.kind === "literal" && call.items.length < 4 && !call.keywords
          ? literal(String(first.value).replace(/\..*/, ""), call.at)
          : first,
        second,
      ),
    "typing.cast": ({ recorder }, _, first, second) => {
      recorder.settle(first);
      return second;
    },
    type: (_, { at }, first) => (first.kind === "object" && first.instanceOf) || unknown(at),
    "issubclass hasattr callable": predicate(() => undefined),
    "typing.TypeVar typing.NewType": ({ recorder }, call) => {
      for (const one of [...call.items, keyword(call, "bound") ?? ABSENT]) recorder.settle(one);
      return unknown(call.at);
    },

    // Pulumi
    "pulumi.output pulumi.secret pulumi.unsecret pulumi.all": same,
    "pulumi.Output.create pulumi.Output.from_input pulumi.Output.secret pulumi.Output.unsecret":
      same,
    "pulumi.Output.all": (_, { items, hasMore, keywords, at }) =>
      keywords ?? listOf(hasMore ? [...items, unknown(at)] : items, !hasMore, at),
    "pulumi.Output.apply": (evaluator, call, first, second) =>
      evaluator.functions.callLater(second, callOf(call, first)),
    "pulumi.ResourceOptions pulumi.ResourceOptions.merge pulumi.mergeOptions": mergeOptions,
    "pulumi.ResourceTransformationResult pulumi.ResourceTransformResult pulumi.InvokeTransformResult":
      ({ memory }, call) => {
        const result = memory.object(call.at);
        const inputs = keyword(call, "props") ?? keyword(call, "args") ?? call.items[0];
        for (const key of ["props", "args"])
          memory.write(result, key, inputs ?? unknown(call.at), call.at);
        return result;
      },
    "pulumi.runtime.registerStackTransformation pulumi.runtime.register_stack_transformation":
      register("create"),
    "pulumi.runtime.registerStackTransform pulumi.runtime.register_stack_transform":
      register("create"),
    "pulumi.runtime.registerResourceTransform pulumi.runtime.register_resource_transform":
      register("create"),
    "pulumi.runtime.registerInvokeTransform pulumi.runtime.register_invoke_transform":
      register("call"),
    // A policy is shown the inputs of resources that others make.
    "@pulumi/policy.validateResourceOfType @pulumi/policy.remediateResourceOfType @pulumi/policy.validateStackResourcesOfType":
      (evaluator, call, first, second) => {
        evaluator.recorder.settle(first);
        evaluator.escapes.lose([second], call.at);
        return unknown(call.at);
      },
    "pulumi.Config": ({ recorder }, { at }, first) => {
      for (const name of choices(first))
        if (name.kind === "literal")
          (recorder.reading.openedConfigs ??= new Set()).add(String(name.value));
      return { kind: "external", package: "pulumi", path: "Config()", at };
    },
    "pulumi.interpolate pulumi.concat pulumi.Output.concat": text,

    // Scalars
    "String str JSON.stringify json.dumps pulumi.jsonStringify": scalar("string"),
    "pulumi.Output.format pulumi.Output.json_dumps pulumi.Config().require": scalar("string"),
    "Number parseInt int float len pulumi.Config().requireNumber pulumi.Config().require_int":
      scalar("number"),
    "Boolean bool pulumi.Config().requireBoolean pulumi.Config().require_bool": scalar("boolean"),
  }),
]);

/** Packages whose functions create no resource, and change no argument. */
const HARMLESS_PACKAGES =
  /^(node:.*|fs|path|os|util|crypto|assert|js-yaml|yaml|json|toml\w*|logging|warnings|re|sys|math|time|datetime|pathlib|textwrap|string|base64|hashlib|urllib|ipaddress|itertools|typing\w*|enum|abc|pprint|pydantic\w*|jinja2|pytest|unittest)$/;

export const isHarmless = (callee: External): boolean =>
  callee.package === "" || isPulumi(callee) || HARMLESS_PACKAGES.test(callee.package);

/** Some packages have several names, and Python's Pulumi has each name in its own file too. */
function nameOf(external: External): string {
  const { package: owner, path } = external;
  if (isPulumi(external))
    return joinPath(
      "pulumi",
      path.replace(/^(resource|output|config)\.(?=[A-Z])|(?<=^runtime\.)stack\./, ""),
    );
  return joinPath(
    owner.replace(/^lodash-es$/, "lodash").replace("typing_extensions", "typing"),
    path,
  );
}

export const hasBuiltin = (owner: External, name: string): boolean =>
  FUNCTIONS.has(qualify(nameOf(owner), name));

/** Undefined where the function is not known. */
export function callBuiltin(evaluator: Evaluator, callee: External, call: Call): Value | undefined {
  const builtin = FUNCTIONS.get(nameOf(callee));
  const missing = call.hasMore ? unknown(call.at) : ABSENT;
  return builtin?.(evaluator, call, call.items[0] ?? missing, call.items[1] ?? missing);
}
