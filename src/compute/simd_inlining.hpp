#pragma once

// Include this before the rest of Highway. A kernel is forced inline into one huge function, which GCC cannot
// instrument in half an hour, so a sanitized build lets the compiler choose.

#include <hwy/base.h>

#ifdef __SANITIZE_ADDRESS__
#undef HWY_INLINE
#undef HWY_FLATTEN
#define HWY_INLINE inline
#define HWY_FLATTEN
#endif
