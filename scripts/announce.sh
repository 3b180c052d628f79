#!/bin/sh
# announce.sh NAME [aloud] [LANGUAGE]: prints a line of launcher.ftl, and can speak it.
code=${3-en}
line=$(sed -n "s/^launcher-$1 = //p" "$(dirname -- "$0")/../grammars/$code/launcher.ftl")
printf '%s\n' "$line" >&2
[ "${2-}" = aloud ] || exit 0
for voice in say "espeak-ng -v $code" "spd-say --wait -l $code"; do
    $voice "$line" </dev/null >/dev/null 2>&1 && break
done
exit 0
