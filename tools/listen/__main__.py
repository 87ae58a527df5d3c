"""Runs the story on a screen and a session bus of its own, which leaves the user's alone."""

import os
import shutil
import subprocess
import sys
from tempfile import TemporaryDirectory, TemporaryFile

PROGRAMS = ("xvfb-run", "dbus-run-session", "orca", "xdotool")


def main() -> int:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"This needs {', '.join(missing)} on the PATH: see docs/development.md.")
    story = [sys.executable, "-m", "tools.listen.story"]
    with TemporaryDirectory() as home, TemporaryFile("w+") as complaints:
        variables = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), home)
        variables |= {
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "ACCESSIBILITY_ENABLED": "1",
        }
        command = ["xvfb-run", "--auto-servernum", "dbus-run-session", "--", *story]
        status = subprocess.call(command, env=os.environ | variables, stderr=complaints)
        if status:  # Otherwise there is only the desktop's chatter.
            complaints.seek(0)
            sys.stderr.write(complaints.read())
        return status


if __name__ == "__main__":
    sys.exit(main())
