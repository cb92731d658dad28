# The native build's `playdate` target. tools/build sets the SDK from PLAYDATE_SDK_PATH.
set(TINYJOYPAD_PLAYDATE_SDK "" CACHE PATH "The Playdate SDK's folder")
set(here ${CMAKE_CURRENT_LIST_DIR})
set(output ${PROJECT_BINARY_DIR}/playdate)
set(options --no-warn-unused-cli -DWITHOUT_EMULATOR=ON -DSDK=${TINYJOYPAD_PLAYDATE_SDK})
cross_project(playdate-device ${here} ${here}/device.cmake ${options})
cross_project(playdate-simulator ${here} ${here}/simulator.cmake ${options}
              -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER})
add_custom_target(playdate VERBATIM
  COMMAND ${TINYJOYPAD_PLAYDATE_SDK}/bin/pdc -sdkpath ${TINYJOYPAD_PLAYDATE_SDK} ${output}/Source
          ${output}/TinyJoypad.pdx)
add_dependencies(playdate playdate-device playdate-simulator)
