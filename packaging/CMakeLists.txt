# `cmake --install`, and the `package` target: a .deb, a tarball and a zip of the images.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# The program finds an SDL3 or a simavr that is outside the system's folders.
set_target_properties(tinyjoypad PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS tinyjoypad COMPONENT sdk)
include(sdk.cmake)

configure_file(tinyjoypad.1.in tinyjoypad.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tinyjoypad.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME tinyjoypad)
install(FILES completion.zsh DESTINATION ${data}/zsh/site-functions RENAME _tinyjoypad)
install(FILES completion.fish DESTINATION ${data}/fish/vendor_completions.d RENAME tinyjoypad.fish)
install(FILES tinyjoypad.desktop DESTINATION ${data}/applications)
install(FILES tinyjoypad.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE copyright TYPE DOC)
install(CODE "set(source \"${PROJECT_SOURCE_DIR}\")
              set(destination \"${CMAKE_INSTALL_DOCDIR}\")
              include(\"${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake\")")

# `tools/build web` makes it, and so does `tools/build package`.
install(FILES ${PROJECT_BINARY_DIR}/export-template.html DESTINATION ${data}/tinyjoypad OPTIONAL)

# Root's list of installed files would otherwise stop the next install that a user makes.
install(CODE "file(REMOVE \"${PROJECT_BINARY_DIR}/install_manifest.txt\")")

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

if(TINYJOYPAD_FIRMWARE)
  foreach(id IN LISTS GAME_IDS ITEMS selftest)
    list(APPEND images ${IMAGE_FOLDER}/${id}.hex)
  endforeach()
  set(MHZ 16)
  set(low_fuse LOW)
  if(TINYJOYPAD_CLOCK_8_MHZ)
    set(MHZ 8)
    set(low_fuse LOW_8_MHZ)
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/hw/board.h)
  foreach(fuse ${low_fuse} HIGH EXTENDED)
    file(STRINGS ${PROJECT_SOURCE_DIR}/hw/board.h line REGEX "define BOARD_FUSE_${fuse} ")
    string(REGEX MATCH "^[A-Z]+" name ${fuse})
    string(REGEX MATCH "0x[0-9a-f]+" FUSE_${name} "${line}")
  endforeach()
  configure_file(images-readme.txt.in README.txt @ONLY)
  list(APPEND images ${CMAKE_CURRENT_BINARY_DIR}/README.txt)

  # A game that another avr-gcc could not fit has no image, and the build has said so.
  install(FILES ${images} DESTINATION ${data}/tinyjoypad/firmware OPTIONAL)
  install(FILES ${images} ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . OPTIONAL
          COMPONENT images EXCLUDE_FROM_ALL)
  install(CODE "set(program \"$<TARGET_FILE:tinyjoypad>\")
                set(images \"${images}\")
                set(scratch \"${CMAKE_CURRENT_BINARY_DIR}/user-folder\")
                include(\"${CMAKE_CURRENT_SOURCE_DIR}/sh1106.cmake\")"
          COMPONENT images EXCLUDE_FROM_ALL)
  list(APPEND CPACK_GENERATOR ZIP)
endif()

string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_CONTACT "The TinyJoypad toolkit <tinyjoypad@example.invalid>"
    CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "games, emulator and flasher for the TinyJoypad")
set(CPACK_PACKAGE_DESCRIPTION "\
The TinyJoypad is a handheld made of an ATtiny85, a 128x64 display, a piezo, a
stick and one button. This unofficial toolkit plays its own games and any
other TinyJoypad firmware in a window, captures pictures and sound without a
display, builds games of your own, and writes games to a real chip through
avrdude.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/generators.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "avrdude, gcc-avr, binutils-avr, avr-libc, cmake (>= 3.22), \
ninja-build, gcc, libc6-dev, libcmocka-dev, libpng-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, gdb-avr, gdb")
include(CPack)
