# A cross build: the desktop program for Windows, and its zip.
enable_language(RC)
include(libraries.cmake)
if(WITH_TESTS)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/ports/windows tests)
endif()

add_compile_definitions(_POSIX_THREAD_SAFE_FUNCTIONS) # localtime_r
add_compile_options(-include ${PROJECT_SOURCE_DIR}/host/system/windows/posix.h)
add_subdirectory(${PROJECT_SOURCE_DIR}/host host)
add_subdirectory(${PROJECT_SOURCE_DIR}/ports/desktop desktop)

set(cli ${PROJECT_SOURCE_DIR}/tools/cli)
file(GLOB commands CONFIGURE_DEPENDS ${cli}/*.c)
list(FILTER commands EXCLUDE REGEX "/(build|new|programmer|test)\\.c$")
configure_file(tinyjoypad.rc.in tinyjoypad.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tinyjoypad.rc PROPERTIES
                            OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/tinyjoypad.manifest)
add_library(commands OBJECT ${commands} ${cli}/windows/absent.c)
target_compile_options(commands PRIVATE ${STRICT_WARNINGS})
target_compile_definitions(commands PRIVATE DATA_FOLDER="")
target_link_libraries(commands PUBLIC desktop ws2_32 -static -s)
target_link_options(commands PUBLIC LINKER:--stack,0x800000) # as on Linux
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/tinyjoypad.rc)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "" COMPILE_DEFINITIONS "")

# A program either opens a console or is not waited for by one. So there are two: the .exe to
# click, and the .com, which a shell prefers.
set(folder ${NATIVE_BUILD}/windows)
add_executable(exe WIN32)
add_executable(com)
foreach(program exe com)
  target_link_libraries(${program} PRIVATE commands resources)
  set_target_properties(${program} PROPERTIES OUTPUT_NAME tinyjoypad SUFFIX .${program}
                        ARCHIVE_OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${folder})
endforeach()

configure_file(readme.txt.in ${folder}/README.txt @ONLY NEWLINE_STYLE CRLF)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${folder}/LICENSE.txt COPYONLY)
foreach(name IN LISTS LIBRARIES)
  configure_file(${LIBRARY_SOURCES}/${name}/debian/copyright ${folder}/licences/${name}.txt COPYONLY)
endforeach()
configure_file(${TINYJOYPAD_SIMAVR_SOURCE}/debian/copyright ${folder}/licences/simavr.txt COPYONLY)
foreach(name gcc-mingw-w64-base libz-mingw-w64-dev mingw-w64-common)
  configure_file(/usr/share/doc/${name}/copyright ${folder}/licences/${name}.txt COPYONLY)
endforeach()
# Those refer to these.
foreach(name GPL-2 LGPL-2.1 LGPL-3)
  configure_file(/usr/share/common-licenses/${name} ${folder}/licences/${name}.txt COPYONLY)
endforeach()
add_custom_target(zip ALL VERBATIM DEPENDS exe com WORKING_DIRECTORY ${folder}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${NATIVE_BUILD}/export-template.html .
  COMMAND ${CMAKE_COMMAND} -E make_directory ../packages
  COMMAND ${CMAKE_COMMAND} -E tar cf ../packages/tinyjoypad-${PROJECT_VERSION}-windows.zip --format=zip
          tinyjoypad.exe tinyjoypad.com export-template.html README.txt LICENSE.txt licences)
