"""The pages about connectors say what is true."""

import os
import re
import subprocess
from pathlib import Path

from normalizers.authoring.page import page, with_field_table
from tests.support.site import LOGWEIR

DOCS = Path(__file__).parents[2] / "docs"


def test_catalogue_page_is_current():
    remedy = "run python -m normalizers.authoring.page"
    assert (DOCS / "connectors.md").read_text().splitlines() == page().splitlines(), remedy
    assert (events := (DOCS / "events.md").read_text()) == with_field_table(events), remedy


def test_the_guides_commands_print_what_it_shows(site):
    steps = re.findall(r"```sh\n(.*?)```\n\n```text\n(.*?)```", (DOCS / "first-parser.md").read_text(), re.DOTALL)
    assert len(steps) == 4
    environment = site.environment | {"PATH": f"{Path(LOGWEIR).parent}{os.pathsep}{os.environ['PATH']}"}
    for commands, shown in steps:
        done = subprocess.run(["sh", "-ec", commands], cwd=site.folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert set(shown.splitlines()) <= set(done.stdout.splitlines()), done.stdout
    assert [(event["user"], event["outcome"]) for event in site.events("doors")] == [
        ("ines", "success"),
        ("tomas", "success"),
        ("guest", "failure"),
        ("admin", "failure"),
        ("priya", "success"),
    ]
