"""The build backend: maturin, with the `vkscope` command beside the extension.

maturin builds either an extension or a command. It does put the files of a data folder into the wheel, so this builds
the command into that folder first.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import maturin  # type: ignore[import-untyped]

# `tool.maturin.data` in pyproject.toml names it.
DATA = Path("crates/python/data")

get_requires_for_build_wheel = maturin.get_requires_for_build_wheel


class UnsupportedOperation(Exception):
    pass


def build_command() -> Path:
    build = "cargo build --release --locked --package vkscope --bin vkscope --message-format json-render-diagnostics"
    messages = map(json.loads, subprocess.run(build.split(), check=True, stdout=subprocess.PIPE).stdout.splitlines())
    return Path([message["executable"] for message in messages if message.get("executable")][-1])


def build_wheel(wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None) -> str:
    scripts, documents = DATA / "scripts", DATA / "data/share/doc/vkscope"
    try:
        for folder in (scripts, documents):
            folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(build_command(), scripts)
        licenses = subprocess.run([sys.executable, "-B", "tools/licenses.py"], check=True, stdout=subprocess.PIPE)
        (documents / "LICENSES-THIRD-PARTY").write_bytes(licenses.stdout)
        return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))
    finally:
        shutil.rmtree(DATA)


def build_sdist(sdist_directory: str, config_settings: Any = None) -> str:
    raise UnsupportedOperation("vkscope has no source distribution; install it from its repository")
