// Ways to stand between a program and the SDK. Each defines `$F(kind, name, args, options)` in
// terms of `$NEXT`, which takes the same. Those that are `opaque` pass through code that the
// evaluator does not read, so what they pass may be unread, but never lost.

const typescript = {
  helper: `function $F(kind, name, args, options) {
    const { labels, ...rest } = args ?? {};
    return $NEXT(kind, name, { ...rest, ...(labels && { labels }) }, options);
  }`,
  component: `class $FBase extends pulumi.ComponentResource {
    constructor(name) { super("proof:index:Part", name + "-$F"); }
    make(...all) { return $NEXT(...all); }
  }
  class $FPart extends $FBase {
    made: any;
    constructor(kind, name, private args, options) { super(name); this.made = this.make(kind, name, options); }
    make(kind, name, options) { return super.make(kind, name, this.args, options); }
  }
  const $F = (kind, name, args, options) => new $FPart(kind, name, args, options).made;`,
  copyingLoop: `function $F(kind, name, args, options) {
    const copy = {};
    for (const [key, value] of Object.entries(args ?? {})) {
      if (value === undefined) continue;
      copy[key] = value;
    }
    return $NEXT(kind, name, copy, options);
  }`,
  carryingLoop: `function $F(kind, name, args, options) {
    let [now, soon, made]: any = [undefined, undefined, undefined];
    for (let turn = 0; turn < 3; turn++) {
      if (now) made = $NEXT(kind, name, now.args, options);
      now = soon;
      soon = { args };
    }
    return made;
  }`,
  fallThrough: `function $F(kind, name, args, options) {
    let held = {};
    switch (process.pid > 0) {
      case true: held = args;
      default: return $NEXT(kind, name, held, options);
    }
  }`,
  decorator: `const $FLogged = (inner) => function (...all) { return inner.apply(this, all); };
  const $F = $FLogged($FLogged($NEXT));`,
  bound: `const $F = (kind, name, args, options) => $NEXT.bind(null, kind, name).call(null, args, options);`,
  recursion: `function $FWalk(node) { return node.inner ? $FWalk(node.inner) : $NEXT(...node.all); }
  const $F = (...all) => $FWalk({ inner: { inner: { inner: { inner: { all } } } } });`,
  generator: `function* $FRows(args) { yield args; }
  function $F(kind, name, args, options) {
    for (const row of $FRows(args)) return $NEXT(kind, name, row, options);
  }`,
  transformation: `function $F(kind, name, args, options) {
    const mark = ({ props, opts }) => ({ props: { ...props, marked: "$F" }, opts });
    return $NEXT(kind, name, args, pulumi.mergeOptions(options, { transformations: [mark] }));
  }`,
  opaqueEvents: `function $F(kind, name, args, options) {
    const emitter = new (require("events"))();
    let made;
    emitter.on("make", (given) => (made = $NEXT(kind, name, given, options)));
    emitter.emit("make", args);
    return made;
  }`,
  opaqueCaller: `const $F = (...all) => new (require("async_hooks").AsyncResource)("proof").runInAsyncScope($NEXT, null, ...all);`,
  opaqueCounting: `function $F(kind, name, args, options, left = 70) {
    return left > 0 ? $F(kind, name, left === 30 ? { ...args } : args, options, left - 1) : $NEXT(kind, name, args, options);
  }`,
};

