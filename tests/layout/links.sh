#!/usr/bin/env bash
# Every relative link in the manual leads to a file, and to a heading if it names one.
# A second argument is the folder of an installed manual.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"
cd "${2:-$source_folder}"
shopt -s nullglob

checked=0
for page in ./*.md docs/*.md; do
    while IFS='#' read -r file heading; do
        target=$(dirname "$page")/${file:-$(basename "$page")}
        [ -e "$target" ] || fail "$page links to $file, which is not there"
        checked=$((checked + 1))
        [ -n "$heading" ] || continue
        headings=$(sed -n 's/^#\+ //p' "$target" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9_\n-')
        grep -qxF -- "$heading" <<<"$headings" || fail "$page links to $file#$heading: no such heading"
    done < <(grep -oP '\]\(\K[^):]+(?=\))' "$page")
done
((checked > 100)) || fail "only $checked links were found"
