"""The oldest C library that a Linux download will start with."""

import re
import subprocess


def needed_by(folder):
    binaries = [file for file in folder.rglob("*") if _is_binary(file)]
    command = "objdump", "--private-headers", *binaries
    return newest_in(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def newest_in(headers):
    versions = re.findall(r"\bGLIBC_(\d+(?:\.\d+)+)", headers)
    if "GLIBC_ABI_DT_RELR" in headers:  # a need that is named, and not numbered
        versions.append("2.36")
    return max(versions, key=lambda version: [int(part) for part in version.split(".")])


def _is_binary(file):
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"
