if(TINYJOYPAD_FIRMWARE)
  command_test(zips ${HERE}/zips.sh)
endif()
