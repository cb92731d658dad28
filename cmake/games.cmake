# Finds the games, and builds the baker, their assets and their images.

set(TINYJOYPAD_GAMES "" CACHE STRING "Build only these of the checkout's games (ids); empty builds all")
set(TINYJOYPAD_EXTRA_GAMES "" CACHE STRING "Folders of games outside the checkout")
set(FIRMWARE_OPTIONS PANEL_SH1106 PANEL_UPSIDE_DOWN BUS_400_KHZ CLOCK_8_MHZ)
option(TINYJOYPAD_PANEL_SH1106 "Firmware for an SH1106 panel" OFF)
option(TINYJOYPAD_PANEL_UPSIDE_DOWN "Firmware for a panel mounted upside down" OFF)
option(TINYJOYPAD_BUS_400_KHZ "Firmware that keeps I2C to 400 kHz" OFF)
option(TINYJOYPAD_CLOCK_8_MHZ "Firmware for a chip running at 8 MHz" OFF)
option(TINYJOYPAD_DEBUG_PRINT "Games print what they give debug_text and debug_number" OFF)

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

# bake_assets(HEADER ID FOLDER): every text file in the folder but the demo.
function(bake_assets header id folder)
  file(GLOB texts CONFIGURE_DEPENDS ${folder}/*.txt)
  file(GLOB pictures CONFIGURE_DEPENDS ${folder}/*.png)
  list(FILTER texts EXCLUDE REGEX "/(demo|CMakeLists)\\.txt$")
  get_filename_component(destination ${header} DIRECTORY)
  file(MAKE_DIRECTORY ${destination})
  add_custom_command(OUTPUT ${header} COMMAND baker assets ${header} ${id} ${texts}
                     DEPENDS baker ${texts} ${pictures} VERBATIM)
endfunction()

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

# firmware_project(NAME BUILD_FOLDER IMAGE_FOLDER GAME_FOLDERS [ARGS cmake_argument...]
#                  [OUTPUTS file...] [EXCLUDE_FROM_ALL])
include(ExternalProject)
function(firmware_project name build images folders)
  cmake_parse_arguments(ARG "EXCLUDE_FROM_ALL" "" "ARGS;OUTPUTS" ${ARGN})
  string(REPLACE ";" "|" folders "${folders}")
  ExternalProject_Add(${name} SOURCE_DIR ${PROJECT_SOURCE_DIR}/firmware BINARY_DIR ${build}
    PREFIX ${build}-steps DEPENDS assets compactor BUILD_ALWAYS ON INSTALL_COMMAND ""
    LIST_SEPARATOR | EXCLUDE_FROM_ALL ${ARG_EXCLUDE_FROM_ALL} BUILD_BYPRODUCTS ${ARG_OUTPUTS}
    CMAKE_ARGS --toolchain ${PROJECT_SOURCE_DIR}/firmware/avr-toolchain.cmake
               --log-level=WARNING -DCMAKE_C_FLAGS= -DCMAKE_EXE_LINKER_FLAGS=
               -DGAME_FOLDERS=${folders} -DASSET_FOLDER=${ASSET_FOLDER} -DIMAGE_FOLDER=${images}
               -DTINYJOYPAD_WERROR=${TINYJOYPAD_WERROR} ${ARG_ARGS})
endfunction()

if(TINYJOYPAD_FIRMWARE)
  find_program(AVR_GCC avr-gcc)
  if(NOT AVR_GCC)
    message(FATAL_ERROR "avr-gcc is missing. Install gcc-avr and avr-libc, or build only the "
                        "desktop program with -DTINYJOYPAD_FIRMWARE=OFF.")
  endif()
  foreach(option ${FIRMWARE_OPTIONS} DEBUG_PRINT)
    list(APPEND firmware_arguments -DTINYJOYPAD_${option}=${TINYJOYPAD_${option}})
  endforeach()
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
