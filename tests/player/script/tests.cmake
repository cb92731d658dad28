unit_test(script SOURCES ${HERE}/script_test.c USES host)
