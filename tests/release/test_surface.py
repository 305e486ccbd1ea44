"""No command, flag, JSON field, MCP tool or signature of a release goes. More may come."""

import json
from dataclasses import make_dataclass

import click
import pytest

from tests.release import surface
from tests.release.replay import RELEASES
from tests.release.surface import breaks


def broken(part, present):
    assert RELEASES
    tables = {release.name: json.loads((release / "surface.json").read_bytes())[part] for release in RELEASES}
    return [f"{name}: {problem}" for name, table in tables.items() for problem in breaks(table, present)]


def test_the_commands_and_flags_stay():
    assert broken("commands", surface.commands()) == []


def test_the_json_fields_stay(space, site):
    assert broken("json", surface.json_fields(space, site)) == []


def test_the_mcp_tools_stay(space):
    assert broken("mcp", surface.mcp_tools(space)) == []


def test_the_python_signatures_stay():
    assert broken("python", surface.python()) == []


def command(*choices, more=()):
    options = [click.Option(["--lang"], type=click.Choice(choices))] if choices else []
    return surface.commands(click.Command("cv", params=[*options, *more]), "cv")


def function(value):
    return {"f": surface.signature(value)}


def record(*names):
    return surface.class_surface("C", make_dataclass("C", [(name, int, 0) for name in names]))


def printed(value):
    return {"json": surface.key_paths(value, {})}


def schema(*names, required=(), is_input=True):
    whole = {"properties": {name: {"type": "string"} for name in names}, "required": required}
    return {"tool": surface.schema_paths(whole, is_input=is_input)}


@pytest.mark.parametrize(
    ("released", "present", "problem"),
    [
        (command("en"), {}, "cv is gone"),
        (command("en"), command(), "cv: --lang is gone"),
        (command("en", "de"), command("en"), "cv: --lang has lost `choice de`"),
        (command(), command(more=[click.Argument(["who"])]), "cv: argument 1 is now required"),
        (command("en"), command("en", "de", more=[click.Option(["--new"])]), None),
        (function(lambda a, b=1: 0), function(lambda a, new=0, b=1: 0), "f: b has lost `position 2`"),
        (function(lambda a=1: 0), function(lambda a=2: 0), "f: a has lost `default 1`"),
        (function(lambda a: 0), function(lambda a, *, new: 0), "f: new is now required"),
        (function(lambda a, *, b: 0), function(lambda a=0, new=0, b=0: 0), None),
        (record("a", "b"), record("b", "a"), "C(): a has lost `position 1`"),
        (record("a", "b"), record("a"), "C: b is gone"),
        (record("a"), record("a", "b"), None),
        (printed({"a": [{"b": 1}]}), printed({"a": [{"c": 1}]}), "json: a[].b is gone"),
        (printed({"a": 1}), printed({"a": "1"}), "json: a has lost `number`"),
        (printed({"a": None}), printed({"a": 1, "b": 2}), None),
        (schema("a"), schema("a", required=["a"]), "tool: a is now required"),
        (schema("a", required=["a"], is_input=False), schema("a", is_input=False), "tool: a has lost `always`"),
        (schema("a", required=["a"]), schema("a", "b"), None),
    ],
)
def test_a_loss_is_found_and_an_addition_is_not(released, present, problem):
    assert breaks(released, present)[:1] == ([problem] if problem else [])
