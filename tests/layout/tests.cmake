command_test(layout ${HERE}/includes.sh)
command_test(links ${HERE}/links.sh)
