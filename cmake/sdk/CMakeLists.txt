# The project that `tinyjoypad build` configures, for the game in GAME_FOLDER.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)
find_package(TinyJoypad REQUIRED)
# ninja misses a file that is saved during a build, or is replaced by an older one. The stamp does not.
tinyjoypad_game(${GAME_FOLDER} OUTPUT ${GAME_FOLDER}/build DEPENDS ${PROJECT_BINARY_DIR}/sources-stamp)
