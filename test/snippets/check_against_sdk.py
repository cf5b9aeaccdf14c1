"""Checks programs against a listing of the real Python SDK, and prints the problems as JSON.

stdin holds {"sdk": listing, "programs": [{"name", "code", "token", "classes", "complete"}]}.
"""

import ast
import json
import sys

SCALARS = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
}
GETTERS = {"string": "", "integer": "_int", "number": "_float", "boolean": "_bool"}


def qualified(module, name):
    return f"gcp.{name}" if module == "index" else f"gcp.{module}.{name}"


def dotted(node):
    return ast.unparse(node.func) if isinstance(node, ast.Call) else None


def check_fields(given, declared, path, program):
    by_python_name = {field["py"]: field for field in declared.values()}
    for name, value in given.items():
        field = by_python_name.get(name)
        if field is None:
            yield f"{path}{name} does not exist"
            continue
        yield from check_value(value, field["type"], f"{path}{name}", program)
    for name, field in by_python_name.items():
        if name in given:
            continue
        if field["required"]:
            yield f"{path}{name} is missing"
        elif program["complete"] and not path and not field["deprecated"]:
            yield f"{name} is left out of all"


def check_object(node, type_id, path, program):
    declared = SDK["inputTypes"][type_id]
    name = qualified(type_id.rpartition(".")[0], declared["pyClass"])
    if program["classes"] and dotted(node) == name and not node.args:
        given = {keyword.arg: keyword.value for keyword in node.keywords}
    elif not program["classes"] and isinstance(node, ast.Dict):
        given = {key.value: value for key, value in zip(node.keys, node.values)}
    else:
        yield f"{path} is not a {name}"
        return
    yield from check_fields(given, declared["fields"], f"{path}.", program)


def is_scalar(node, kind):
    if isinstance(node, ast.Call):
        return dotted(node) == f"config.require_secret{GETTERS[kind]}"
    return (
        not isinstance(node, (ast.List, ast.Dict))
        and type(ast.literal_eval(node)) in SCALARS[kind]
    )


def check_value(node, kind, path, program):
    container, _, item = kind.removesuffix(">").partition("<")
    if kind.startswith("ref:"):
        yield from check_object(node, kind.removeprefix("ref:"), path, program)
    elif container == "array" and isinstance(node, ast.List):
        for element in node.elts:
            yield from check_value(element, item, path, program)
    elif container == "map" and isinstance(node, ast.Dict):
        for element in node.values:
            yield from check_value(element, item, path, program)
    elif kind != "any" and not (kind in SCALARS and is_scalar(node, kind)):
        yield f"{path} is not of type {kind}"


def check_program(program):
    resource = SDK["resources"].get(program["token"], SDK["provider"])
    name = qualified(resource["module"], resource["class"])
    calls = [
        node for node in ast.walk(ast.parse(program["code"])) if dotted(node) == name
    ]
    if len(calls) != 1:
        yield f"{name} is not called"
        return
    given = {keyword.arg: keyword.value for keyword in calls[0].keywords}
    taken = ("resource_name", "opts")
    inputs = {
        key: {**field, "py": field["py"] + "_"} if field["py"] in taken else field
        for key, field in resource["inputs"].items()
    }
    yield from check_fields(given, inputs, "", program)


request = json.load(sys.stdin)
SDK = request["sdk"]
problems = [
    f"{p['name']}: {problem}"
    for p in request["programs"]
    for problem in check_program(p)
]
json.dump(problems, sys.stdout)
