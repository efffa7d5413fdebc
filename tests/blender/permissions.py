"""What an export does to the file that it writes, beside what plain writing does."""

import errno
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

from building import FOLDER, MODULE, export, new_file
from stand_ins import files_of_windows

NOBODY = 65534


def access(path: Path) -> str:
    status = path.stat()
    return f"{status.st_mode:o} {status.st_uid}:{status.st_gid}"


def over_a_read_only_file() -> list[str]:
    """As an ordinary user, because root may write anything. Returns the refusal and the file's text."""
    is_root, refusal = os.getuid() == 0, ""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        level = Path(folder, "locked.glb")
        level.write_text("old")
        level.chmod(0o444)
        if is_root:
            os.setresuid(NOBODY, NOBODY, 0)
        try:
            sys.modules[MODULE].replace_file(str(level), b"new")
        except Exception as error:
            refusal = str(error)
        if is_root:
            os.setresuid(0, 0, 0)
        return [refusal, level.read_text()]


def permissions() -> dict[str, Any]:
    new_file()
    folder = Path(FOLDER, "team").resolve()
    folder.mkdir()
    folder.chmod(0o755)
    level, plain = folder / "level.glb", folder / "plain"
    seen: dict[str, Any] = {"readOnly": over_a_read_only_file()}

    umask = os.umask(0o027)
    plain.write_text("")
    export("team/level")
    os.umask(umask)
    seen["new"] = [access(level), access(plain)]

    for path in (level, plain):
        path.chmod(0o606)
        os.utime(path, (0, 0))
        if os.getuid() == 0:
            os.chown(path, NOBODY, NOBODY)
    plain.write_text("")
    export("team/level")
    seen["overwritten"] = [access(level), access(plain)]
    seen["isDatedAnew"] = level.stat().st_mtime > 0

    level.write_text("old")
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left")), suppress(RuntimeError):
        export("team/level")
    seen["afterFullDisk"] = {path.name: path.read_text("latin-1")[:4] for path in folder.iterdir()}

    level.unlink()
    seen["windows"] = []
    for lists in ({}, {str(level): b"artists only"}):
        with files_of_windows(lists), suppress(RuntimeError):
            export("team/level")
        seen["windows"].append([lists.get(str(level), b"").decode(), level.exists() and level.read_text("latin-1")[:4]])
        level.write_text("old")
    return seen
