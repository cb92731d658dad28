command_test(outputs ${HERE}/outputs.sh)
