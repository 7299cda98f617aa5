/* What every C test includes. */
#ifndef SNL_TESTS_TESTING_H
#define SNL_TESTS_TESTING_H

/* cmocka.h needs these four before it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <snl/snl.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define TEST(name) static void name(__attribute__((unused)) void **state)

/* Runs `attempt` with its first allocation failing, then its second, and so on. Each such run must
 * return SNL_ERR_MEMORY, and the first run that has no failure must return SNL_OK. The sanitizer
 * build finds what the failed runs leak. Returns the number of allocations. */
size_t fail_each_allocation(snl_status (*attempt)(const void *context), const void *context);

#endif
