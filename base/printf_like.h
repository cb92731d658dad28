/* Has the compiler check a function's format and arguments. */
#ifndef BASE_PRINTF_LIKE_H
#define BASE_PRINTF_LIKE_H

/* To MinGW's gcc, plain `printf` is Microsoft's, which knows no %zu and which we do not link. */
#ifdef __clang__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#endif

#endif
