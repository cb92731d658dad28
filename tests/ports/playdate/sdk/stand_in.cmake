# The device's objects and the stand-in, with the test or the benchmark, for qemu's Cortex-M7 board.
if(CMAKE_CROSSCOMPILING)
  foreach(program play_test bench)
    add_executable(${program} ${SDK}/../${program}.c ${SDK}/../device.c ${support}/setup.c)
    target_link_libraries(${program} PRIVATE port ${SDK}/boot.s)
    target_link_options(${program} PRIVATE --specs=rdimon.specs
      LINKER:--gc-sections,-e,reset,--section-start=.vectors=0,-Ttext-segment=0x60000000)
  endforeach()
endif()
