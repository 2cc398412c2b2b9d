"""Prints the licence texts of every crate in the game for one Rust target, each text once."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Package = dict[str, Any]

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def label(package: Package) -> str:
    return f"{package['name']} v{package['version']}"


def libraries(target: str) -> list[Package]:
    """Build dependencies count too, as the fonts come from one."""
    edges = "--edges=normal,build,no-proc-macro"
    tree = cargo("tree", "--package=sealbound", f"--target={target}", edges, "--prefix=none")
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    return [each for each in metadata["packages"] if each["source"] and label(each) in used]


def licence_texts(package: Package) -> set[str]:
    folder = Path(package["manifest_path"]).parent
    named = (file for file in folder.iterdir() if file.is_file() and LICENCE_FILE.search(file.name))
    files = [*named, *folder.glob("fonts/*.txt")]
    return {file.read_text(encoding="utf-8", errors="replace").strip() for file in files}


def main(target: str) -> None:
    users: defaultdict[str, list[str]] = defaultdict(list)
    lines = ["Sealbound is built from these crates. Their source is on https://crates.io.", ""]
    for package in libraries(target):
        lines.append(f"{label(package)}: {package['license']}")
        for text in sorted(licence_texts(package)):
            users[text].append(label(package))
    for text, labels in users.items():
        lines += ["", "=" * 80, *labels, "=" * 80, text]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main(sys.argv[1])
