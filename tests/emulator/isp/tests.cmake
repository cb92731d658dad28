unit_test(isp SOURCES ${HERE}/isp.c USES host)
command_test(programmer ${HERE}/programmer.sh)
