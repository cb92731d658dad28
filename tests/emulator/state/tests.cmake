unit_test(machine_fields USES host
          SOURCES ${HERE}/fields_test.c ${HERE}/../chip/bench.c ${PROJECT_SOURCE_DIR}/tests/fuzz/machine.c)
