"""How soon the HTML report of a large base can be used, in Chromium from `file://`."""

import os
import shutil
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from evals.kb.generator import VaultGenerator
from evals.process import run_aida
from evals.suite import DataAbsentError, Setting, Table, against

_NOTES = 10_000
_ROUNDS = 3
_MOST_SECONDS = 3
# What the address ends with, and what shows that the view is ready.
_VIEWS = {"findings": ("", ".finding"), "link graph": ("#view=graph", "#canvas[aria-busy=false]")}


def run(setting: Setting) -> Iterator[Table]:
    chromium = os.environ.get("AIDA_TEST_BROWSER") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        raise DataAbsentError("Chromium is not on PATH; install it, or name it as AIDA_TEST_BROWSER.")
    root, file = setting.scratch / "notes", setting.scratch / "report.html"
    VaultGenerator(_NOTES).write(root, dead_share=0.1)
    run_aida("kb", "report", "--root", str(root), "--out", str(file))
    rows: list[tuple[str, ...]] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        for name, (ending, ready) in _VIEWS.items():
            seconds = median(_seconds(browser, file.as_uri() + ending, ready) for _ in range(_ROUNDS))
            rows.append((name, f"{seconds:.2f} s", against(f"within {_MOST_SECONDS} s", seconds <= _MOST_SECONDS)))
    title = f"The report of {_NOTES:,} notes ({file.stat().st_size / 1e6:.1f} MB), medians of {_ROUNDS} loads"
    yield Table(title, ("view", "wall time until painted", "target"), rows)


def _seconds(browser: Browser, address: str, ready: str) -> float:
    with browser.new_page() as page:
        start = time.perf_counter()
        page.goto(address)
        page.wait_for_selector(ready)
        page.evaluate("() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        return time.perf_counter() - start
