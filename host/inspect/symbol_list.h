/* The tables that the readers of an ELF file fill. */
#ifndef HOST_INSPECT_SYMBOL_LIST_H
#define HOST_INSPECT_SYMBOL_LIST_H

#include <stdbool.h>
#include <stdint.h>

#include "hw/board.h"
#include "player/ui/inside/variables.h"

/* An image that is too large for the chip still has its sizes read, up to this. */
enum { SYMBOLS_FLASH_BYTES = 0x10000 };
/* More than 8 KB of flash can hold. */
enum { SYMBOLS_MAX = 4096, SYMBOLS_MAX_SCOPES = 16384, SYMBOLS_FILE_BYTES = 40 };

/* The compiler's copies of one function are one symbol. Symbol 0 is whatever has no name. */
typedef struct Symbol {
    char *name;
    char file[SYMBOLS_FILE_BYTES]; /* without its folder; may be empty */
    uint32_t flash_bytes, ram_bytes;
} Symbol;

/* One copy of a symbol. `outer` is the scope into which it was inlined, or 0. */
typedef struct Scope {
    uint16_t symbol, outer;
} Scope;

typedef struct SourceLine {
    char file[SYMBOLS_FILE_BYTES];
    uint32_t number; /* 0 if unknown */
} SourceLine;

typedef struct Symbols {
    Symbol list[SYMBOLS_MAX];
    Scope scopes[SYMBOLS_MAX_SCOPES];
    uint16_t count, scope_count;
    uint16_t scope_at[SYMBOLS_FLASH_BYTES]; /* the innermost */
    SourceLine line_at[BOARD_FLASH_BYTES / 2];
    uint32_t program_bytes;
    uint16_t variables_end; /* the first data address past them */
    uint16_t heap_pointer;  /* the address of malloc's __brkval, or 0 */
    Variables variables;
    bool has_names, has_source;
} Symbols;

/* `name` may be mangled, and `path` NULL. Both return 0 when full. */
uint16_t symbols_add(Symbols *symbols, const char *name, const char *path);
uint16_t symbols_add_scope(Symbols *symbols, uint16_t symbol, uint16_t outer);

#endif
