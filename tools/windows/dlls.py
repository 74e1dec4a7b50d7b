"""Adds the DLLs that the programs link to and that Windows itself lacks.

Wine cannot show that one is missing, since it has its own copy of Microsoft's C++ runtime.
"""

import shutil
from pathlib import Path

import pefile  # type: ignore[import-untyped]

from tools.windows.conda import windows_package
from tools.windows.files import files_in
from tools.windows.pins import CONDA

PART_OF_WINDOWS_10 = {
    f"{name}.dll"
    for name in (
        *("advapi32", "bcrypt", "bcryptprimitives", "crypt32", "dbghelp", "iphlpapi", "kernel32"),
        *("ntdll", "ole32", "oleaut32", "pdh", "powrprof", "propsys", "psapi", "rpcrt4"),
        *("shell32", "user32", "userenv", "version", "winmm", "ws2_32"),
    )
}
API_SETS = "api-ms-win-"
"""Among these is the C runtime, which is part of Windows 10."""


def add_dlls(program: Path) -> None:
    offered = {
        dll.name.lower(): dll for name in CONDA for dll in windows_package(name).rglob("*.dll")
    }
    unread = [file for file in files_in(program.parent) if file.suffix in (".exe", ".dll", ".pyd")]
    while unread:
        binary = unread.pop()
        # Windows looks beside the binary and beside python.exe.
        near = {file.name.lower() for file in (*binary.parent.iterdir(), *program.iterdir())}
        for name in _imports_of(binary) - near - PART_OF_WINDOWS_10:
            if name.startswith(API_SETS):
                continue
            if name not in offered:
                raise SystemExit(f"{binary.name} needs {name}, which no package in pins.toml has.")
            unread.append(Path(shutil.copy(offered[name], program)))


def _imports_of(binary: Path) -> set[str]:
    with pefile.PE(binary, fast_load=True) as image:
        image.parse_data_directories(
            [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]], import_dllnames_only=True
        )
        entries = getattr(image, "DIRECTORY_ENTRY_IMPORT", [])
        return {entry.dll.decode().lower() for entry in entries}
