"""CI must not pass by skipping the tests of a server that failed to install."""

import subprocess
import sys

import pytest

TESTS = """
import pytest

@pytest.fixture
def server():
    pytest.skip("needs a server")

def test_by_fixture(server): ...

@pytest.mark.skipif(True, reason="needs a client")
def test_by_mark(): ...

def test_by_rights():
    pytest.skip("needs the right to mount a tmpfs")
"""


@pytest.mark.parametrize(
    ("options", "status", "summary"), [([], 0, "4 skipped in"), (["--require-servers"], 1, "1 skipped, 3 errors in")]
)
def test_a_missing_server_fails_only_where_servers_are_required(pytestconfig, tmp_path, options, status, summary):
    (tmp_path / "test_some.py").write_text(TESTS)
    (tmp_path / "test_whole_file.py").write_text("import pytest\npytest.importorskip('no_such_library')")
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", "--continue-on-collection-errors", *options]
    command += ["--disable-plugin-autoload", tmp_path]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert done.returncode == status and summary in done.stdout, done.stdout + done.stderr
