unit_test(isp SOURCES ${HERE}/isp.c USES isp)
command_test(programmer ${HERE}/programmer.sh)
