/* A stand-in for the SDK's glue. Like it, this gives the device its entry point, and moves only
 * three of newlib's functions onto the system's heap. */
#include <pd_api.h>

static const struct playdate_sys *heap;

int eventHandlerShim(PlaydateAPI *playdate, PDSystemEvent event, uint32_t arg)
{
    heap = playdate->system;
    return eventHandler(playdate, event, arg);
}

#ifdef TARGET_PLAYDATE
void *_realloc_r(struct _reent *unused, void *block, size_t size)
{
    return heap->realloc(block, size);
}

void *_malloc_r(struct _reent *unused, size_t size)
{
    return heap->realloc(NULL, size);
}

void _free_r(struct _reent *unused, void *block)
{
    if (block)
        heap->realloc(block, 0);
}
#endif
