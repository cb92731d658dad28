#!/usr/bin/env bash
# Verifies a bot's run, and keeps the table for awake.sh.
# usage: bot_on_chip.sh TINYJOYPAD ID RUN
set -euo pipefail
"$1" verify "$2" --input "$3-bot.txt" | tee "$3.verified"
