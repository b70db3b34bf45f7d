"""Regenerates kb/data/interwiki.txt: the link prefixes that lead to another wiki.

Takes a JSON file of site settings with the list `interwiki_prefixes`, as in Wikimedia's
interwiki map.
"""

import argparse
import json
from pathlib import Path

TARGET = Path(__file__).parent.parent / "kb" / "data" / "interwiki.txt"

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site_settings", type=Path)
    settings = json.loads(parser.parse_args().site_settings.read_text(encoding="utf-8"))
    prefixes = {*settings["interwiki_prefixes"], *settings["prefixes_of_this_wiki"]}
    TARGET.write_text("".join(f"{prefix}\n" for prefix in sorted(prefixes)), encoding="utf-8")