const python = {
  helper: `
def $F(kind, *names, labels=None, **args):
    if labels is not None:
        args.update(labels=labels)
    return $NEXT(kind, *names, **args)`,
  component: `
class $FBase(pulumi.ComponentResource):
    def __init__(self, name):
        super().__init__("proof:index:Part", f"{name}-$F")
    def make(self, *names, **args):
        return $NEXT(*names, **args)
class $FPart($FBase):
    def __init__(self, kind, name, args):
        $FBase.__init__(self, name)
        self.kind, self.own, self.args = kind, name, args
    @functools.cached_property
    def made(self):
        return super().make(self.kind, self.own, **self.args)
def $F(kind, name, **args):
    return $FPart(kind, name, args).made`,
  dataclass: `
@dataclasses.dataclass
class $FBase:
    name: str
    args: dict = dataclasses.field(default_factory=dict)
@dataclasses.dataclass
class $FConfig($FBase):
    kind: type = None
def $F(kind, name, **args):
    config = dataclasses.replace($FConfig(name, kind=kind), args=args)
    return $NEXT(config.kind, config.name, **config.args)`,
  copyingLoop: `
def $F(kind, name, **args):
    return $NEXT(kind, name, **({} | {key: value for key, value in args.items() if value is not None}))`,
  carryingLoop: `
def $F(kind, name, **args):
    now = soon = made = None
    for _ in range(3):
        if now is not None:
            made = $NEXT(kind, name, **now)
        now, soon = soon, args
    return made`,
  match: `
def $F(kind, name, **args):
    match {"args": args}:
        case {"args": held}:
            return $NEXT(kind, name, **held)`,
  decorator: `
def $FLogged(inner):
    @functools.wraps(inner)
    def wrapper(*names, **args):
        return inner(*names, **args)
    return wrapper
@$FLogged
@$FLogged
def $F(*names, **args):
    return $NEXT(*names, **args)`,
  partial: `
def $F(kind, name, **args):
    return functools.partial($NEXT, kind, **args)(name)`,
  recursion: `
def $FWalk(node):
    return $FWalk(node["inner"]) if "inner" in node else $NEXT(*node["names"], **node["args"])
def $F(*names, **args):
    return $FWalk({"inner": {"inner": {"inner": {"names": names, "args": args}}}})`,
  contextManager: `
@contextlib.contextmanager
def $FHolding(args):
    yield args
def $F(kind, name, **args):
    with $FHolding(args) as held:
        return $NEXT(kind, name, **held)`,
  transformation: `
def $FMark(args):
    return pulumi.ResourceTransformationResult({**args.props, "marked": "$F"}, args.opts)
def $F(kind, name, opts=None, **args):
    opts = pulumi.ResourceOptions.merge(opts, pulumi.ResourceOptions(transformations=[$FMark]))
    return $NEXT(kind, name, opts=opts, **args)`,
  opaqueQueue: `
def $F(kind, name, **args):
    held = collections.deque([args])
    return $NEXT(kind, name, **held.popleft())`,
  opaqueCaller: `
def $F(*names, **args):
    return contextvars.copy_context().run($NEXT, *names, **args)`,
  opaqueFilling: `
def $F(kind, name, **args):
    held = {}
    operator.ior(held, args)
    return $NEXT(kind, name, **held)`,
};

export const SYNTAXES = {
  typescript: {
    wrappers: typescript,
    extension: "ts",
    preamble: 'import * as pulumi from "@pulumi/pulumi";',
    innermost: "const $F = (kind, name, args, options) => new kind(name, args, options);",
    exported: (name) => `export { ${name} };`,
    imported: (name, module) => `import { ${name} } from "./${module}";`,
    creation: /new (gcp\.[\w.]+)\(/g,
  },
  python: {
    // A resource may have inputs named `kind` and `name`, which these must leave to it.
    wrappers: Object.fromEntries(
      Object.entries(python).map(([key, code]) => [
        key,
        code.replace(/\b(kind|name)\b/g, "the_$1"),
      ]),
    ),
    extension: "py",
    preamble:
      "import collections, contextlib, contextvars, dataclasses, functools, operator, pulumi",
    innermost: "def $F(kind, /, *names, **args):\n    return kind(*names, **args)",
    exported: () => "",
    imported: (name, module) => `from ${module} import ${name}`,
    creation: /\b(gcp\.[\w.]+\.[A-Z]\w*)(?<!Args)\(/g,
  },
};

/** Puts one to four wrappers, each in a module of its own, around every resource of a program. */
export function wrapped(code: string, syntax, id: string, random: () => number) {
  const all = Object.keys(syntax.wrappers);
  const chain = Array.from({ length: 1 + (random() % 4) }, () => all[random() % all.length]);
  const modules = {};
  const imported = (at) => syntax.imported(`make${at}`, `${id}_${at}`);
  [syntax.innermost, ...chain.map((name) => syntax.wrappers[name])].forEach((text, at) => {
    const own = text.replaceAll("$F", `make${at}`).replaceAll("$NEXT", `make${at - 1}`);
    const lines = [
      syntax.preamble,
      at > 0 ? imported(at - 1) : "",
      own,
      syntax.exported(`make${at}`),
    ];
    modules[`${id}_${at}.${syntax.extension}`] = `${lines.join("\n")}\n`;
  });
  const main = `${imported(chain.length)}\n${code.replace(syntax.creation, `make${chain.length}($1, `)}`;
  return { chain, isOpaque: chain.some((name) => name.startsWith("opaque")), main, modules };
}
