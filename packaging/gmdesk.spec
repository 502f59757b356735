# The PyInstaller recipe. `python3 packaging/start.py bundle` draws its icon, and then runs it.
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
ICON = None if sys.platform == "linux" else str(ROOT / "build" / "gmdesk.png")
# Every module, even one that is only started by name, as the planner's child process is.
MODULES = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for file in (ROOT / "gmdesk").rglob("*.py")
]
UNUSED = "PIL hypothesis mypy pygments pytest readline rich setuptools sqlite3 tkinter"
CARRIED = "bz2 crypto ffi lzma python ssl xcb-cursor xcb-icccm xcb-image xcb-keysyms"
CARRIED += " xcb-render-util xcb-util xcb-xkb xkbcommon"

found = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*MODULES, "_cffi_backend"],
    datas=[
        (str(ROOT / "resources"), "gmdesk/resources"),
        (str(ROOT / "docs" / "*.md"), "gmdesk/docs"),
    ],
    excludes=UNUSED.split(),
)
if sys.platform == "linux":  # the rest are on every desktop, and its own copies suit its drivers
    found.exclude_system_libraries([f"lib{name}*" for name in CARRIED.split()])
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name="gmdesk", console=False, icon=ICON
)
folder = COLLECT(program, found.binaries, found.datas, name="gmdesk")
if sys.platform == "darwin":
    BUNDLE(folder, name="gmdesk.app", icon=ICON, bundle_identifier="org.gmdesk.gmdesk")
