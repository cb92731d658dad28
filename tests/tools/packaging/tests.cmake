command_test(install ${HERE}/install.sh)
command_test(manual_and_completion ${HERE}/manual.sh)
command_test(scripts ${HERE}/scripts.sh)
