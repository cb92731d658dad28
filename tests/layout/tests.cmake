command_test(layout ${HERE}/includes.sh)
command_test(links ${HERE}/links.sh)

add_executable(games_only EXCLUDE_FROM_ALL ${HERE}/games_only.c)
target_link_libraries(games_only PRIVATE player)
add_dependencies(tests games_only)
command_test(core ${HERE}/core.sh)
