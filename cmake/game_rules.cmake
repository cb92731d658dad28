# How a game becomes assets and an image, in the checkout and in the SDK. The includer supplies
# TINYJOYPAD_ROOT, ASSET_FOLDER, and the targets baker, compactor and assets.

set(FIRMWARE_OPTIONS PANEL_SH1106 PANEL_UPSIDE_DOWN BUS_400_KHZ CLOCK_8_MHZ)
option(TINYJOYPAD_PANEL_SH1106 "Firmware for an SH1106 panel" OFF)
option(TINYJOYPAD_PANEL_UPSIDE_DOWN "Firmware for a panel mounted upside down" OFF)
option(TINYJOYPAD_BUS_400_KHZ "Firmware that keeps I2C to 400 kHz" OFF)
option(TINYJOYPAD_CLOCK_8_MHZ "Firmware for a chip running at 8 MHz" OFF)
option(TINYJOYPAD_DEBUG_PRINT "Games print what they give debug_text and debug_number" OFF)
foreach(option ${FIRMWARE_OPTIONS} DEBUG_PRINT)
  list(APPEND firmware_arguments -DTINYJOYPAD_${option}=${TINYJOYPAD_${option}})
endforeach()

# bake_assets(HEADER ID FOLDER [dependency...]): every text file in the folder but the demo,
# hidden files, and those that people put beside a game to publish it.
function(bake_assets header id folder)
  file(GLOB texts CONFIGURE_DEPENDS ${folder}/*.txt)
  file(GLOB pictures CONFIGURE_DEPENDS ${folder}/*.png)
  list(FILTER texts EXCLUDE REGEX "/(demo|CMakeLists|CMakeCache|README|Readme|readme|LICEN[CS]E|COPYING|\\.[^/]*)\\.txt$")
  list(FILTER pictures EXCLUDE REGEX "/\\.[^/]*$")
  get_filename_component(destination ${header} DIRECTORY)
  file(MAKE_DIRECTORY ${destination})
  add_custom_command(OUTPUT ${header} COMMAND baker assets ${header} ${id} ${texts}
                     DEPENDS baker ${texts} ${pictures} ${ARGN} VERBATIM)
endfunction()

# firmware_project(NAME BUILD_FOLDER IMAGE_FOLDER GAME_FOLDERS [ARGS cmake_argument...]
#                  [OUTPUTS file...] [EXCLUDE_FROM_ALL])
include(ExternalProject)
function(firmware_project name build images folders)
  cmake_parse_arguments(ARG "EXCLUDE_FROM_ALL" "" "ARGS;OUTPUTS" ${ARGN})
  string(REPLACE ";" "|" folders "${folders}")
  ExternalProject_Add(${name} SOURCE_DIR ${TINYJOYPAD_ROOT}/firmware BINARY_DIR ${build}
    PREFIX ${build}-steps DEPENDS assets compactor BUILD_ALWAYS ON INSTALL_COMMAND ""
    LIST_SEPARATOR | EXCLUDE_FROM_ALL ${ARG_EXCLUDE_FROM_ALL} BUILD_BYPRODUCTS ${ARG_OUTPUTS}
    CMAKE_ARGS --toolchain ${TINYJOYPAD_ROOT}/firmware/avr-toolchain.cmake
               --log-level=WARNING -DCMAKE_C_FLAGS= -DCMAKE_EXE_LINKER_FLAGS=
               -DGAME_FOLDERS=${folders} -DASSET_FOLDER=${ASSET_FOLDER} -DIMAGE_FOLDER=${images}
               -DTINYJOYPAD_WERROR=${TINYJOYPAD_WERROR} ${ARG_ARGS})
endfunction()
