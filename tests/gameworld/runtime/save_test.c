#include "tests/gameworld/runtime/bare_game.h"

enum { IDLE_TICKS = 180, RECORD_BYTES = sizeof(SaveHeader) + sizeof state.progress };

static bool restart(const Game *game, const uint8_t *bytes)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    memcpy(eeprom, bytes, sizeof eeprom);
    return native_start(&native, game, eeprom);
}

static void change_progress(void)
{
    for (size_t i = 0; i < sizeof state.progress; i++)
        state.progress[i] = (uint8_t)below(256);
    save_changed();
}

TEST(the_record_has_its_released_layout)
{
    native_start(&native, &bare_game, NULL);
    score_add(0x0102);
    memcpy(state.progress, "saved bytes", 12);
    native_finish_save(&native);
    assert_memory_equal(native.state.eeprom, "\x34\x12\0\x6d\x04\0\0\x02\x01saved bytes",
                        RECORD_BYTES);
}

TEST(a_change_is_written_after_three_idle_seconds_a_byte_a_tick)
{
    native_start(&native, &bare_game, NULL);
    run(0, 1);
    memset(state.progress, 7, sizeof state.progress);
    save_changed();
    run(0, IDLE_TICKS - 1);
    assert_int_equal(native.state.eeprom[RECORD_BYTES - 1], 0xff);
    run(0, 1);
    assert_int_equal(native.state.eeprom[RECORD_BYTES - 1], 7);
    assert_int_equal(native.state.eeprom[RECORD_BYTES - 2], 0xff);
    run(0, RECORD_BYTES - 1);
    assert_true(restart(&bare_game, native.state.eeprom));
    assert_int_equal(state.progress[0], 7);
}

TEST(the_newest_record_wins_as_the_sequence_wraps)
{
    native_start(&native, &bare_game, NULL);
    for (uint32_t round = 0; round < 600; round++) {
        change_progress();
        const struct State written = state;
        native_finish_save(&native);
        assert_true(restart(&bare_game, native.state.eeprom));
        assert_memory_equal(&state, &written, sizeof state);
    }
}

TEST(a_cut_at_any_byte_with_any_garbling_leaves_the_old_or_the_new)
{
    native_start(&native, &bare_game, NULL);
    for (uint32_t round = 0; round < 4; round++) {
        const struct State old = state;
        change_progress();
        const struct State new = state;
        runtime.save_wait = 1;
        for (uint32_t index = RECORD_BYTES; index--;) {
            run(0, 1);
            NativeState cut;
            native_snapshot(&native, &cut);
            for (uint32_t garbled = 0; garbled < 256; garbled++) {
                uint8_t eeprom[BOARD_EEPROM_BYTES];
                memcpy(eeprom, cut.eeprom, sizeof eeprom);
                eeprom[round % 2 * 256 + index] = (uint8_t)garbled;
                restart(&bare_game, eeprom);
                assert_true(!memcmp(&state, &old, sizeof old) || !memcmp(&state, &new, sizeof new));
            }
            native_restore(&native, &cut);
        }
    }
}

TEST(a_change_during_a_write_never_makes_a_mixed_record)
{
    for (uint32_t written = 1; written < RECORD_BYTES; written++) {
        native_start(&native, &bare_game, NULL);
        run(0, 1);
        change_progress();
        run(0, IDLE_TICKS - 1 + written);
        change_progress();
        const struct State last = state;
        run(0, IDLE_TICKS + RECORD_BYTES);
        assert_true(restart(&bare_game, native.state.eeprom));
        assert_memory_equal(&state, &last, sizeof last);
    }
}

TEST(other_games_and_noise_read_as_no_save)
{
    static const struct State BLANK;
    static Game other;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    assert_false(native_start(&native, &bare_game, NULL));
    change_progress();
    native_finish_save(&native);
    memcpy(eeprom, native.state.eeprom, sizeof eeprom);
    other = bare_game;
    other.tag++;
    assert_false(restart(&other, eeprom));
    for (uint32_t round = 0; round < 1000; round++) {
        for (size_t i = 0; i < sizeof eeprom; i++)
            eeprom[i] = round ? (uint8_t)below(256) : 0;
        assert_false(restart(&bare_game, eeprom));
        assert_memory_equal(&state, &BLANK, sizeof state);
        assert_int_equal(best_score(), 0);
    }
}

