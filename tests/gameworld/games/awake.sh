#!/usr/bin/env bash
# The battery's life: over their bots' runs, the bundled games let the chip sleep most of the time.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

most_in_the_mean=30 most_in_one_game=60
total=0 count=0
for folder in "$source_folder"/gameworld/games/*/; do
    id=$(basename "$folder")
    awake=$(awk -v id="$id" '$1 == id { print $8 + 0 }' "$build/runs/$id.verified")
    ((awake > 0 && awake <= most_in_one_game)) || fail "$id is awake $awake% of the time"
    total=$((total + awake)) count=$((count + 1))
done
awk "BEGIN { printf \"awake %.1f%% in the mean\\n\", $total / $count }"
((total <= most_in_the_mean * count)) || fail "that is over $most_in_the_mean%"
