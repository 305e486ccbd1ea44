"""What users build on, each part as {owner: {member: [trait, …]}}, and what of an earlier such table is broken."""

import inspect
import json
import os
import sys
from dataclasses import fields, is_dataclass
from functools import cached_property

import anyio
import click
from mcp import Client, StdioServerParameters

from aida.api import career, kb, knowledge, runs, types
from aida.cli.main import aida
from tests.release import examples
from tests.release.examples import TODAY
from tests.support.agent import publish_manual
from tests.support.site import html_page
from tests.support.workspace import LOCAL

REQUIRED = "required"
"""The one trait that may go, and may not come."""
_JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array", dict: "object"}


def breaks(released, present):
    found = []
    for owner, members in released.items():
        if owner not in present:
            found.append(f"{owner} is gone")
            continue
        for name, traits in members.items():
            if name not in present[owner]:
                found.append(f"{owner}: {name} is gone")
            else:
                lost = [one for one in traits if one != REQUIRED and one not in present[owner][name]]
                found += [f"{owner}: {name} has lost `{one}`" for one in lost]
        found += [
            f"{owner}: {name} is now required"
            for name, traits in present[owner].items()
            if REQUIRED in traits and REQUIRED not in members.get(name, [])
        ]
    return found


def commands(command=aida, name="aida"):
    members = {}
    for number, argument in enumerate((one for one in command.params if isinstance(one, click.Argument)), 1):
        members[f"argument {number}"] = _click_traits(argument)
    for option in (one for one in command.params if isinstance(one, click.Option)):
        members |= dict.fromkeys([*option.opts, *option.secondary_opts], _click_traits(option))
    table = {name: members}
    for child, value in getattr(command, "commands", {}).items():
        table |= commands(value, f"{name} {child}")
    return table


def _click_traits(parameter):
    traits = [REQUIRED] * parameter.required + ["many"] * (parameter.multiple or parameter.nargs == -1)
    if getattr(parameter, "is_flag", False):
        return [*traits, "flag"]
    if isinstance(parameter.type, click.Choice):
        traits += [f"choice {one}" for one in parameter.type.choices]
    else:
        traits.append("any value")
    return traits + [f"default {parameter.default}"] * isinstance(parameter.default, str | int | float)


def python(*, imported=True):
    """Without `imported`, the helpers that a module only imports are left out."""
    table = {}
    for module in (knowledge, kb, career, runs):
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if not name.startswith("_") and (imported or function.__module__ == module.__name__ or name == "check"):
                table[f"{module.__name__}.{name}"] = signature(function)
    for name in types.__all__:
        table |= class_surface(f"aida.api.types.{name}", getattr(types, name))
    return table


def class_surface(name, kind):
    members = {f"base {base.__name__}": [] for base in kind.__mro__[1:] if base in (Exception, tuple, types.AidaError)}
    table = {name: members}
    if issubclass(kind, dict):
        members |= {key: ["key", *[REQUIRED] * (key in kind.__required_keys__)] for key in kind.__annotations__}
        return table
    names = [one.name for one in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", [])
    if kind is types.FileError:  # it declares none
        names = list(vars(kind("file", 1, "problem", "remedy")))
    members |= {one: ["attribute"] for one in names}
    if names:
        table[f"{name}()"] = signature(kind)
    for member, value in inspect.getmembers(kind):
        if isinstance(value, property | cached_property) and not member.startswith("_"):
            members[member] = ["attribute"]
        elif (inspect.isfunction(value) or inspect.ismethod(value)) and not member.startswith("_"):
            table[f"{name}.{member}"] = signature(value)
    return table


def signature(function):
    found, members = inspect.signature(function), {}
    for number, (name, parameter) in enumerate(found.parameters.items(), 1):
        traits = [f"position {number}"] * (parameter.kind <= parameter.POSITIONAL_OR_KEYWORD)
        traits += ["keyword"] * (parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY))
        if parameter.default is parameter.empty:
            traits += [REQUIRED] * (parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD))
        elif isinstance(parameter.default, str | int | float | tuple | None):
            traits.append(f"default {parameter.default!r}")
        members[name] = traits
    returned = getattr(found.return_annotation, "__name__", found.return_annotation)
    return members | ({"return": [returned]} if returned in types.__all__ else {})


def mcp_tools(space):
    async def listed():
        arguments = ["-m", "aida", "mcp", "--root", str(space.root)]
        async with Client(
            StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        ) as client:
            return (await client.list_tools()).tools

    table = {}
    for tool in anyio.run(listed):
        table[tool.name] = schema_paths(tool.input_schema, is_input=True)
        table[f"{tool.name} result"] = schema_paths(tool.output_schema, is_input=False)
    return table


def schema_paths(whole, *, is_input):
    """A result's required field is one that is always there, so there the trait may come and may not go."""
    paths = {}

    def walk(schema, path):
        if "$ref" in schema:
            return walk(whole["$defs"][schema["$ref"].rpartition("/")[2]], path)
        traits = paths.setdefault(path, [])
        traits += [schema["type"]] if "type" in schema else []
        traits += [f"choice {one}" for one in schema.get("enum", [])]
        traits += ["any value"] * (is_input and schema.get("type") == "string" and "enum" not in schema)
        traits += [f"default {json.dumps(schema['default'])}"] if is_input and "default" in schema else []
        for other in schema.get("anyOf", []):
            walk(other, path)
        if schema.get("items"):
            walk(schema["items"], f"{path}[]")
        for name, inner in schema.get("properties", {}).items():
            walk(inner, f"{path}.{name}")
            paths[f"{path}.{name}"] += [REQUIRED if is_input else "always"] * (name in schema.get("required", []))
        return None

    walk(whole, "")
    return {path.removeprefix("."): traits for path, traits in paths.items() if path}


