#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/media/picture.h"
#include "host/sdk/game_tests.h"
#include "player/console/buttons.h"
#include "tests/gameworld/harness/subject.h"

enum { CPU_SECONDS = 90 };

Subject subject;

void harness_set_up(const Game *game, const Bot *bot, const char *game_folder,
                    const char *golden_folder, int argc, char **argv)
{
    subject = (Subject){.game = game,
                        .bot = bot,
                        .id = strrchr(game_folder, '/') + 1,
                        .game_folder = game_folder,
                        .golden_folder = golden_folder,
                        .recording = argc > 1 && strcmp(argv[1], "--record") == 0};
    /* A game that loops for ever ends the test instead. */
    const struct rlimit seconds = {CPU_SECONDS, CPU_SECONDS + 1};
    setrlimit(RLIMIT_CPU, &seconds);
    if (argc > 1 && !subject.recording)
        cmocka_set_test_filter(subject.unmatched = argv[1]);
}

void subject_note_tests(const struct CMUnitTest *tests, size_t count)
{
    for (size_t i = 0; subject.unmatched && i < count; i++) {
        if (fnmatch(subject.unmatched, tests[i].name, 0) == 0)
            subject.unmatched = NULL;
    }
}

bool process_split(bool *succeeded)
{
    fflush(NULL);
    const pid_t child = fork();
    int status = -1;
    if (child > 0)
        waitpid(child, &status, 0);
    *succeeded = status == 0;
    return child == 0;
}

/* Bots keep statics, so the rules' tests and the shared checks each get them unused. */
int harness_run(const struct CMUnitTest *rules, size_t count)
{
    bool rules_hold;
    subject_note_tests(rules, count);
    if (process_split(&rules_hold))
        exit(_cmocka_run_group_tests("rules", rules, count, NULL, NULL) != 0);
    const int unfair = harness_run_fairness_check();
    const int failed = harness_run_shared_checks();
    if (!subject.unmatched)
        return failed || unfair || !rules_hold;
    print_error("no test is called %s\n", subject.unmatched);
    return GAME_TESTS_NONE_MATCHED;
}

uint8_t subject_tick(uint8_t buttons)
{
    return native_tick(&subject.native, buttons_resolve(buttons));
}

void power_on(void)
{
    native_start(&subject.native, subject.game, NULL);
    hold(0, 1);
}

void power_cycle(void)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    native_finish_save(&subject.native);
    memcpy(eeprom, saved_bytes(), sizeof eeprom);
    native_start(&subject.native, subject.game, eeprom);
    hold(0, 1);
}

void press_start(uint32_t seed)
{
    assert_int_equal(runtime.card, CARD_TITLE);
    hold(0, seed);
    tap(BUTTON_FIRE);
    assert_int_equal(runtime.card, CARD_PLAY);
    runtime.halt = 0;
}

void begin_play(uint32_t seed)
{
    power_on();
    press_start(seed);
}

void hold(uint8_t buttons, uint32_t count)
{
    while (count--) {
        runtime.idle = 0;
        subject_tick(buttons);
    }
}

void tap(uint8_t buttons)
{
    hold(buttons, 1);
    hold(0, 1);
}

void autoplay(uint8_t (*play)(void), uint32_t count)
{
    while (count-- && in_play())
        hold(play(), 1);
}

bool in_play(void)
{
    return runtime.card == CARD_PLAY && runtime.next_card == CARD_NONE;
}

uint32_t tone(void)
{
    return subject.native.state.tone_half_period;
}

const uint8_t *saved_bytes(void)
{
    return subject.native.state.eeprom;
}

void take_frame(Frame *frame)
{
    native_frame(&subject.native, frame);
}

void take_picture(const char *name)
{
    Frame frame;
    take_frame(&frame);
    char *path = memory_format("%s/sheets/%s-%s.png", BUILD_FOLDER, subject.id, name);
    Error error;
    if (!picture_save_sheet(&frame, 1, 1, 4, path, &error))
        fail_msg("%s", error.text);
    free(path);
}

void snapshot_take(Snapshot *snapshot)
{
    native_snapshot(&subject.native, snapshot);
}

void snapshot_restore(const Snapshot *snapshot)
{
    native_restore(&subject.native, snapshot);
}

uint32_t test_random(uint32_t limit)
{
    subject.random = subject.random * 1664525U + 1013904223U;
    return (uint32_t)((uint64_t)subject.random * limit >> 32);
}
