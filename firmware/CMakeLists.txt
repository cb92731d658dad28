# The ATtiny85 images. The top-level build runs this as an external project, and passes:
#   GAME_FOLDERS  the games to build
#   ASSET_FOLDER  their baked assets
#   IMAGE_FOLDER  where ID.elf and ID.hex go
#   COMPACTOR     the program built from tools/compactor, if not in the folder above the assets;
#                 the baker is beside it
#   ONLY_GAMES    for the SDK: no self-test, and every image must fit
cmake_minimum_required(VERSION 3.22)
project(firmware LANGUAGES C ASM)
get_filename_component(ROOT ${PROJECT_SOURCE_DIR} DIRECTORY)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Without -fno-tree-switch-conversion a switch becomes a table in RAM, and without the error a
# pointer that lost its ROM compiles silently. With several LTO partitions, gdb loses a game's
# statics, which get new names. The parameters keep a function with a local array out of its callers,
# which would lose Y to the frame.
set(CODE_OPTIONS -mmcu=attiny85 -gdwarf-2 -Os -flto -flto-partition=one
    -fno-tree-switch-conversion -fno-inline-small-functions -fno-move-loop-invariants
    -fno-tree-loop-optimize -fshort-enums -mstrict-X
    -fira-algorithm=priority -fno-optimize-sibling-calls -fno-forward-propagate -fno-tree-fre
    -fno-tree-pre -fno-if-conversion
    --param=large-stack-frame=0 --param=large-stack-frame-growth=0
    -ffunction-sections -fdata-sections -ffixed-r2 -ffixed-r3)
# In avr-gcc 14 these passes cost more bytes than the largest games can spare.
if(CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 8)
  list(APPEND CODE_OPTIONS -fno-ssa-phiopt -fno-tree-forwprop -fno-tree-reassoc
       -fno-code-hoisting)
  # Views are checked against addresses, which the compactor changes.
  list(APPEND CODE_OPTIONS -gno-variable-location-views)
endif()
add_compile_options(${CODE_OPTIONS} -std=gnu11 -Wall -Wextra -Werror=addr-space-convert
                    $<$<BOOL:${TINYJOYPAD_WERROR}>:-Werror>)
# The linker's own limits are lifted, so that finish_image.cmake can say what is too large.
add_link_options(${CODE_OPTIONS} -nostartfiles
                 -Wl,--gc-sections -Wl,--defsym=__TEXT_REGION_LENGTH__=64K
                 -Wl,--defsym=__DATA_REGION_LENGTH__=32K)
# The registers are also the first bytes of memory, so the pen can live in r2 and r3.
add_link_options(-Wl,--defsym=pen=0x800002)
# The specs pass the whole program's assembly through the compactor.
if(NOT COMPACTOR)
  get_filename_component(COMPACTOR ${ASSET_FOLDER}/../compactor ABSOLUTE)
endif()
get_filename_component(compactor_folder ${COMPACTOR} DIRECTORY)
set(BAKER ${compactor_folder}/baker)
set(SPECS ${PROJECT_SOURCE_DIR}/compactor.specs)
add_link_options(-B${compactor_folder}/ -specs=${SPECS})
include_directories(${ROOT} ${ASSET_FOLDER})

set(mhz $<IF:$<BOOL:${TINYJOYPAD_CLOCK_8_MHZ}>,8,16>)
add_compile_definitions(CLOCK_MHZ=${mhz} F_CPU=${mhz}000000UL)
foreach(option PANEL_SH1106 PANEL_UPSIDE_DOWN BUS_400_KHZ DEBUG_PRINT)
  if(TINYJOYPAD_${option})
    add_compile_definitions(${option})
  endif()
endforeach()

add_library(drivers OBJECT bus.S clock.c machineDependent.c panel.c start.S stick.c)
set(runtime_sources draw.c kit.c large_text.c maths.c play.c shapes.c sound.c)
list(TRANSFORM runtime_sources PREPEND ${ROOT}/gameworld/runtime/)
add_library(runtime OBJECT ${runtime_sources})

