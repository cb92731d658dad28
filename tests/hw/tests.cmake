unit_test(schematic SOURCES ${HERE}/schematic.c ${HERE}/netlist.c USES files)
target_link_libraries(test_schematic PRIVATE m)
