#ifndef SNL_CORE_WIDE_H
#define SNL_CORE_WIDE_H

#include <stdlib.h> /* defines __GLIBC__ */

/* Compiles a static function for each width of vector, for the loader to choose from. Its sums
 * keep their order, so every width gives the same bits. */
#if defined(__x86_64__) && defined(__GLIBC__)
#define SNL_WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define SNL_WIDE
#endif

#endif
