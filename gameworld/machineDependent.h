/* All that the runtime asks of a platform, and all that a platform calls in return. */
#ifndef GAMEWORLD_MACHINE_DEPENDENT_H
#define GAMEWORLD_MACHINE_DEPENDENT_H

#include <stdbool.h>
#include <stdint.h>

/* ROM marks constants, and pointers to them. Arg8 is an argument that is taken modulo 256.
 * IN_REGISTER(&s) is &s, held in a register: the chip then reaches a field in two bytes, not four.
 * ROM_NEXT(p) is *p++ for bytes in ROM, as the one instruction that the compiler overlooks. */
#ifdef __AVR__
/* After an `if` or a `for`, avr-gcc 14 rejects a declaration that begins with __flash. */
#define ROM const __flash
#define IN_REGISTER(address)                                                                       \
    ({                                                                                             \
        __auto_type pointer_ = (address);                                                          \
        __asm__("" : "+b"(pointer_));                                                              \
        pointer_;                                                                                  \
    })
#define ROM_NEXT(pointer)                                                                          \
    ({                                                                                             \
        uint8_t byte_;                                                                             \
        __asm__("lpm %0, Z+" : "=r"(byte_), "+z"(pointer));                                        \
        byte_;                                                                                     \
    })
typedef uint8_t Arg8;
/* The variable that the linker places in registers: see firmware/CMakeLists.txt. */
#define RESIDENT extern
#else
#define RESIDENT
#define ROM
#define IN_REGISTER(address) (address)
#define ROM_NEXT(pointer) ((uint8_t) * (pointer)++)
typedef int32_t Arg8;
#endif
#ifdef __clang__
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE __attribute__((noinline, noclone))
#endif
#define IN_LINE inline __attribute__((always_inline))
#define HIGH_BYTE_FIRST (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

enum { SCREEN_WIDTH = 128, SCREEN_HEIGHT = 64, SCREEN_PAGES = 8 };
enum { BUTTON_LEFT = 1, BUTTON_RIGHT = 2, BUTTON_UP = 4, BUTTON_DOWN = 8, BUTTON_FIRE = 16 };
/* The gesture that pauses. It comes alone, and games never see it. */
enum { BUTTON_PAUSE = 32 };

/* The platform provides these. */
ROM const struct Game *md_game(void);
/* A square wave with an edge every (top + 1) << shift periods of 16 MHz; shift 0 is silence. */
void md_tone(uint8_t shift, uint8_t top);
/* The EEPROM is two halves of 256 bytes. Only the byte that was read last may be written. */
uint8_t md_eeprom_read(uint8_t half, uint8_t index);
void md_eeprom_write(uint8_t half, uint8_t index, uint8_t value);
/* A byte of debug printing. */
void md_debug(uint8_t byte);

/* The platform calls these. State starts as zeros. */
bool runtime_start(void); /* true if it found a save */
/* One tick. Returns the pages that changed, page 0 in bit 0. */
uint8_t runtime_update(uint8_t buttons);
/* Draws one page into `page_columns`, which the platform shows and then clears. */
void runtime_draw(uint8_t page);
extern uint8_t page_columns[SCREEN_WIDTH];
/* Whether the game has been left alone, and is paused and saved, so that a platform may switch off
 * before the next tick, if that too is without buttons. */
bool runtime_is_idle(void);
/* Completes any pending save, before the platform leaves. */
void runtime_finish_save(void);

#endif
