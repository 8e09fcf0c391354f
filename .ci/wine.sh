# Sets up Windows Python and the Windows wheels under Wine, as `windows "$python/python.exe"`.
# Needs Debian or Ubuntu on x86-64, and micromamba. WINDOWS_FOLDER keeps the set-up between runs.
if [ -n "${WINDOWS_FOLDER:-}" ]; then
    mkdir -p "$WINDOWS_FOLDER"
    folder=$(realpath "$WINDOWS_FOLDER")
else
    folder=$(mktemp -d)
    trap 'wineserver -k || true; rm -rf "$folder"' EXIT
fi
python="$folder/python"

export WINEPREFIX="$folder/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b'  # numpy needs the real ucrtbase

step() { printf '\n== %s\n' "$1"; }
# Pipes at both ends: Windows Python cannot use a Linux file as a standard stream.
windows() { true | HOME="$folder" wine "$@" 2>&1 | cat; }

if ! command -v wine >/dev/null || ! command -v x86_64-w64-mingw32-ld >/dev/null; then
    step "Wine"
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends wine wine64 binutils-mingw-w64-x86-64 >/dev/null
fi

if [ ! -e "$folder/ready" ]; then
    step "Windows Python"
    command -v micromamba >/dev/null || { echo "micromamba is needed, and is not installed" >&2; exit 1; }
    rm -rf "$python"
    micromamba create -q -y -p "$python" -c conda-forge --platform win-64 python=3.12
    rm -rf "${python:?}/lib" "${python:?}/bin"  # lib and Lib are one name to Windows
    # Wine 8 lacks what these two call.
    rm "$python/DLLs/_wmi.pyd"
    echo 'import _winapi; del _winapi.CopyFile2' >"$python/Lib/site-packages/sitecustomize.py"

    step "The Windows wheels"
    python3 -m venv "$folder/tools"
    "$folder/tools/bin/pip" install -q -U pip
    "$folder/tools/bin/pip" wheel -q --no-deps -w "$folder" .
    # pip reads markers for Linux, so what only Windows needs is named by hand.
    "$folder/tools/bin/pip" install -q --platform win_amd64 --python-version 3.12 --only-binary=:all: \
        --target "$python/Lib/site-packages" "$(echo "$folder"/naval_battle-*.whl)[test]" \
        colorama pyinstaller pefile pywin32-ctypes
    rm -rf "$python/Lib/site-packages/game"  # what runs is this checkout

    windows wineboot -i
    windows winecfg -v win10
    # nostr-sdk asks for random bytes by a name that Wine 8 lacks. This passes that on to an older one.
    printf 'EXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >"$folder/random.def"
    x86_64-w64-mingw32-ld -shared -e 0 "$folder/random.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    touch "$folder/ready"
fi
