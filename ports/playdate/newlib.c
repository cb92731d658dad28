/* Two repairs to the device's C library, which the linker puts in front of its functions. */
#include <stdarg.h>
#include <string.h>

#include "ports/playdate/port.h"

#ifdef TARGET_PLAYDATE
/* The SDK puts its own heap under newlib's malloc but not under its calloc, which would look for
 * newlib's header in front of the block. */
void *__wrap_calloc(size_t count, size_t size)
{
    void *block = pd->system->realloc(NULL, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

int __real_vsnprintf(char *text, size_t size, const char *format, va_list arguments);

/* Some builds of newlib print %zu as "zu". A size_t is an unsigned int here. */
int __wrap_vsnprintf(char *text, size_t size, const char *format, va_list arguments)
{
    char plain[strlen(format) + 1];
    memcpy(plain, format, sizeof plain);
    for (char *at = plain; (at = strstr(at, "%z"));)
        memmove(at + 1, at + 2, strlen(at + 1));
    return __real_vsnprintf(text, size, plain, arguments);
}
#endif
