unit_test(image SOURCES ${HERE}/image_test.c USES host)
