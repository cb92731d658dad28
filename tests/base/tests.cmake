unit_test(fields SOURCES ${HERE}/fields_test.c USES base)
