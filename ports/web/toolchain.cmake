# clang and wasi-libc. CMake 3.22 knows no WASI platform, and nothing of one is needed.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# Every browser that can show the page has these.
add_compile_options(-mbulk-memory -msign-ext -mnontrapping-fptoint)
# With bulk memory, clang 14 takes errno for thread-local, and knows only this way to reach it.
add_compile_options(-ftls-model=local-exec)
