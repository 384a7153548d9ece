"""Finds the manual's Python blocks and runs them as a reader would."""

import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

from tests import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("examples/*/README.md"))]
WITH_TOP_LEVEL_AWAIT = """
import ast, asyncio, sys
sys.argv = sys.argv[1:]
with open(__file__ := sys.argv[0], encoding="utf-8") as _source:
    _code = compile(_source.read(), __file__, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
if _waiting := eval(_code):
    asyncio.run(_waiting)
"""


def blocks(page):
    """Return each block by the number of its first line."""
    text = page.read_text(encoding="utf-8")
    found = re.finditer(r"^( *)```py(?:thon)?\b.*?\n(.*?)^\1```", text, re.MULTILINE | re.DOTALL)
    return {text.count("\n", 0, match.start(2)) + 1: textwrap.dedent(match[2]) for match in found}


def is_contract(code):
    return bool(re.search(r"^class Test\w*\(.*BackendContract\)", code, re.MULTILINE))


def environment(**variables):
    """The test run's own settings must not reach a reader's program."""
    kept = {
        name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "YOKE_", "PYTHONPATH"))
    }
    return kept | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"} | variables


def run(*command, cwd, **variables):
    done = subprocess.run(command, cwd=cwd, env=environment(**variables), capture_output=True, text=True, input="")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Exception ignored" not in done.stderr, done.stderr  # Such as a file or connection left open.
    return done.stdout


def run_block(code, folder, python=sys.executable, **variables):
    (folder / "example.py").write_text(code, encoding="utf-8")
    how = ["-m", "pytest", "-xq", "-W", "error"] if is_contract(code) else ["-W", "error", "-c", WITH_TOP_LEVEL_AWAIT]
    return run(python, *how, "example.py", cwd=folder, **variables)
