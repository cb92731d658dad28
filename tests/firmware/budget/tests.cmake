if(TINYJOYPAD_FIRMWARE)
  command_test(firmware_flash_budget ${HERE}/flash.sh)
endif()
