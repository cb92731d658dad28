/* For tests that also run on other processors, where there is no cmocka. */
#ifndef TESTS_PORTS_EXPECT_H
#define TESTS_PORTS_EXPECT_H

#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition)                                                                          \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (fprintf(stderr, "%s:%d: FAIL: %s\n", __FILE__, __LINE__, #condition), exit(1)))

#endif
