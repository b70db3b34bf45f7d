"""The README and docs/ cover the command line, link to what exists, and their examples run."""

import os
import re
import shlex
import sys
from itertools import pairwise, takewhile
from pathlib import Path
from subprocess import run
from urllib.parse import unquote, urlsplit

import pytest
import typer
from markdown_it import MarkdownIt

import cli

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(cli.app).commands
NOT_RUN = "<!-- not run in tests -->"  # above an example that needs a network or a person

INSTALLING = re.compile(r"git |pipx? |uv |make\b|python3? -m |source |\. |cd twikify$")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def options(command):
    """The spellings of each of a command's options."""
    return [parameter.opts for parameter in COMMANDS[command].params if parameter.opts[0][0] == "-"]


def shell_lines(block):
    is_shell = block.type == "fence" and block.info in ("sh", "bash")
    return block.content.replace("\\\n", " ").splitlines() if is_shell else []


def anchors(page):
    """As GitHub makes them from headings."""
    parsed = blocks(page)
    headings = [parsed[at + 1] for at, block in enumerate(parsed) if block.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", each.content.lower()).replace(" ", "-") for each in headings}


def links(page):
    inline = (token for block in blocks(page) for token in block.children or ())
    return [link for token in inline if (link := token.attrGet("href") or token.attrGet("src"))]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_and_its_options_are_documented(command):
    """An option must be in the README, or on a page that speaks of its command."""
    texts = [page.read_text("utf-8") for page in PAGES]
    about = "".join(text for text in texts if re.search(rf"twikify {command}\b", text))
    assert about, f"no page has `twikify {command}`"
    mentioned = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", texts[0] + about))
    assert [names[0] for names in options(command) if not mentioned & set(names)] == []


@each_page
def test_examples_use_commands_and_options_that_exist(page):
    for line in (line for block in blocks(page) for line in shell_lines(block)):
        if called := re.search(r"(?:^|[\s/])twikify ([a-z]+)(.*)", line.partition(" #")[0]):
            command, rest = called.groups()
            assert command in COMMANDS, line
            words = takewhile(lambda word: word not in ("|", "&&", "||"), shlex.split(rest))
            used = {word.partition("=")[0] for word in words if re.match("--?[a-z]", word)}
            assert used <= {"--help"}.union(*options(command)), line


@each_page
def test_relative_links_lead_somewhere(page):
    for link in links(page):
        address = urlsplit(link)
        if not address.scheme:
            target = page.parent / unquote(address.path) if address.path else page
            assert target.exists(), link
            if address.fragment and target.suffix == ".md":
                assert unquote(address.fragment) in anchors(target), link


def test_the_readme_leads_to_every_page():
    linked = {ROOT / urlsplit(link).path for link in links(README)}
    assert [page.name for page in PAGES[1:] if page not in linked] == []


def test_the_readmes_examples_run(tmp_path):
    """In one shell, as a reader would type them. Installing is test_install.py's matter."""
    script, parsed = [], blocks(README)
    for above, block in pairwise(parsed):
        if above.content.strip() == NOT_RUN:
            continue
        if block.type == "fence" and block.info == "python":
            script.append(shlex.join([sys.executable, "-c", block.content]))
        lines = shell_lines(block)
        if any(line.startswith("twikify ") for line in lines):
            script += [line for line in lines if not INSTALLING.match(line)]
    assert sum(line.startswith("twikify ") for line in script) >= 3
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = run(
        ["bash", "-o", "pipefail", "-exc", "\n".join(script)],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        input="",
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
