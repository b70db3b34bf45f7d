"""Writes docs/report.png: the top of the report on the demo's tweets. Needs Chromium."""

import os
import subprocess
import tempfile
from pathlib import Path

from tagger.demo.run import run_demo
from tagger.report.page import write_report

PICTURE = Path(__file__).parents[1] / "docs" / "report.png"
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--hide-scrollbars",
    "--window-size=1240,1240",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run_demo(folder)
        write_report([folder / "tagged.parquet"], page := folder / "report.html")
        flags = [*FLAGS, f"--user-data-dir={folder / 'browser'}", f"--screenshot={PICTURE}"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        subprocess.run(["chromium", *flags, page.as_uri()], check=True, capture_output=True)
