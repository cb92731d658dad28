# Makes HEX, and the RAW bytes and SYMBOLS that the desktop program embeds, from ELF if it fits the
# chip. Otherwise it names the excess and the largest symbols, and fails unless OPTIONAL is set.
set(FLASH_BYTES 8192)
set(SHOWN_SYMBOLS 12)

file(REMOVE ${HEX})
execute_process(COMMAND avr-size ${ELF} OUTPUT_VARIABLE sizes COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "\n *([0-9]+)[ \t]+([0-9]+)" _ "${sizes}")
math(EXPR excess "${CMAKE_MATCH_1} + ${CMAKE_MATCH_2} - ${FLASH_BYTES}")
if(excess GREATER 0)
  execute_process(COMMAND avr-nm --size-sort --reverse-sort --radix=d ${ELF} OUTPUT_VARIABLE listing)
  string(REGEX MATCHALL "[1-9][0-9]* [tTdD] [^\n]+" symbols "${listing}")
  list(SUBLIST symbols 0 ${SHOWN_SYMBOLS} symbols)
  list(TRANSFORM symbols REPLACE "^([0-9]+) . " "  \\1\t")
  list(JOIN symbols "\n" largest)
  get_filename_component(id ${ELF} NAME_WE)
  set(problem "${id} is ${excess} bytes too large for the ${FLASH_BYTES} bytes of flash. ")
  if(NOT OPTIONAL)
    message(FATAL_ERROR ${problem} "Its largest symbols:\n${largest}")
  endif()
  message(WARNING ${problem} "It will play on the desktop only. Its largest symbols:\n${largest}")
  file(WRITE ${RAW} "")
  file(WRITE ${SYMBOLS} "")
  return()
endif()
execute_process(COMMAND avr-objcopy -O ihex -j .text -j .data ${ELF} ${HEX}
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND avr-objcopy --only-keep-debug --compress-debug-sections -R .debug_loc
                        -R .debug_frame ${ELF} ${SYMBOLS} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND avr-objcopy -O binary -j .text -j .data ${ELF} ${RAW}
                COMMAND_ERROR_IS_FATAL ANY)
