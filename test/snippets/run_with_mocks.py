"""Runs programs under the real Pulumi library and SDK, and looks declared names up in that SDK.

stdin holds {"programs": [code], "declarations": [{"module", "code"}]}. stdout gets
{"sent": [[{"token", "inputs"}] or {"error"}], "invented": [name]}.
"""

import ast
import gc
import importlib
import inspect
import json
import re
import sys
import warnings

import pulumi
from pulumi.runtime import mocks, proto, rpc

SETTINGS = {"_int": "1", "_float": "1", "_bool": "true", "_object": "{}", "": "text"}
sent = []


class Recorder(pulumi.runtime.Mocks):
    def new_resource(self, args):
        sent.append({"token": args.typ, "inputs": args.inputs})
        return "id", {}

    def call(self, args):
        sent.append({"token": args.token, "inputs": args.args})
        return {"result": "text"}


class Monitor(mocks.MockMonitor):
    """The library's own mock has no methods."""

    def Call(self, request):
        names = [name for name in request.args.fields if name != "__self__"]
        inputs = {name: rpc.deserialize_property(request.args[name]) for name in names}
        sent.append({"token": request.tok, "inputs": inputs})
        return proto.CallResponse()


def run(code):
    for kind, key in re.findall(r'config\.require(?:_secret)?(\w*)\(\s*"(\w+)"', code):
        pulumi.runtime.set_config(f"project:{key}", SETTINGS[kind])
    sent.clear()
    try:
        # This waits for every registration that the program has begun.
        pulumi.runtime.test(lambda: exec(code, {}))()
    except Exception as error:
        return {"error": repr(error)}
    return list(sent)


def keywords(function):
    return [argument.arg for argument in function.args.args + function.args.kwonlyargs]


def has_keywords(real, declared):
    names = inspect.signature(real).parameters
    return [name for name in keywords(declared) if name not in names]


def missing_within(real, declared):
    if isinstance(declared, ast.FunctionDef):
        return has_keywords(real, declared)
    missing = []
    for part in declared.body:
        if isinstance(part, ast.AnnAssign):
            missing += {part.target.id} - set(real.__annotations__)
        elif isinstance(part, ast.FunctionDef) and part.name == "__init__":
            # A resource's own constructor takes anything, and passes it on to this.
            missing += has_keywords(getattr(real, "_internal_init", real.__init__), part)
        elif isinstance(part, ast.FunctionDef) and not hasattr(real, part.name):
            missing.append(part.name)
    return missing


def invented_in(module, code):
    home = importlib.import_module(module)
    for declared in ast.parse(code).body:
        real = getattr(home, declared.name, None)
        if real is None:
            yield f"{module}.{declared.name}"
            continue
        for name in missing_within(real, declared):
            yield f"{module}.{declared.name}.{name}"


# The SDK has hundreds of thousands of objects, and collecting would go through them all the time.
gc.disable()
warnings.simplefilter("ignore")
recorder = Recorder()
pulumi.runtime.set_mocks(recorder, "project", "stack", monitor=Monitor(recorder))
request = json.load(sys.stdin)
answer = {
    "sent": [run(code) for code in request["programs"]],
    "invented": [name for d in request["declarations"] for name in invented_in(**d)],
}
print(json.dumps(answer, default=repr))
