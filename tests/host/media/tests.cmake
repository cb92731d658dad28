unit_test(media SOURCES ${HERE}/media_test.c USES host)
