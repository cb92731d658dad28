#!/usr/bin/env bash
# The CTest snippet of docs/capture.md, in a project of its own.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

mkdir tests
{
    echo 'cmake_minimum_required(VERSION 3.22)'
    echo 'project(mygame NONE)'
    echo 'add_executable(mygame IMPORTED)'
    echo "set_target_properties(mygame PROPERTIES IMPORTED_LOCATION \"$build/firmware/selftest.elf\")"
    awk '/^```/ { inside = /cmake/; next } inside' "$source_folder/docs/capture.md"
} >CMakeLists.txt
echo '0 -' >tests/title.txt
echo '200 fire' >tests/level1.txt
for screen in title level1; do
    "$tinyjoypad" capture "$build/firmware/selftest.elf" --input "tests/$screen.txt" --ticks 300 --png "tests/$screen.png"
done

cmake -S . -B build -G Ninja -DTINYJOYPAD="$tinyjoypad" >/dev/null
expect 0 '100% tests passed.* out of 2' ctest --test-dir build
cp tests/title.png tests/level1.png
expect 8 'level1.png: the last frame differs' ctest --test-dir build --output-on-failure
[ -s build/level1.diff.png ] || fail "no picture of the difference"
