# The core: it takes bytes and returns bytes. A port with only our games links `player` and
# `games`, and gets nothing of the emulator.
include(cmake/boards.cmake)
include(cmake/simavr.cmake)
include_directories(SYSTEM ${ASSET_FOLDER})

host_library(base FOLDERS base)
host_library(hw FOLDERS hw LINKS m)
host_library(emulator FOLDERS emulator emulator/board emulator/chip emulator/chip/shortcuts
             emulator/image emulator/isp SOURCES ${BOARD_SOURCE} USES base hw LINKS simavr)
host_library(native FOLDERS player/native USES runtime base)
host_library(player FOLDERS player/console player/flash player/session player/store
             USES emulator games images native)
host_library(ui FOLDERS player/ui player/ui/draw player/ui/inside player/ui/library
             player/ui/menu player/ui/pause USES player)
host_library(launcher FOLDERS player/launcher USES ui)
host_library(hosted FOLDERS player/hosted USES launcher)

foreach(folder IN LISTS GAME_FOLDERS)
  get_filename_component(id ${folder} NAME)
  list(APPEND game_code ${folder}/game.c)
  set_source_files_properties(${folder}/game.c PROPERTIES INCLUDE_DIRECTORIES ${ASSET_FOLDER}/${id})
endforeach()
host_library(runtime FOLDERS ${PROJECT_SOURCE_DIR}/gameworld/runtime USES native AFTER assets)
host_library(games SOURCES ${game_code} ${ASSET_FOLDER}/catalogue.c USES native
             AFTER assets catalogue_source)
host_library(images SOURCES ${ASSET_FOLDER}/images.c AFTER images_source)
if(TINYJOYPAD_DEBUG_PRINT)
  target_compile_definitions(games PRIVATE DEBUG_PRINT)
endif()
# On purpose, games leave a card's last functions out and join conditions with |. Unlike gcc,
# clang also takes an enum that is passed as a byte for a loss.
# Clang takes a line that starts with the empty macro ROM to be indented.
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  target_compile_options(games PRIVATE -Wno-missing-field-initializers
                         -Wno-bitwise-instead-of-logical -Wno-misleading-indentation -Wno-implicit-int-conversion)
endif()
