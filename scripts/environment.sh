# Sourced by the other scripts. `prepare FILE` makes .venv hold the versions that FILE pins.

cd "$(dirname "${BASH_SOURCE[0]}")/.."
PYTHON=.venv/bin/python

fail() {
    echo "Error: $1" >&2
    exit 1
}

create_venv() {
    local candidate
    for candidate in python3.11 python3 python3.12 python3.13 python3.14 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$candidate" -m venv --clear .venv ||
                fail "$candidate cannot make a virtual environment. On Debian or Ubuntu, install python3-venv."
            return
        fi
    done
    fail "Kostyor needs Python 3.11 or newer, and none is on PATH."
}

prepare() {
    [ -x .venv/bin/pip ] && "$PYTHON" -c '' 2>/dev/null || create_venv
    if ! cmp -s "$1" ".venv/$1"; then
        echo "Installing dependencies into .venv…" >&2
        "$PYTHON" -m pip install -qq --disable-pip-version-check --requirement "$1" ||
            fail "The dependencies did not install. Check the network and try again."
        cp "$1" ".venv/$1"
    fi
}
