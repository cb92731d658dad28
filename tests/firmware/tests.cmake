if(NOT TINYJOYPAD_FIRMWARE)
  return()
endif()

# The probe game and the self-test, built plainly and with each option.
add_custom_target(test_firmware)
foreach(option plain ${FIRMWARE_OPTIONS})
  set(folder ${PROJECT_BINARY_DIR}/test-firmware/${option})
  firmware_project(firmware_${option} ${folder}/build ${folder} ${HERE}/probe EXCLUDE_FROM_ALL
                   ARGS --no-warn-unused-cli -DTINYJOYPAD_${option}=ON)
  add_dependencies(test_firmware firmware_${option})
endforeach()

add_library(rig_checked STATIC EXCLUDE_FROM_ALL ${HERE}/rig.c ${HERE}/probe/game.c)
target_link_libraries(rig_checked PUBLIC native_checked runtime_checked host_checked
                      PkgConfig::CMOCKA)
target_compile_definitions(rig_checked PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
foreach(name battery panel patch power_cut selftest stick)
  unit_test(firmware_${name} SOURCES ${HERE}/${name}.c USES rig)
  add_dependencies(test_firmware_${name} test_firmware)
endforeach()
