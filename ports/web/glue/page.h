/* How the core and the page's script call each other. page/script/core.js is the other side. */
#ifndef PORTS_WEB_GLUE_PAGE_H
#define PORTS_WEB_GLUE_PAGE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Begins the definition of a function that the script may call. */
#define EXPORT(type, name, parameters)                                                             \
    __attribute__((export_name(#name))) type name parameters;                                      \
    type name parameters

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name)))

/* Each is copied at once, and is what the script's call returns, or throws. */
FROM_PAGE(reply) void page_reply(const void *bytes, size_t size);
FROM_PAGE(fail) void page_fail(const char *text);
void page_reply_texts(const char *const *texts, size_t count);
void page_reply_text(const char *text);

FROM_PAGE(say) void page_say(const char *text, bool bad);

/* Samples that the sound card has yet to play. */
FROM_PAGE(queued) size_t page_queued(void);
FROM_PAGE(queue) void page_queue(const int16_t *samples, size_t count);

/* The caller frees both results. The first is NULL for a name that is not stored; the second has
 * a NUL after each name, and one more. */
FROM_PAGE(read) char *page_read(const char *name, size_t *size);
FROM_PAGE(list) char *page_list(const char *folder);
/* When it fails, the script has told the player. */
FROM_PAGE(write) bool page_write(const char *name, const void *bytes, size_t size);
FROM_PAGE(rename) bool page_rename(const char *from, const char *to);

#endif
