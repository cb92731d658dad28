# The SDK: a CMake package with the programs and libraries that it runs and links, and its part of
# the source. The build folder is one too, whose source is the checkout.
set(template ${PROJECT_SOURCE_DIR}/cmake/sdk/TinyJoypadConfig.cmake.in)
set(SDK_ROOT ${PROJECT_SOURCE_DIR})
configure_file(${template} ${PROJECT_BINARY_DIR}/TinyJoypadConfig.cmake @ONLY)
set(SDK_ROOT "\${CMAKE_CURRENT_LIST_DIR}")
configure_file(${template} TinyJoypadConfig.cmake @ONLY)
set_target_properties(${SDK_LIBRARIES} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(tinyjoypad baker compactor)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TinyJoypadConfig.cmake DESTINATION ${SDK_DESTINATION} COMPONENT sdk)
install(TARGETS baker compactor ${SDK_LIBRARIES} DESTINATION ${SDK_DESTINATION} COMPONENT sdk)

# Skyfall is the tutorial's game.
set(whole cmake/sdk cmake/game_rules.cmake firmware gameworld/machineDependent.h gameworld/runtime
    gameworld/template gameworld/games/skyfall player/native tests/support/check.h
    tests/gameworld/harness tests/gameworld/template tests/gameworld/games/skyfall)
foreach(part IN LISTS whole)
  get_filename_component(parent ${SDK_DESTINATION}/${part} DIRECTORY)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${part})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${part} DESTINATION ${parent} COMPONENT sdk PATTERN build EXCLUDE)
  else()
    install(FILES ${PROJECT_SOURCE_DIR}/${part} DESTINATION ${parent} COMPONENT sdk)
  endif()
endforeach()
foreach(part base emulator host hw player)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${part} DESTINATION ${SDK_DESTINATION} COMPONENT sdk
          FILES_MATCHING PATTERN *.h)
endforeach()
