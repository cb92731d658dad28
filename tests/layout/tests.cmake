command_test(layout ${HERE}/includes.sh)
