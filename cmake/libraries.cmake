# How host code is compiled.

set(STRICT_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    $<$<BOOL:${TINYJOYPAD_WERROR}>:-Werror>)
include(${CMAKE_CURRENT_LIST_DIR}/sdk/shared.cmake)

# host_library(NAME [FOLDERS folder...] [SOURCES file...] [USES our_library...] [LINKS library...]
#              [AFTER target...])
# Makes NAME from every C file in the folders and, for the tests, NAME_checked: the same code
# under ASan and UBSan.
function(host_library name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;SOURCES;USES;LINKS;AFTER" ${ARGN})
  foreach(folder IN LISTS ARG_FOLDERS)
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*.c)
    list(APPEND ARG_SOURCES ${found})
  endforeach()
  add_library(${name} STATIC ${ARG_SOURCES})
  if(NATIVE_BUILD)
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_compile_options(${name} PRIVATE ${STRICT_WARNINGS})
  target_link_libraries(${name} PUBLIC ${ARG_USES} ${ARG_LINKS})
  if(TINYJOYPAD_TESTS)
    list(TRANSFORM ARG_USES APPEND _checked)
    add_library(${name}_checked STATIC EXCLUDE_FROM_ALL ${ARG_SOURCES})
    set_target_properties(${name}_checked PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${name}_checked PUBLIC -O1 -g1 ${SANITIZERS})
    target_link_options(${name}_checked PUBLIC ${SANITIZERS})
    target_link_libraries(${name}_checked PUBLIC ${ARG_USES} ${ARG_LINKS})
  endif()
  foreach(target ${name} ${name}_checked)
    if(ARG_AFTER AND TARGET ${target} AND NOT NATIVE_BUILD)
      add_dependencies(${target} ${ARG_AFTER})
    endif()
  endforeach()
endfunction()
