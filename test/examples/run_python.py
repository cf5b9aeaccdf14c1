"""Runs programs under the real SDKs, and prints what each asked of the engine.

stdin holds the runs of `mockedRuns.ts` as JSON.
"""

import contextvars
import json
import sys
import warnings

import pulumi
from google.protobuf.json_format import MessageToDict
from pulumi.runtime import rpc
from pulumi.runtime.mocks import MockMonitor


class Mocks(pulumi.runtime.Mocks):
    def __init__(self, outputs):
        self.outputs = outputs

    def outputs_of(self, token, name):
        text = json.dumps(self.outputs.get(token, {}))
        return json.loads(text.replace("$NAME", name))

    def new_resource(self, args):
        state = {**self.outputs_of(args.typ, args.name), **args.inputs}
        return f"{args.name}-id", state

    def call(self, args):
        return self.outputs_of(args.token, "result")


class Monitor(MockMonitor):
    def __init__(self, mocks, requests):
        super().__init__(mocks)
        self.requests = requests

    def RegisterResource(self, request):
        self.requests.append(
            {
                "token": request.type,
                "name": request.name,
                "inputs": MessageToDict(request.object),
                "dependencies": list(request.dependencies),
                "protect": request.protect,
                "ignoreChanges": list(request.ignoreChanges),
            }
        )
        return super().RegisterResource(request)

    def Invoke(self, request):
        inputs = MessageToDict(request.args)
        self.requests.append({"token": request.tok, "inputs": inputs})
        return super().Invoke(request)


class StandIn:
    """An undeclared variable, whose attributes are in snake case like a resource's."""

    def __init__(self, value):
        self._value = value

    def __getitem__(self, key):
        return stand_in(self._value[str(key)])

    def __getattr__(self, name):
        keys = {key.replace("_", "").lower(): key for key in self._value}
        if name != name.lower() or name.replace("_", "") not in keys:
            raise AttributeError(name)
        return self[keys[name.replace("_", "")]]


def stand_in(value):
    return StandIn(value) if isinstance(value, dict) else value


def run(program):
    result = {"requests": []}
    mocks = Mocks(program["outputs"])
    pulumi.runtime.settings.ROOT.set(None)
    pulumi.runtime.set_mocks(mocks, monitor=Monitor(mocks, result["requests"]))
    exports = {}
    pulumi.export = exports.__setitem__
    names = {one["pythonName"]: stand_in(one["value"]) for one in program["undeclared"]}

    async def keep_exports():
        result["exports"] = MessageToDict(await rpc.serialize_properties(exports, {}))

    @pulumi.runtime.test
    def main():
        exec(program["python"], names)
        return keep_exports()

    try:
        main()
    except Exception as error:
        result["error"] = repr(error)
    return result


warnings.simplefilter("ignore")
for program in json.load(sys.stdin):
    print("\x1e" + json.dumps(contextvars.copy_context().run(run, program)))
