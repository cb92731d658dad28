# Makes HEX, and the RAW bytes and SYMBOLS that the desktop program embeds, from ELF if it fits the
# chip. Otherwise it names the excess and the largest symbols, and fails, unless the excess is of
# flash and OPTIONAL is set.
set(FLASH_BYTES 8192)
set(RAM_BYTES 512)
# 16 bytes for the shallowest game's calls, and the 16 that `verify` wants untouched.
set(STACK_BYTES 32)

# Sets `largest` to a line for each of the largest symbols of these kinds, in avr-nm's letters.
function(list_largest kinds count)
  execute_process(COMMAND avr-nm --size-sort --reverse-sort --radix=d ${ELF} OUTPUT_VARIABLE listing)
  string(REGEX MATCHALL "[1-9][0-9]* [${kinds}] [^\n]+" symbols "${listing}")
  list(SUBLIST symbols 0 ${count} symbols)
  list(TRANSFORM symbols REPLACE "^([0-9]+) . " "  \\1 ")
  list(JOIN symbols "\n" lines)
  set(largest "Its largest symbols:\n${lines}" PARENT_SCOPE)
endfunction()

# A NOTICE is printed as it is, where an error would be reflowed.
function(refuse)
  message(NOTICE ${ARGN})
  message(FATAL_ERROR "${id} does not fit the chip")
endfunction()

file(REMOVE ${HEX})
get_filename_component(id ${ELF} NAME_WE)
execute_process(COMMAND avr-size ${ELF} OUTPUT_VARIABLE sizes COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "\n *([0-9]+)[ \t]+([0-9]+)[ \t]+([0-9]+)" _ "${sizes}")
math(EXPR excess "${CMAKE_MATCH_1} + ${CMAKE_MATCH_2} - ${FLASH_BYTES}")
math(EXPR ram "${CMAKE_MATCH_2} + ${CMAKE_MATCH_3}")
math(EXPR ram_excess "${ram} + ${STACK_BYTES} - ${RAM_BYTES}")

if(ram_excess GREATER 0)
  list_largest(bBdD 3)
  refuse("${id}'s variables take ${ram} of the ${RAM_BYTES} bytes of RAM, and the stack needs "
         "${STACK_BYTES}. Free at least ${ram_excess}: shrink the state, and mark constant tables ROM. "
         "${largest}")
endif()
if(excess GREATER 0)
  list_largest(tTdD 12)
  set(problem "${id} is ${excess} bytes too large for the ${FLASH_BYTES} bytes of flash. ")
  if(NOT OPTIONAL)
    refuse("${problem}" "`tinyjoypad profile` shows where they go. ${largest}")
  endif()
  message(WARNING ${problem} "It will play on the desktop only. ${largest}")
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
