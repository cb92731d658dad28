unit_test(released_saves SOURCES ${HERE}/saves_test.c USES host)
