if(TINYJOYPAD_FIRMWARE AND NOT TINYJOYPAD_GAMES)
  unit_test(hosted SOURCES ${HERE}/hosted_test.c USES hosted)
endif()
