# The core: it takes bytes and returns bytes. A port with only our games links `player` and
# `games`, and gets nothing of the emulator.
pkg_check_modules(SIMAVR REQUIRED IMPORTED_TARGET simavr)

host_library(base FOLDERS base)
host_library(hw FOLDERS hw LINKS m)
host_library(emulator FOLDERS emulator emulator/board emulator/chip emulator/chip/shortcuts
             emulator/image emulator/isp USES base hw LINKS PkgConfig::SIMAVR)
host_library(native FOLDERS player/native USES runtime base)
host_library(player FOLDERS player/console player/flash player/session player/store
             USES emulator games native host)
host_library(ui FOLDERS player/ui player/ui/draw player/ui/menu USES player desktop)