def key_paths(value, paths, path=""):
    """Add each nested key of a JSON value to `paths`, with the types seen there."""
    if path:
        seen = [_JSON_TYPES[type(value)]] if value is not None else []
        paths[path] = sorted({*paths.get(path, []), *seen})
    if isinstance(value, dict):
        for key, inner in value.items():
            key_paths(inner, paths, f"{path}.{key}".removeprefix("."))
    elif isinstance(value, list):
        for inner in value:
            key_paths(inner, paths, f"{path}[]")
    return paths


def json_fields(space, site):
    """Runs every command that prints JSON, on input that fills its lists."""
    table = {}

    def run(command, answers=None):
        words = command.split()
        name = " ".join(words[: 2 if words[0] in ("knowledge", "kb", "career") else 1])
        if answers:
            space.write({"../answers.json": json.dumps(answers)})
            command += " --answers ../answers.json"
        result = json.loads(space.run(f"{command} --json {TODAY}", None).stdout)
        assert "error" not in result, f"aida {command}: {result}"
        if name == "demo":  # its steps' results are the other commands'
            result["steps"] = [step | {"result": {}} for step in result["steps"]]
        key_paths(result, table.setdefault(f"aida {name}", {}))
        return result

    for tour in (_knowledge_tour, _kb_tour, _career_tour):
        tour(space, site, run)
    for command in ("history", "doctor", "undo", "undo --yes", "demo ../demo"):
        run(command)
    table["aida history RUN"] = key_paths(space.json(f"history {run('history')['runs'][0]['run']}"), {})
    table["aida history --prune"] = key_paths(space.json("history --prune --keep 1 --dry-run"), {})
    table["an error"] = key_paths(space.json("career review nobody", 2), {})
    return table


def _knowledge_tour(space, site, run):
    publish_manual(site)
    site.pages["/docs/llms.txt"] += "- [gone](gone.html)\n"
    run(f"knowledge init keeper --description Backups --url {site.url}/docs/ --url {site.url}/absent/")
    run(f"knowledge audit keeper --online {LOCAL}")
    run(f"knowledge discover keeper {LOCAL}")
    run("knowledge audit keeper")
    with examples.scripted_claude(site):
        run(f"knowledge curate keeper {LOCAL}")
        run("knowledge audit keeper")
        run(f"knowledge status keeper {LOCAL}")
        run(f"knowledge sync keeper {LOCAL}")
        run("resume --yes")
        run("knowledge review keeper --requeue-failed")
        run("resume", {"q1": "lock"})
        site.pages["/docs/llms.txt"] += "- [restore](restore.html)\n"
        site.pages["/docs/restore.html"] = html_page("Restoring", "Copy the tables back, and replay the log.")
        run(f"knowledge refresh keeper {LOCAL}")
    space.write({examples.NOTE: space.read(examples.NOTE).replace("standby", "spare")})
    run(f"knowledge sync keeper --yes {LOCAL}")
    run(f"knowledge promote keeper --url {site.url}/docs/colours.html")
    space.write({examples.NOTE.replace("ops.md", "decisions.md"): ""})
    run("knowledge regenerate-md keeper")


def _kb_tour(space, site, run):
    dispute = {f"notes/{name}": examples.DISPUTE[name] for name in ("a.md", "b.md")}
    doubtful = {"notes/costs.md": "[[Costing]]\n\n> [[unsaid]]\n", "notes/Casting.md": ""}
    space.write(examples.NOTES | examples.TWINS | examples.SETTINGS | dispute | doubtful)
    with examples.scripted_claude(site):
        findings = run("kb check --contradictions")["findings"]
        for command in ("kb dream lint", "kb dream --dry-run", "kb dream --yes", "kb report --contradictions"):
            run(command)
    space.write(examples.NOTES)
    run(f"kb dismiss {findings[0]['id']}")
    for command in ("plan", "fix --dry-run", "link", "link --apply", "index notes/people", "fix --yes"):
        run(f"kb {command}")
    space.write({"notes/costs.md": "[[Costing]], edited. See notes/old.md.\n"})
    run("resume", {"q1": "delink"})
    run("kb move notes/old.md notes/older.md")


def _career_tour(space, site, run):
    advert = "Analyst\n\nRequirements\n- SQL\n- Welding under water\n"
    space.write({"resume.json": json.dumps(examples.RESUME), "advert.txt": advert})
    run("career import resume.json")
    space.write({"resume.json": json.dumps(examples.LATER_RESUME)})
    run("career import resume.json --yes")
    run("career init 'Tariq Benali'")
    run("career export ada-quill")
    run("career review ada-quill --job advert.txt")
    run("career cv ada-quill --job advert.txt --exclude ada-quill-sql")
    run("career intro ada-quill --talk Ledgers")
    run("career tandem ada-quill tariq-benali --shares 40,40 --out documents/tandem")
    run("career interview tariq-benali")
    run("resume", {"q1": "stop"})
    space.write(examples.RECORD | {examples.ROLE: examples.RECORD[examples.ROLE].replace("2022", "2099")})
    run("career review zoe")
    run("career validate")
    (space.root / "kb/organizations/northwind.yaml").rename(space.root / "northwind.yaml")
    run("career validate")
    run("career index")
