set(CMAKE_C_COMPILER clang)
set(CMAKE_C_FLAGS "-g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all")
