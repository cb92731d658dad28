#include "ports/web/glue/page.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

EXPORT(void *, allocate, (size_t size))
{
    return memory_zeroed(size);
}

EXPORT(void, release, (void *block))
{
    free(block);
}

void page_reply_texts(const char *const *texts, size_t count)
{
    Buffer joined = {0};
    for (size_t i = 0; i < count; i++) {
        const char *text = texts[i] ? texts[i] : "";
        buffer_add_string(&joined, text);
    }
    page_reply(joined.bytes, joined.size - 1);
    buffer_free(&joined);
}

void page_reply_text(const char *text)
{
    page_reply_texts(&text, 1);
}
