# The cross build's side.
foreach(program avrdude meddle)
  add_executable(${program} ${program}.c)
  target_link_libraries(${program} PRIVATE emulator -static)
endforeach()
