"""The pages' configs load, their Python runs, and their links lead somewhere."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from logweir.config.loading import parse

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Top-level tables of other programs' files: pyproject.toml and Vector's config.
FOREIGN_TABLES = {"project", "sinks"}
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


def blocks(language, pages):
    return [
        pytest.param(text, id=f"{page.name}-{number}")
        for page in pages
        for number, (marked, text) in enumerate(FENCED.findall(page.read_text()), 1)
        if marked == language
    ]


def prose(page):
    return FENCED.sub("", page.read_text())


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("text", [b for b in blocks("toml", PAGES) if not FOREIGN_TABLES & {*tomllib.loads(*b.values)}])
def test_a_config_loads(text, tmp_path, monkeypatch):
    for name in re.findall(r"\$\{(\w+)\}", text):
        monkeypatch.setenv(name, "dummy-0123456789abcdef")
    table = tomllib.loads(text)
    for folder in table.get("parser_dirs", ()):
        (tmp_path / folder).mkdir()
    for module in re.findall(r'^transform = "(\w+):', text, re.MULTILINE):
        (tmp_path / f"{module}.py").touch()
    assert parse(text, tmp_path, "the example").model_fields_set == set(table)


@pytest.mark.parametrize("code", blocks("python", [ROOT / "docs/python.md"]))
def test_python_runs(code, tmp_path):
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    assert [link for link in links if not resolves(page, link)] == []
