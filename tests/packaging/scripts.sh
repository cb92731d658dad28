#!/usr/bin/env bash
# tools/play and tools/build, around a small stand-in for the project.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"

checkout="$scratch/l'été 1"
mkdir -p "$checkout/tools"
cp "$source_folder"/tools/{build,play,checkout.sh} "$checkout/tools"
printf '#!/bin/sh\n' >"$checkout/tools/setup"
printf '#!/bin/sh\ntouch "$@" && echo played\n' >"$checkout/tinyjoypad"
chmod +x "$checkout/tools/setup" "$checkout/tinyjoypad"
cat >"$checkout/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.22)
project(stand_in NONE)
if(DEFINED ENV{INTERRUPT})
  set(CHECK_FAILED ON CACHE BOOL "")
endif()
if(CHECK_FAILED)
  message(FATAL_ERROR "a check failed")
endif()
add_custom_target(program ALL COMMAND cp ${PROJECT_SOURCE_DIR}/tinyjoypad . VERBATIM)
END

expect 1 'a check failed' env INTERRUPT=1 "$checkout/tools/play" never
expect 0 played "$checkout/tools/play" 'two words'
[ -e 'two words' ] || fail "the program did not run in the caller's folder"

"$checkout/tools/build" -DCHOICE=kept
ln -s "$checkout/tools/play" link
expect 0 played ./link linked
grep -q 'CHOICE.*=kept' "$checkout/build/CMakeCache.txt" || fail "an option was forgotten"

mv "$checkout" moved
expect 0 played moved/tools/play after-moving

[ "$EUID" = 0 ] || exit 0
user=$(id -u nobody)
as_user=(setpriv --reuid "$user" --regid "$(id -g nobody)" --clear-groups)
chown "$user" "$scratch"
"${as_user[@]}" test -w "$scratch" || exit 0

expect 0 'last build' "${as_user[@]}" moved/tools/play read-only
expect 2 'cannot write' "${as_user[@]}" moved/tools/build

chown -R "$user" moved
chown -R 0 moved/build
expect 2 'sudo chown' "${as_user[@]}" moved/tools/build
expect 0 played env SUDO_UID="$user" moved/tools/play through-sudo
[ -z "$(find moved through-sudo -user 0)" ] || fail "root left files of its own"
expect 0 played "${as_user[@]}" moved/tools/play as-user
