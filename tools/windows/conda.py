"""Fetches packages from conda-forge into the cache."""

import asyncio
import shutil
from pathlib import Path

import rattler
from rattler.package_streaming import download_and_extract

from tools.windows.pins import CONDA, PYTHON_VERSION
from tools.windows.places import CACHE

CHANNEL = rattler.Channel("conda-forge")


def windows_package(name: str) -> Path:
    """The folder of a pinned package's files."""
    pin = CONDA[name]
    folder = CACHE / "conda" / f"{name}-{pin.sha256[:16]}"
    if not folder.exists():
        draft = folder.with_name("draft")
        shutil.rmtree(draft, ignore_errors=True)
        url = f"{CHANNEL.base_url}win-64/{name}-{pin.version}-{pin.build}.conda"
        sha256, _ = asyncio.run(download_and_extract(rattler.Client(), url, draft))
        if sha256.hex() != pin.sha256:
            raise SystemExit(f"{url} does not have the checksum that pins.toml gives.")
        draft.rename(folder)
    return folder


def local_python() -> Path:
    """The zip's version of Python, for this machine. No other version writes its bytecode."""
    prefix = CACHE / f"python-{PYTHON_VERSION}"
    if not (prefix / "whole").exists():
        asyncio.run(_install(f"python =={PYTHON_VERSION}", prefix))
        (prefix / "whole").touch()
    return prefix / "bin" / "python"


async def _install(spec: str, prefix: Path) -> None:
    records = await rattler.solve(
        [CHANNEL],
        [spec],
        gateway=rattler.Gateway(cache_dir=CACHE / "conda" / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records,
        prefix,
        cache_dir=CACHE / "conda" / "local",
        execute_link_scripts=False,
        show_progress=False,
    )
