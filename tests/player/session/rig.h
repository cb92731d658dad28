/* Sessions on a store in memory, for a test to drive. */
#ifndef TESTS_PLAYER_SESSION_RIG_H
#define TESTS_PLAYER_SESSION_RIG_H

#include "player/session/slots.h"
#include "tests/support/check.h"
#include "tests/support/memory_store.h"

#define RIG_TEST(name) cmocka_unit_test_teardown(name, rig_clear)

extern MemoryShelf shelf;
extern Store store;
extern Notice notice;
/* The last that was opened. */
extern Session *session;

int rig_clear(void **fixture);
const GameEntry *rig_game(const char *id);
/* counter.avr.c */
Image rig_counter(void);
void rig_open_game(const GameEntry *game, bool emulated);
void rig_open_image(const Image *image);
void rig_close(void);
/* Ticks, and keeps the save as often as a port does. */
void rig_hold(uint8_t buttons, uint32_t ticks);
/* Follows the game's demo until the run has lasted `until` ticks. */
void rig_play_demo(const GameEntry *game, uint32_t until);

#endif
