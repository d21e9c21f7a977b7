"""Holds the public items of the vkscope crate, as rustdoc shows them, against those that were promised.

usage: public_api.py DOC_FOLDER PROMISED_FILE [--promise]

It reads rustdoc's pages because they, unlike its JSON, spell out the items that come from our other crates.
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SECTION = re.compile(r'<h2 id="([\w-]+)"')
HEADER = re.compile(
    r'<(h3|h4) class="code-header">(.*?)</\1>|<span id="structfield\.\w+".*?<code>(.*?)</code>', re.DOTALL
)
VARIANT_FIELD = re.compile(r'<span id="variant\.(\w+)\.field\.\w+".*?<code>(.*?)</code>', re.DOTALL)
DECLARATION = re.compile(r'<pre class="rust item-decl"><code>(.*?)</code></pre>', re.DOTALL)
PROMISED_AUTO_TRAITS = re.compile(r"impl(<.*>)? (Send|Sync) for")


def text(markup: str) -> str:
    words = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div"))).replace("ⓘ", "").split()
    return " ".join(words).replace("( ", "(").replace(", )", ")")


def members(page: str) -> Iterator[str]:
    """Fields, variants, methods and the traits that it implements."""
    yield from (f"{variant}.{text(field)}" for variant, field in VARIANT_FIELD.findall(page))
    parts = SECTION.split(page)
    for section, body in zip(parts[1::2], parts[2::2], strict=True):
        for level, header, field in HEADER.findall(body):
            line = text(header or field)
            is_own = section in ("fields", "variants") or (section, level) == ("implementations", "h4")
            is_trait = (section, level) == ("trait-implementations", "h3") and "StructuralPartialEq" not in line
            if is_own or is_trait or PROMISED_AUTO_TRAITS.match(line):
                yield line


def items(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*.*.html")):
        # Only the program's own workers are built from these.
        if path.is_relative_to(folder / "worker/inside"):
            continue
        page = path.read_text(encoding="utf-8")
        if not (declaration := DECLARATION.search(page)):
            continue
        kind, name, _ = path.name.split(".")
        name = "::".join([*path.relative_to(folder).parent.parts, name])
        whole = re.sub(r"Show \d+ (fields|variants)", "", text(declaration[1]))
        # A program can match or build such a type in full, so nothing may be added to it.
        is_closed = "non_exhaustive" not in whole and "private fields" not in whole
        yield f"{name}: {whole if is_closed else kind}"
        yield from (f"{name}: {member}" for member in members(page))


def main() -> int:
    folder, file = Path(sys.argv[1]), Path(sys.argv[2])
    found, promised = set(items(folder)), set(file.read_text(encoding="utf-8").splitlines())
    if "--promise" in sys.argv:
        file.write_text("".join(f"{line}\n" for line in sorted(found)), encoding="utf-8")
        for line in sorted(promised - found):
            print(f"removed, so CHANGELOG.md needs an upgrade step: {line}")
        return 0
    for line in sorted(promised - found):
        print(f"error: gone or changed; restore it, or give it an upgrade step and run with --promise: {line}")
    for line in sorted(found - promised):
        print(f"error: public, but not in {file}; hide it, or add it with --promise: {line}")
    return int(found != promised)


if __name__ == "__main__":
    sys.exit(main())
