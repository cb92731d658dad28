file(GLOB sources CONFIGURE_DEPENDS *.c)
# A game that is loaded from its folder may call any part of the runtime.
add_executable(tinyjoypad ${sources} $<TARGET_OBJECTS:runtime>)
target_compile_options(tinyjoypad PRIVATE ${STRICT_WARNINGS})
target_link_libraries(tinyjoypad PRIVATE desktop)
set_target_properties(tinyjoypad PROPERTIES ENABLE_EXPORTS ON
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
file(RELATIVE_PATH to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tinyjoypad)
set_source_files_properties(export_page.c PROPERTIES COMPILE_DEFINITIONS DATA_FOLDER="${to_data}/")
