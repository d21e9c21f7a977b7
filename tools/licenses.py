"""Prints the licences of the crates that are linked into vkscope for Linux, which a binary must be shipped with."""

import json
import subprocess
from collections import defaultdict
from pathlib import Path

TARGET = "x86_64-unknown-linux-gnu"
NOTICES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE")


def cargo(*words: str) -> str:
    return subprocess.run(["cargo", *words, "--locked"], stdout=subprocess.PIPE, text=True, check=True).stdout


def main() -> None:
    roots = ("--package=vkscope", "--package=vkscope-python")
    tree = cargo("tree", *roots, "--edges=normal,no-proc-macro", "--prefix=none", f"--target={TARGET}")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={TARGET}"))["packages"]
    users: dict[str, list[str]] = defaultdict(list)
    print("vkscope contains these crates.\n")
    for package in packages:
        name = f"{package['name']} v{package['version']}"
        if name not in linked or not package["source"]:
            continue
        print(f"{name}: {package['license']}", *package["authors"], sep="\n    ")
        # Those further down belong to the C libraries that a crate bundles.
        for file in sorted(Path(package["manifest_path"]).parent.rglob("*")):
            if file.name.upper().startswith(NOTICES) and file.suffix != ".rs" and file.is_file():
                users[file.read_text(errors="replace").strip()].append(name)
    for text, names in users.items():
        print(f"\n===== {', '.join(dict.fromkeys(names))}\n\n{text}")


if __name__ == "__main__":
    main()
