unit_test(fairness SOURCES ${HERE}/fairness_test.c USES harness)
