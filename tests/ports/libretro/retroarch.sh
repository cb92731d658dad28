#!/usr/bin/env bash
# The real RetroArch, with real keys. It needs a display. With a second argument, the screenshots
# are left in that folder.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
export XDG_CONFIG_HOME=$scratch XDG_CACHE_HOME=$scratch XDG_RUNTIME_DIR=$scratch TMPDIR=$scratch
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

mkdir saves states shots
echo 'tinyjoypad_blending = "disabled"' >options.cfg
cat >retroarch.cfg <<END
video_driver = "sdl2"
input_driver = "sdl2"
input_joypad_driver = "null"
audio_driver = "null"
menu_driver = "null"
camera_driver = "null"
location_driver = "null"
midi_driver = "null"
network_cmd_enable = "false"
network_remote_enable = "false"
network_on_demand_thumbnails = "false"
netplay_public_announce = "false"
netplay_nat_traversal = "false"
cheevos_enable = "false"
discord_allow = "false"
ai_service_enable = "false"
gamemode_enable = "false"
suspend_screensaver_enable = "false"
stdin_cmd_enable = "true"
config_save_on_exit = "false"
quit_press_twice = "false"
pause_nonactive = "false"
vrr_runloop_enable = "true"
video_scale = "1"
video_gpu_screenshot = "false"
savestate_file_compression = "false"
autosave_interval = "1"
global_core_options = "true"
core_info_cache_enable = "false"
core_options_path = "$scratch/options.cfg"
libretro_directory = "$build/libretro"
libretro_info_path = "$build/libretro"
savefile_directory = "$scratch/saves"
savestate_directory = "$scratch/states"
screenshot_directory = "$scratch/shots"
END
retroarch=(timeout 200 retroarch --verbose -c retroarch.cfg -L "$build/libretro/tinyjoypad_libretro.so")

launch() {
    printf '%s = "true"\n' "$@" >more.cfg
    rm -f commands
    mkfifo commands
    "${retroarch[@]}" --appendconfig more.cfg <commands >log 2>&1 &
    running=$!
    exec 3>commands
    window=$(timeout 90 xdotool search --sync --onlyvisible --name RetroArch | tail -1)
    xdotool windowfocus "$window"
}
quit() {
    echo QUIT >&3
    wait "$running" || fail "RetroArch failed: $(tail log)"
    ! grep -E 'libretro ERROR|\[Run-Ahead\]|Rewind.*fail' log || fail "RetroArch complained as above"
}
tap() { xdotool keydown "$1" sleep 0.15 keyup "$1" sleep 0.1; }
# RetroArch drops an order to write or read a file while it is busy with another, so each repeats.
order() { echo "$1" >&3 && sleep 0.3; }
shot() {
    compgen -G 'shots/*.png' >/dev/null || order SCREENSHOT
    convert shots/*.png "$1" 2>/dev/null
}
shoot() { rm -f shots/* && await shot "$1"; }
width_is() { shoot now.png && [ "$(identify -format %w now.png)" = "$1" ]; }
# shows PICTURE [PART]
shows() { shoot now.png && compare -metric AE "now.png${2-}" "$1${2-}" null: 2>/dev/null; }
in_game() { tap x && width_is 128; }

hex=$build/firmware/muncher.hex
"${retroarch[@]}" "$hex" --max-frames=100 --max-frames-ss --max-frames-ss-path=image.png </dev/null >log 2>&1
"$tinyjoypad" capture "$hex" --ticks 100 --expect image.png

# The stored save has Muncher as the last game. Without its second slot it has no score.
head -c $((18 + 592)) "$source_folder/tests/ports/libretro/stored/launcher-1.srm" >saves/TinyJoypad.srm
has_score() {
    tap x && tap Left && tap Up
    grep -qa saves/muncher.eeprom saves/TinyJoypad.srm
}
# Two screenshots a moment apart are alike.
pauses() { tap x && tap Return && sleep 0.5 && shoot paused.png && sleep 0.7 && shows paused.png; }

saves_state() {
    [ -e states/TinyJoypad.state ] || order SAVE_STATE
    [ -n "$(find states -name TinyJoypad.state -size +128k)" ]
}
loads_state() { order LOAD_STATE && shows paused.png; }

launch run_ahead_enabled run_ahead_secondary_instance
await width_is 400
await in_game
await has_score
await pauses
await saves_state
quit
dd if=saves/TinyJoypad.srm of=muncher.eeprom bs=512 count=1 iflag=skip_bytes skip=$((18 + 592 + 80)) status=none
"$tinyjoypad" capture muncher --ticks 30 --eeprom muncher.eeprom --png best.png
"$tinyjoypad" capture muncher --ticks 30 --png blank.png
footer='[48x8+0+56]'
! compare -metric AE "best.png$footer" "blank.png$footer" null: 2>/dev/null || fail "no score was saved"

launch rewind_enable
await width_is 400
shoot launcher.png
await in_game
await shows best.png "$footer"
await loads_state
xdotool keydown Shift_R
await width_is 400
xdotool keyup Shift_R keydown r
await width_is 128
xdotool keyup r
quit
[ $# -lt 2 ] || cp image.png launcher.png paused.png log "$2"
echo "libretro: in RetroArch a screenshot is capture's, a score and a state last, and it rewinds"
