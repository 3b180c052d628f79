# Finds or installs a Python for ./play and ./check, which set $root and $aloud and source this.

announce() { sh "$root/scripts/announce.sh" "$1" "$aloud"; }
have() { command -v "$1" >/dev/null 2>&1; }

find_python() {
    for python in "$root/.venv/bin/python" python3 python3.14 python3.13 python3.12 python3.11 python3.10; do
        "$python" "$root/scripts/suitable.py" </dev/null >/dev/null 2>&1 && return 0
    done
    return 1
}

install_python() {
    if have apt-get; then
        sudo=
        if [ "$(id -u)" != 0 ]; then
            sudo=sudo
            sudo -n true || announce password 2>&3
        fi
        $sudo apt-get update
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-remove python3 python3-venv
    elif have brew; then
        brew install python@3.13
    fi
}

if ! find_python; then
    true 2>/dev/null >"$root/.set-up.log" || { announce unwritable; exit 1; }
    announce python
    install_python 3>&2 </dev/null >"$root/.set-up.log" 2>&1 || true
    find_python || { announce no-python; exit 1; }
fi
