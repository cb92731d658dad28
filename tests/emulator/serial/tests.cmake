unit_test(serial_monitor SOURCES ${HERE}/monitor_test.c USES emulator)
