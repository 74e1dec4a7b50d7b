"""Lays out Python as its embeddable distribution is: DLLs, and the standard library in a zip."""

import shutil
from pathlib import Path

from tools.windows.bytecode import compile_sources
from tools.windows.conda import windows_package
from tools.windows.files import delete, write_zip
from tools.windows.libraries import LOOSE, ZIPPED
from tools.windows.pins import PYTHON_STEM

UNUSED_EXTENSIONS = ("_test", "_ctypes_test", "_tkinter", "xxlimited", "winsound")
UNUSED_MODULES = (
    *("__pycache__", "site-packages", "test", "ensurepip", "venv", "pydoc_data"),
    *("tkinter", "idlelib", "turtledemo", "turtle.py"),
)


def add_python(program: Path, work: Path) -> None:
    package = windows_package("python")
    for name in ("python.exe", "python3.dll", f"{PYTHON_STEM}.dll"):
        shutil.copy(package / name, program)
    for extension in (package / "DLLs").glob("*.pyd"):
        if not extension.name.startswith(UNUSED_EXTENSIONS):
            shutil.copy(extension, program)

    standard = work / "standard"
    shutil.copytree(package / "Lib", standard, ignore=shutil.ignore_patterns(*UNUSED_MODULES))
    compile_sources(standard, [standard], standalone=True)
    delete(standard.rglob("*.py"))
    write_zip(program / f"{PYTHON_STEM}.zip", standard, standard.iterdir())

    # With this file Python imports from nowhere else: it ignores the registry, the user's own
    # packages, PYTHONHOME and PYTHONPATH. That also holds for the hall's child processes.
    import_path = [f"{PYTHON_STEM}.zip", ".", LOOSE, ZIPPED]
    (program / f"{PYTHON_STEM}._pth").write_text("\n".join(import_path) + "\n")
