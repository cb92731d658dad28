# Builds the core with another compiler. The native build starts it, and lends it the assets and
# the firmware, since the baker must run on this machine.

# cross_project(NAME FOLDER TOOLCHAIN_FILE [cmake_argument...])
# The target NAME builds FOLDER/CMakeLists.txt in cross/NAME, with the core's libraries at hand.
function(cross_project name folder toolchain)
  set(build ${PROJECT_BINARY_DIR}/cross/${name})
  string(REPLACE ";" "|" games "${GAME_FOLDERS}")
  ExternalProject_Add(${name} SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${build}
    PREFIX ${build}-steps DEPENDS assets catalogue_source images_source
    BUILD_ALWAYS ON INSTALL_COMMAND ""
    LIST_SEPARATOR | EXCLUDE_FROM_ALL ON
    CMAKE_ARGS --toolchain ${toolchain} --log-level=WARNING
               -DCMAKE_C_FLAGS= -DCMAKE_EXE_LINKER_FLAGS=
               -DNATIVE_BUILD=${PROJECT_BINARY_DIR} -DPORT_FOLDER=${folder} -DGAME_FOLDERS=${games}
               -DTINYJOYPAD_SIMAVR_SOURCE=${TINYJOYPAD_SIMAVR_SOURCE}
               -DTINYJOYPAD_WERROR=${TINYJOYPAD_WERROR} ${ARGN})
endfunction()
