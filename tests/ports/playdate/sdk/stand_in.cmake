# The device's objects with the test and the stand-in, as a program for qemu's Cortex-M7 board.
if(CMAKE_CROSSCOMPILING)
  add_executable(play_test ${SDK}/../play_test.c ${SDK}/../device.c ${support}/setup.c)
  target_link_libraries(play_test PRIVATE port ${SDK}/boot.s)
  target_link_options(play_test PRIVATE --specs=rdimon.specs
    LINKER:--gc-sections,-e,reset,--section-start=.vectors=0,-Ttext-segment=0x60000000)
endif()
