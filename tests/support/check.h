/* cmocka, after the headers that it needs. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

#include <cmocka.h>

/* Opens a test function without an unused parameter to name. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

/* For a loop that polls: pass it time(NULL) from before the loop. */
enum { POLLING_SECONDS = 90 };
#define assert_in_time(start) assert_true(time(NULL) - (start) < POLLING_SECONDS)

#endif
