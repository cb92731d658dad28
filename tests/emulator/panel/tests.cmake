unit_test(panel SOURCES ${HERE}/panel_test.c USES emulator)
unit_test(glass SOURCES ${HERE}/glass_test.c USES emulator)
unit_test(piezo SOURCES ${HERE}/piezo_test.c USES emulator)
