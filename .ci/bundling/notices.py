"""Fetches the notices that wheels leave out, from Debian's packages of the same libraries."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from licences import LIBRARIES, NOTICES


def main():
    if not shutil.which("apt-get"):
        sys.exit("Run .ci/bundling/notices.py on Debian, and bring its dist/notices here.")
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(
            ["apt-get", "download", "-qq", *LIBRARIES["debian"]], cwd=scratch, check=True
        )
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, scratch], check=True)
        shutil.copytree(
            "/usr/share/common-licenses", NOTICES / "common-licenses", dirs_exist_ok=True
        )
        for name in LIBRARIES["debian"]:
            text = Path(scratch, "usr/share/doc", name, "copyright")
            if text.is_file():  # Ubuntu makes a few into links; the build says if one is missed
                (NOTICES / name).mkdir(exist_ok=True)
                shutil.copy(text, NOTICES / name)


if __name__ == "__main__":
    main()
