/* What an ELF file says about a program: the function or table at each byte of flash, the
 * functions inlined there, the source lines, and the variables. */
#ifndef HOST_INSPECT_SYMBOLS_H
#define HOST_INSPECT_SYMBOLS_H

#include "emulator/image/image.h"
#include "host/inspect/symbol_list.h"

/* `file` is what the image was read from. Unless it is ELF, nothing has a name.
 * The image's size may be anything up to SYMBOLS_FLASH_BYTES. */
Symbols *symbols_open(const Image *image, const char *file, size_t size);
void symbols_close(Symbols *symbols);
/* Such as "fall (game.c:88)", or "PC 0x0532" without names. */
void symbols_describe(const Symbols *symbols, uint16_t pc, char *text, size_t size);

#endif
