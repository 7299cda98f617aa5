/* Arithmetic on four doubles at once. */
#ifndef SNL_CORE_WIDE_H
#define SNL_CORE_WIDE_H

#include <stdlib.h> /* defines __GLIBC__ */

/* It may be laid over any four doubles in a row. */
typedef double snl_quad __attribute__((vector_size(32), aligned(8), may_alias));

/* Compiles a static function with AVX2 as well, for the loader to choose. Its sums keep their
 * order, so both give the same bits. Clang would export the chooser from the library. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define SNL_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define SNL_WIDE
#endif

#endif
