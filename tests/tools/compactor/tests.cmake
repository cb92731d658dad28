if(TINYJOYPAD_FIRMWARE)
  command_test(compactor ${HERE}/compactor.sh)
endif()
