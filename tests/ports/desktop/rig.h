/* An app with a scratch user folder and no window, for a test to drive. */
#ifndef TESTS_PORTS_DESKTOP_RIG_H
#define TESTS_PORTS_DESKTOP_RIG_H

#include "player/console/emulated_console.h"
#include "ports/desktop/desktop.h"
#include "tests/support/check.h"

#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

/* Open during each test, with the scratch folder as the current one. */
extern Desktop *desktop;
#define app (desktop->app)

void rig_open(void);

int rig_set_up(void **fixture);
int rig_tear_down(void **fixture);

void rig_key(Key key, bool down);
void rig_tap(Key key);
/* Presses a key that asks to be pressed again, and does so. */
void rig_confirm(Key key);
void rig_type(const char *text);
void rig_drop(const char *path);
void rig_finish_adding(void);
void rig_run(uint32_t ticks);
const GameEntry *rig_skyfall(void);
void rig_launch_skyfall(bool emulated);
/* Plays its demo, without the window's chores, until the session has run `until` ticks. */
void rig_play_demo(uint32_t until);
uint32_t rig_best_on_disk(void);
/* Writes a program that counts for ever. Each `flavour` is a different one. */
void rig_write_image(const char *path, uint8_t flavour);
/* Writes the first of those, and plays it. */
void rig_launch_image(const char *path);

#endif
