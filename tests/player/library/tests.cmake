unit_test(library SOURCES ${HERE}/library_test.c USES ui)
