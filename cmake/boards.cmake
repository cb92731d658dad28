# Puts the text of each built-in board into a C file. The TinyJoypad comes first, and of boards that
# fit an image equally the earlier is chosen.
file(GLOB board_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/hw/boards/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${board_files})
list(TRANSFORM board_files REPLACE ".*/(.*)\\.txt" "\\1" OUTPUT_VARIABLE board_names)
list(SORT board_names)
list(PREPEND board_names tinyjoypad)
list(REMOVE_DUPLICATES board_names)

set(board_rows "")
foreach(name IN LISTS board_names)
  file(READ ${PROJECT_SOURCE_DIR}/hw/boards/${name}.txt bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes ${bytes})
  string(APPEND board_rows "    {\"${name}\", \"${bytes}\"},\n")
endforeach()
list(LENGTH board_names board_count)
set(BOARD_SOURCE ${PROJECT_BINARY_DIR}/board_files.c)
file(CONFIGURE OUTPUT ${BOARD_SOURCE} @ONLY CONTENT [[
#include "emulator/board/board_list.h"
const BoardFile BOARD_FILES[] = {
@board_rows@};
const size_t BOARD_COUNT = @board_count@;
]])
