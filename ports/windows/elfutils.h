/* elfutils' config.h, with what it expects of a Unix. We give it only files that are in memory, so
 * each call that would reach a file fails. */
#ifndef PORTS_WINDOWS_ELFUTILS_H
#define PORTS_WINDOWS_ELFUTILS_H

#define _SEARCH_PRIVATE
#include <fcntl.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#define HAVE_ERROR_H 1
#define HAVE_GCC_STRUCT 1
#define HAVE_STDATOMIC_H 1
#define HAVE_DECL_MEMPCPY 1
#define PACKAGE_VERSION ""

#define __LITTLE_ENDIAN 1234
#define __BIG_ENDIAN 4321
#define __BYTE_ORDER __LITTLE_ENDIAN
#define bswap_16 __builtin_bswap16
#define bswap_32 __builtin_bswap32
#define bswap_64 __builtin_bswap64
#define be64toh bswap_64
#define htobe64 bswap_64
#define dgettext(domain, text) (text)

#define MAP_FAILED ((void *)-1)
#define mmap(...) MAP_FAILED
#define munmap(...) (-1)
#define pread(...) (-1)
#define pwrite(...) (-1)
#define fcntl(...) (-1)
#define realpath(...) NULL
#define sysconf(name) 4096
#define error(...) abort()

#define ARMAG "!<arch>\n"
#define SARMAG 8
#define ARFMAG "`\n"
struct ar_hdr {
    char ar_name[16], ar_date[12], ar_uid[6], ar_gid[6], ar_mode[8], ar_size[10], ar_fmag[2];
};

#define stpcpy(to, from) (strcpy(to, from) + strlen(from))
#define rawmemchr(bytes, value) memchr(bytes, value, PTRDIFF_MAX)
/* Its one caller asks only whether there is any. */
#define memrchr memchr

static inline void tdestroy(void *tree, void (*free_key)(void *))
{
    node_t *node = tree;
    if (!node)
        return;
    tdestroy(node->llink, free_key);
    tdestroy(node->rlink, free_key);
    free_key(node->key);
    free(node);
}

#include <eu-config.h>

#endif