# The project's games are fitted to avr-gcc 5. One that another version makes too large goes without
# an image, so that it and the others can still be played.
if(CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 6 AND NOT TINYJOYPAD_WERROR AND NOT ONLY_GAMES)
  file(GLOB OPTIONAL_IMAGES RELATIVE ${ROOT}/gameworld/games ${ROOT}/gameworld/games/*)
endif()

# `text` is text.c, or a file that includes it.
function(add_image id text)
  add_library(text_${id} OBJECT ${text})
  add_executable(image_${id} ${ARGN})
  target_link_libraries(image_${id} PRIVATE drivers runtime text_${id})
  set_target_properties(image_${id} PROPERTIES OUTPUT_NAME ${id} SUFFIX .elf
                        RUNTIME_OUTPUT_DIRECTORY ${IMAGE_FOLDER} LINK_DEPENDS "${COMPACTOR};${SPECS}")
  set(optional OFF)
  if(id IN_LIST OPTIONAL_IMAGES)
    set(optional ON)
  endif()
  add_custom_command(OUTPUT ${IMAGE_FOLDER}/${id}.hex DEPENDS image_${id} finish_image.cmake
    COMMAND ${CMAKE_COMMAND} -DELF=$<TARGET_FILE:image_${id}> -DHEX=${IMAGE_FOLDER}/${id}.hex
            -DRAW=${PROJECT_BINARY_DIR}/${id}.bin -DSYMBOLS=${PROJECT_BINARY_DIR}/${id}.symbols
            -DOPTIONAL=${optional} -P ${PROJECT_SOURCE_DIR}/finish_image.cmake VERBATIM)
  add_custom_target(hex_${id} ALL DEPENDS ${IMAGE_FOLDER}/${id}.hex)
endfunction()

# The baker looks for mistakes in the source, once the compiler has found it to be C. It writes a
# text.c that knows lower case only if the game has any.
function(check_source id source text)
  set(expanded ${PROJECT_BINARY_DIR}/${id}.i)
  set(compile ${CMAKE_C_COMPILER} "$<TARGET_PROPERTY:image_${id},COMPILE_OPTIONS>" -w ${source}
      "-I$<JOIN:$<TARGET_PROPERTY:image_${id},INCLUDE_DIRECTORIES>,$<SEMICOLON>-I>"
      "-D$<JOIN:$<TARGET_PROPERTY:image_${id},COMPILE_DEFINITIONS>,$<SEMICOLON>-D>")
  add_custom_command(OUTPUT ${text} DEPENDS ${source} ${BAKER} DEPFILE ${expanded}.d
    COMMAND ${compile} -fsyntax-only -ftrack-macro-expansion=0 -MD -MF ${expanded}.d -MQ ${text}
    COMMAND ${compile} -E -o ${expanded}
    COMMAND ${BAKER} check ${text} ${expanded} COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

if(NOT ONLY_GAMES)
  add_image(selftest ${ROOT}/gameworld/runtime/text.c
            selftest/checks.c selftest/main.c selftest/screens.c)
  target_compile_definitions(text_selftest PRIVATE CAPITALS_ONLY)
endif()

add_library(loop OBJECT main.c)
foreach(folder IN LISTS GAME_FOLDERS)
  get_filename_component(id ${folder} NAME)
  add_image(${id} ${PROJECT_BINARY_DIR}/${id}-text.c game_unit.c)
  check_source(${id} ${folder}/game.c ${PROJECT_BINARY_DIR}/${id}-text.c)
  target_link_libraries(image_${id} PRIVATE loop)
  target_compile_definitions(image_${id} PRIVATE GAME_SOURCE="${folder}/game.c")
  target_include_directories(image_${id} PRIVATE ${ASSET_FOLDER}/${id})
  # A game may choose code options of its own, such as -mcall-prologues.
  file(GLOB own_options CONFIGURE_DEPENDS ${folder}/avr-options)
  if(own_options)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${own_options})
    file(STRINGS ${own_options} options REGEX "^[ \t]*[^ \t#]")
    list(JOIN options " " options)
    separate_arguments(options UNIX_COMMAND "${options}")
    target_compile_options(image_${id} PRIVATE ${options})
    target_link_options(image_${id} PRIVATE ${options})
  endif()
endforeach()
