# What ./play and ./check share. They set $root and $me, then source this file.
# A finished step leaves a stamp, so one that was interrupted or is out of date is done again.
# No step reads standard input or writes standard output: both belong to the game.

venv=$root/.venv
log=$root/.set-up.log
fingerprint="$(cat "$root/pyproject.toml" "$root/scripts/prepare.sh" | cksum) $root"

say() { printf '%s: %s\n' "$me" "$1" >&2; }
fail() { say "$1"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
quietly() { "$@" </dev/null >>"$log" 2>&1; }

# once NAME COMMAND...: runs the command unless it has already succeeded.
once() {
    stamp=$venv/.done-$1
    shift
    if [ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$fingerprint" ]; then
        return 0
    fi
    true 2>/dev/null >"$log" || fail "Cannot write to $root; copy it to a folder of your own."
    if "$@"; then
        printf '%s\n' "$fingerprint" >"$stamp"
    fi
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" = 0 ]; then
        say "Installing with apt:$missing."
    else
        say "Installing with apt:$missing. sudo may ask for your password."
    fi
    quietly as_root apt-get update || true
    # --no-remove: PulseAudio must never push out a desktop's PipeWire.
    # shellcheck disable=SC2086
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-remove --no-install-recommends $missing
}

brew_install() {
    have brew || fail "Homebrew is missing; install it from brew.sh, then run $me again."
    brew list "$1" >/dev/null 2>&1 && return 0
    say "Installing with Homebrew: $1."
    quietly brew install "$1" || fail "Homebrew could not install $1; run 'brew install $1' to see why."
}

apt_failed() {
    fail "apt could not install$missing; check the network, or run 'sudo apt install$missing'."
}

find_python() {
    for python in python3 python3.13 python3.12 python3.11 python3.10; do
        "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' \
            </dev/null >/dev/null 2>&1 && return 0
    done
    return 1
}

make_environment() {
    if ! find_python; then
        if have apt-get; then
            apt_install python3 python3-venv || apt_failed
        elif [ "$(uname)" = Darwin ]; then
            brew_install python@3.12
        fi
        find_python || fail "Python 3.10 or newer is missing; install it, with venv, then run $me again."
    fi
    quietly "$python" -m venv --clear "$venv" ||
        fail "Could not make a Python environment in $venv; $log says why."
}

# install_python_packages EXTRAS
install_python_packages() {
    say "Installing the Python packages into $venv. This takes a minute or two."
    quietly "$venv/bin/python" -m pip --version || make_environment
    quietly "$venv/bin/python" -m pip install --editable "$root[$1]" ||
        fail "Could not install the Python packages; check the internet connection, or see $log."
    # pip compiles only what it copies, and Python may have been told to keep no bytecode.
    quietly "$venv/bin/python" -m compileall -q "$root/voicehost" || true
}

install_sound_libraries() {
    if have apt-get; then
        apt_install espeak-ng libportaudio2 libpulse0 libasound2-plugins || apt_failed
    elif [ "$(uname)" = Darwin ]; then
        brew_install portaudio
    elif ! have espeak-ng; then
        say "Please install espeak-ng and PortAudio with this system's package manager."
    fi
}

# It explains its own failures.
install_models() {
    "$venv/bin/voicehost" setup </dev/null >&2 || exit
}

# Typed play goes on without it, and the next launch tries again.
install_sentence_model() {
    "$venv/bin/voicehost" setup --typed </dev/null >&2
}
