# Finds the games, and builds the baker, their assets and their images.

set(TINYJOYPAD_GAMES "" CACHE STRING "Build only these of the checkout's games (ids); empty builds all")
set(TINYJOYPAD_EXTRA_GAMES "" CACHE STRING "Folders of games outside the checkout")
set(TINYJOYPAD_ROOT ${PROJECT_SOURCE_DIR})
include(cmake/game_rules.cmake)

set(IMAGE_FOLDER ${PROJECT_BINARY_DIR}/firmware)
set(FIRMWARE_BUILD ${PROJECT_BINARY_DIR}/firmware-build)
file(MAKE_DIRECTORY ${ASSET_FOLDER})

file(GLOB baker_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/baker/*.c)
add_executable(baker ${baker_sources})
target_compile_options(baker PRIVATE ${STRICT_WARNINGS})
target_link_libraries(baker PRIVATE files PNG::PNG)

file(GLOB compactor_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/compactor/*.c)
add_executable(compactor ${compactor_sources})
target_compile_options(compactor PRIVATE ${STRICT_WARNINGS})
target_link_libraries(compactor PRIVATE files)

file(GLOB game_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/gameworld/games/*/game.c)
foreach(folder IN LISTS TINYJOYPAD_EXTRA_GAMES)
  get_filename_component(folder ${folder} ABSOLUTE BASE_DIR ${PROJECT_SOURCE_DIR})
  if(NOT EXISTS ${folder}/game.c)
    message(FATAL_ERROR "TINYJOYPAD_EXTRA_GAMES: ${folder} has no game.c")
  endif()
  list(APPEND game_sources ${folder}/game.c)
  list(APPEND extra_folders ${folder})
endforeach()

set(raw_images ${FIRMWARE_BUILD}/selftest.bin)
set(headers ${ASSET_FOLDER}/runtime_assets.h)
bake_assets(${headers} - ${PROJECT_SOURCE_DIR}/gameworld/runtime)
foreach(source IN LISTS game_sources)
  get_filename_component(folder ${source} DIRECTORY)
  get_filename_component(id ${folder} NAME)
  if(TINYJOYPAD_GAMES AND NOT id IN_LIST TINYJOYPAD_GAMES AND NOT folder IN_LIST extra_folders)
    continue()
  endif()
  if(NOT id MATCHES "^[a-z0-9][a-z0-9-]*$" OR id IN_LIST GAME_IDS OR id STREQUAL selftest)
    message(FATAL_ERROR "${folder}: a game's folder needs a name of its own, of a-z, 0-9 and -")
  endif()
  list(APPEND GAME_IDS ${id})
  list(APPEND GAME_FOLDERS ${folder})
  list(APPEND headers ${ASSET_FOLDER}/${id}/assets.h)
  list(APPEND catalogue_inputs ${folder}/about.txt ${folder}/demo.txt)
  list(APPEND raw_images ${FIRMWARE_BUILD}/${id}.bin)
  bake_assets(${ASSET_FOLDER}/${id}/assets.h ${id} ${folder})
endforeach()
if(NOT GAME_IDS)
  message(FATAL_ERROR "TINYJOYPAD_GAMES names no game in gameworld/games")
endif()
add_custom_target(assets DEPENDS ${headers})

if(TINYJOYPAD_FIRMWARE)
  find_program(AVR_GCC avr-gcc)
  if(NOT AVR_GCC)
    message(FATAL_ERROR "avr-gcc is missing. Install gcc-avr and avr-libc, or build only the "
                        "desktop program with -DTINYJOYPAD_FIRMWARE=OFF.")
  endif()
  firmware_project(firmware ${FIRMWARE_BUILD} ${IMAGE_FOLDER} "${GAME_FOLDERS}"
                   ARGS ${firmware_arguments} OUTPUTS ${raw_images})
else()
  set(raw_images "")
endif()

# The tables of games, images and symbols are apart, so that a port links only those it uses.
list(TRANSFORM raw_images REPLACE "\\.bin$" .symbols OUTPUT_VARIABLE symbol_files)
add_custom_command(OUTPUT ${ASSET_FOLDER}/catalogue.c DEPENDS baker ${catalogue_inputs} VERBATIM
  COMMAND baker catalogue ${ASSET_FOLDER}/catalogue.c ${GAME_FOLDERS})
add_custom_command(OUTPUT ${ASSET_FOLDER}/images.c ${ASSET_FOLDER}/symbols.c VERBATIM
  DEPENDS baker ${raw_images}
  COMMAND baker images ${ASSET_FOLDER}/images.c ${raw_images}
  COMMAND baker symbols ${ASSET_FOLDER}/symbols.c ${symbol_files})
add_custom_target(catalogue_source DEPENDS ${ASSET_FOLDER}/catalogue.c)
add_custom_target(images_source DEPENDS ${ASSET_FOLDER}/images.c)
if(TINYJOYPAD_FIRMWARE)
  add_dependencies(images_source firmware)
endif()
