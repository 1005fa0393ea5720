# Sourced by the other scripts. `prepare FILE` makes .venv hold the versions that FILE pins.

cd "$(dirname "${BASH_SOURCE[0]}")/.."
case "$OSTYPE" in
    msys* | cygwin*) BIN=.venv/Scripts ;;
    *) BIN=.venv/bin ;;
esac
PYTHON=$BIN/python

fail() {
    echo "Error: $1" >&2
    exit 1
}

create_venv() {
    local name found fault first_fault=""
    for name in python3.11 python3 python3.12 python3.13 python3.14 python py; do
        # From outside the checkout, where pyenv would insist on the .python-version that is meant for hosts.
        found=$(cd / && "$name" -c 'import sys; assert sys.version_info >= (3, 6); print(sys.executable, end="")' \
            2>/dev/null) || continue
        if fault=$("$found" -m backend.versions 2>&1); then
            "$found" -m venv --clear .venv ||
                fail "$name cannot make a virtual environment. On Debian or Ubuntu, install python3-venv."
            return
        fi
        first_fault=${first_fault:-${fault##*$'\n'}}
    done
    fail "${first_fault:-Kostyor needs Python 3.11 to 3.14, and none is on PATH.}"
}

prepare() {
    [ -x "$BIN/pip" ] && "$PYTHON" -m backend.versions 2>/dev/null || create_venv
    if ! cmp -s "$1" ".venv/$1"; then
        echo "Installing dependencies into .venv…" >&2
        "$PYTHON" -m pip install -qq --disable-pip-version-check --requirement "$1" ||
            fail "The dependencies did not install. Check the network and try again."
        cp "$1" ".venv/$1"
    fi
}
