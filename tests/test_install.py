"""Installed from a wheel or a git URL, twikify works away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]


def run(*command, cwd=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a clone would hold if the working tree were committed."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", "--git-dir", folder / ".git", "--work-tree"]
    run("git", "init", "--quiet", folder)
    run(*git, ROOT, "add", "--all", cwd=ROOT)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    run(*git, ROOT, *author, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "-m", "Snapshot")
    run(*git, folder, "checkout", "--quiet", "--", ".", cwd=folder)
    return folder


def packaged_files(repository):
    """Where each tracked file of the packages belongs in site-packages."""
    names = run("git", "ls-files", "cli.py", "kb", "sql", "tagger", cwd=repository).splitlines()
    return [f"kb/{name}" if name.startswith("sql/") else name for name in names]


def new_environment(folder):
    """It borrows our dependencies, but not the hook by which an editable install is found."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return packages


def share_compiled_kernels(packages):
    """Saves compiling them again. Numba takes a cache whose source has the same time and size."""
    for cache in [*ROOT.glob("kb/**/__pycache__"), *ROOT.glob("tagger/**/__pycache__")]:
        for source in cache.parent.glob("*.py"):
            installed = packages / source.relative_to(ROOT)
            if installed.exists() and installed.read_bytes() == source.read_bytes():
                shutil.copystat(source, installed)
                (installed.parent / cache.name).mkdir(exist_ok=True)
                for compiled in cache.glob(f"{source.stem}.*.nb[ic]"):
                    shutil.copy(compiled, installed.parent / cache.name)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_works_once_installed(repository, tmp_path, source):
    wanted = f"git+{repository.as_uri()}"
    if source == "wheel":
        pip("wheel", *OFFLINE, "--wheel-dir", tmp_path, repository)
        [wanted] = tmp_path.glob("twikify-*.whl")
    packages, commands = new_environment(tmp_path / "venv"), tmp_path / "venv/bin"
    options = [*OFFLINE, "--ignore-installed", "--no-compile"]
    pip("--python", commands / "python", "install", *options, wanted)

    assert [name for name in packaged_files(repository) if not (packages / name).exists()] == []
    assert not (packages / "sql").exists()  # that name is JupySQL's
    where = run(commands / "python", "-c", "import cli; print(cli.__file__)", cwd=tmp_path)
    assert Path(where.strip()).parent.samefile(packages)

    share_compiled_kernels(packages)
    shown = run(commands / "twikify", "demo", cwd=tmp_path)
    assert "The Artist -> The Artist (film)" in shown
    run(commands / "twikify", "report", "twikify-demo/tagged.parquet", cwd=tmp_path)
    assert "Meryl Streep" in (tmp_path / "report.html").read_text("utf-8")
