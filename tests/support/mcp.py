"""The real server on stdio, and the SDK's real client."""

import os
import sys

import anyio
from mcp import Client, StdioServerParameters

from aida.primitives.core.text import estimate_tokens

MODES = ["auto", "legacy"]


def talk(space, conversation, person=None, mode="auto", flags=""):
    async def answer(context, form):
        return person(form)

    async def connected():
        arguments = ["-m", "aida", "mcp", "--root", str(space.root), "--allow-host", "127.0.0.1", "--delay", "0"]
        server = StdioServerParameters(command=sys.executable, args=arguments + flags.split(), env=dict(os.environ))
        async with Client(server, mode=mode, elicitation_callback=answer if person else None) as client:
            return await conversation(client)

    return anyio.run(connected)


async def whole(client, tool, **arguments):
    """A tool's result with all its pages, each of which must be under 20,000 tokens."""
    pages = []
    while not pages or "more" in pages[-1]:
        call = ("more", {"cursor": pages[-1]["more"]["cursor"]}) if pages else (tool, arguments)
        result = await client.call_tool(*call)
        assert not result.is_error, result.content
        assert 2 * estimate_tokens(result.content[0].text) < 20_000
        pages.append(result.structured_content)
    return join(pages)


def join(pages):
    result = {name: value for name, value in pages[0].items() if name != "more"}
    for page in pages[1:]:
        for pointer, part in page["parts"].items():
            owner, key = {"": result}, ""
            for step in pointer.split("/")[1:]:
                owner = owner[key]
                key = int(step) if isinstance(owner, list) else step.replace("~1", "/").replace("~0", "~")
            owner[key] = owner[key] | part if isinstance(part, dict) else owner[key] + part
    return result