static void migrate(void)
{
    uint8_t old[sizeof state.progress];
    if (load_older(0, old)) {
        for (size_t i = 0; i < sizeof old; i++)
            state.progress[i] = (uint8_t)(old[i] + 1);
    }
}

static void save_muted_with_best(uint32_t saves, uint16_t best)
{
    native_start(&native, &bare_game, NULL);
    run(BUTTON_DOWN, 1);
    for (uint32_t left = saves; left--;) {
        score_set(best - left);
        memset(state.progress, 7 + 3 * (int)left, sizeof state.progress);
        native_finish_save(&native);
    }
}

TEST(the_best_and_the_sound_switch_survive_any_layout_and_the_way_back)
{
    static const struct State BLANK;
    static Game other;
    for (uint32_t round = 0; round < 4 * 2 * 13; round++) {
        other = bare_game;
        other.save_version = round / 4 % 2;
        other.progress_size = (uint8_t)(round / 8);
        if (!other.save_version && other.progress_size == bare_game.progress_size)
            continue;
        save_muted_with_best(1 + round % 4, 500);
        assert_true(restart(&other, native.state.eeprom));
        assert_true(runtime.save.muted && best_score() == 500);
        assert_memory_equal(&state, &BLANK, sizeof state);
        score_set(600);
        native_finish_save(&native);
        assert_true(restart(&bare_game, native.state.eeprom));
        assert_true(runtime.save.muted && best_score() == 600);
    }
}

/* The layouts have one size, so that only the version tells them apart. */
static void cut_each_write(const Game *later, uint8_t wanted)
{
    uint8_t before[BOARD_EEPROM_BYTES];
    memcpy(before, native.state.eeprom, sizeof before);
    restart(later, before);
    save_changed();
    uint32_t writes = 0;
    for (uint32_t tick = 0; tick < 3 * RECORD_BYTES; tick++, run(0, 1)) {
        NativeState now;
        native_snapshot(&native, &now);
        for (size_t address = 0; address < sizeof before; address++) {
            if (before[address] == now.eeprom[address])
                continue;
            writes++;
            for (uint32_t garbled = 0; garbled < 256; garbled++) {
                before[address] = (uint8_t)garbled;
                assert_true(restart(later, before));
                assert_true(runtime.save.muted && best_score() == 500);
                assert_true(state.progress[0] == wanted && state.progress[11] == wanted);
            }
            before[address] = now.eeprom[address];
        }
        native_restore(&native, &now);
    }
    assert_true(writes > 2 * sizeof state.progress);
}

TEST(a_cut_at_any_moment_of_a_migration_loses_nothing)
{
    static Game later;
    later = bare_game;
    later.save_version = 1;
    for (uint32_t saves = 1; saves <= 4; saves++) {
        later.migrate = migrate;
        save_muted_with_best(saves, 500);
        cut_each_write(&later, 8);
        later.migrate = NULL;
        save_muted_with_best(saves, 500);
        cut_each_write(&later, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_record_has_its_released_layout),
        cmocka_unit_test(a_change_is_written_after_three_idle_seconds_a_byte_a_tick),
        cmocka_unit_test(the_newest_record_wins_as_the_sequence_wraps),
        cmocka_unit_test(a_cut_at_any_byte_with_any_garbling_leaves_the_old_or_the_new),
        cmocka_unit_test(a_change_during_a_write_never_makes_a_mixed_record),
        cmocka_unit_test(other_games_and_noise_read_as_no_save),
        cmocka_unit_test(the_best_and_the_sound_switch_survive_any_layout_and_the_way_back),
        cmocka_unit_test(a_cut_at_any_moment_of_a_migration_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
