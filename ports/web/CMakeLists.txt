# A cross build: the core as WebAssembly, and the pages around it.
find_program(NODE node REQUIRED)

# Calls are dear in WebAssembly: with its register accesses inlined, simavr is a sixth faster.
target_compile_options(simavr PRIVATE "SHELL:-mllvm -inline-threshold=1000")
# So it pays to inline across the emulator's files too.
foreach(library simavr emulator hw)
  target_compile_options(${library} PRIVATE -O3 -flto)
endforeach()

# wasm_module(NAME source...): NAME.wasm, which exports what its sources mark with EXPORT.
function(wasm_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_compile_options(${name} PRIVATE ${STRICT_WARNINGS})
  target_link_libraries(${name} PRIVATE ui)
  # With the stack first, an overflow traps and spoils no data.
  target_link_options(${name} PRIVATE -mexec-model=reactor
                      LINKER:--lto-O3,--strip-all,--stack-first,-z,stack-size=1048576)
endfunction()

file(GLOB glue CONFIGURE_DEPENDS glue/*.c)
list(FILTER glue EXCLUDE REGEX "/no_games\\.c$")
wasm_module(site ${glue})
wasm_module(exported ${glue} glue/no_games.c)
wasm_module(glyphs make/glyphs.c)

file(GLOB_RECURSE inputs CONFIGURE_DEPENDS page/* make/*.js)
set(pages ${NATIVE_BUILD}/web/index.html ${NATIVE_BUILD}/export-template.html)
add_custom_command(OUTPUT ${pages} VERBATIM
  DEPENDS site exported glyphs ${inputs} ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/make/site.js ${CMAKE_CURRENT_BINARY_DIR}
          ${WASI_LIBC_LICENCE} ${NATIVE_BUILD}/web ${NATIVE_BUILD}/export-template.html)
add_custom_target(pages ALL DEPENDS ${pages})
