/* Save states: they run on identically, outlive a change to the game, and are refused when they
 * are not whole. Given --record, it writes the fixtures of a new version of the format. */

#include "gameworld/runtime/game_type.h"
#include "host/files/file.h"
#include "host/files/folder.h"
#include "host/media/picture.h"
#include "player/console/bundle.h"
#include "player/session/state.h"
#include "tests/player/session/rig.h"
#include "tests/support/random.h"

enum { SAVED_AT = 500, RUNS_ON_TO = 800, UNTIL_POWER_DOWN = IDLE_REST_TICKS };

#define FIXTURES SOURCE_FOLDER "/tests/player/session/states/"

static const GameEntry *muncher;

typedef struct Sight {
    Frame frame;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
} Sight;

static Sight sight(void)
{
    Sight now;
    run_frame(&session->run, &now.frame);
    console_finished_eeprom(session->run.console, now.eeprom);
    return now;
}

static void assert_sight(const Sight *expected)
{
    const Sight now = sight();
    assert_memory_equal(&now, expected, sizeof now);
}

static void open_kind(ConsoleKind kind)
{
    if (kind == CONSOLE_IMAGE)
        rig_open_image(bundle_image(muncher));
    else
        rig_open_game(muncher, kind == CONSOLE_FIRMWARE);
}

static void load_to_the_end(void)
{
    assert_true(session_load_state(session, 0));
    while (session->loading)
        rig_hold(0, 1);
    for (uint32_t left = session->run.replay_until; run_replaying(&session->run); left--) {
        assert_true(left > 0);
        rig_hold(0, 1);
    }
}

TEST(each_kind_runs_on_identically_in_a_later_session_of_any_kind)
{
    for (ConsoleKind kind = CONSOLE_NATIVE; kind <= CONSOLE_IMAGE; kind++) {
        open_kind(kind);
        rig_play_demo(muncher, SAVED_AT + 40);
        for (int32_t i = 0; i < 20; i++)
            session_rewind(session);
        assert_true(session_save_state(session, 0));
        const Sight saved = sight();
        rig_play_demo(muncher, RUNS_ON_TO);
        const Sight later = sight();
        rig_close();

        open_kind((kind + 1) % 3);
        Frame picture;
        assert_true(session_peek_state(session, 0, &picture));
        assert_memory_equal(&picture, &saved.frame, sizeof picture);
        assert_true(session_load_state(session, 0));
        assert_int_equal(console_kind(session->run.console), kind);
        assert_int_equal(session->run.ticks, SAVED_AT);
        assert_sight(&saved);
        rig_play_demo(muncher, RUNS_ON_TO);
        assert_sight(&later);
        rig_clear(NULL);
    }
}

/* The outcome is gathered as the game is played, so it must not matter what else the port does. */
TEST(every_game_stays_native_through_drawing_saving_rewinding_and_loading_twice)
{
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        rig_open_game(game, false);
        for (uint32_t round = 1; round <= 2; round++) {
            while (session->run.ticks < round * 400) {
                rig_play_demo(game, session->run.ticks + 7);
                sight();
            }
            for (int32_t i = 0; i < 20; i++)
                session_rewind(session);
            assert_true(session_save_state(session, 0) && session_load_state(session, 0));
            assert_int_equal(console_kind(session->run.console), CONSOLE_NATIVE);
        }
        rig_clear(NULL);
    }
}

TEST(a_long_state_loads_over_several_ticks_and_can_be_given_up)
{
    enum { LONG = 21000 };
    const int16_t *samples = NULL;
    open_kind(CONSOLE_NATIVE);
    rig_play_demo(muncher, LONG);
    session_save_state(session, 0);
    const Sight saved = sight();
    session_restart(session);
    rig_hold(0, 10);

    assert_true(session_load_state(session, 0));
    rig_hold(BOARD_SWITCH_FIRE, 2);
    assert_string_equal(notice.message.text, "Loading: 71%");
    assert_true(session->run.ticks == 10 && session_sound(session, &samples) == 0);
    rig_hold(0, 2);
    assert_string_equal(notice.message.text, "State 1 loaded");
    assert_int_equal(session->run.ticks, LONG);
    assert_sight(&saved);

    assert_true(session_load_state(session, 0) && session_load_state(session, 0));
    session_restart(session);
    rig_hold(0, 10);
    assert_true(session_load_state(session, 0));
    session_rewind(session);
    rig_hold(0, 12);
    assert_int_equal(session->run.ticks, 20);
    assert_true(session_load_state(session, 0));
}

/* Another game under the same name and tag: other rules, and a struct of another size. */
static const GameEntry *changed_muncher(void)
{
    static Game game;
    static GameEntry entry;
    game = *rig_game("skyfall")->native;
    assert_int_not_equal(game.state_size, muncher->native->state_size);
    game.tag = muncher->native->tag;
    entry = *muncher;
    entry.native = &game;
    return &entry;
}

TEST(a_native_state_opens_after_the_games_rules_and_struct_have_changed)
{
    open_kind(CONSOLE_NATIVE);
    rig_play_demo(muncher, SAVED_AT);
    session_save_state(session, 0);
    const Sight saved = sight();
    rig_play_demo(muncher, RUNS_ON_TO);
    const Sight later = sight();
    rig_close();

    rig_open_game(changed_muncher(), false);
    load_to_the_end();
    assert_int_equal(console_kind(session->run.console), CONSOLE_FIRMWARE);
    assert_non_null(strstr(notice.message.text, "version of the game that it was made with"));
    assert_sight(&saved);
    rig_play_demo(muncher, RUNS_ON_TO);
    assert_sight(&later);
    session_restart(session);
    assert_int_equal(console_kind(session->run.console), CONSOLE_NATIVE);
}

TEST(a_replay_on_the_chip_wakes_it_where_the_player_was_idle)
{
    open_kind(CONSOLE_NATIVE);
    /* First on the title, and then in play. */
    for (uint32_t nap = 0; nap < 2; nap++) {
        rig_hold(0, UNTIL_POWER_DOWN + 30);
        for (uint32_t tick = 0; tick < 300; tick++)
            rig_hold(tick % 90 < 2 ? BOARD_SWITCH_FIRE : (uint8_t)(1 << tick / 40 % 4), 1);
        rig_hold(BOARD_GESTURE_PAUSE, 1);
        rig_hold(0, 1);
        rig_hold(BOARD_SWITCH_FIRE, 1);
    }
    session_save_state(session, 0);
    const Sight saved = sight();
    rig_close();
    rig_open_game(changed_muncher(), false);
    load_to_the_end();
    assert_sight(&saved);
}

static void assert_refused(const Owner *owner, const void *bytes, size_t size, const char *why)
{
    Run run;
    Error error;
    assert_false(state_read(&run, owner, &(ConsoleOptions){0}, "it", bytes, size, &error));
    if (!strstr(error.text, why))
        fail_msg("'%s' does not say '%s'", error.text, why);
}

TEST(a_damaged_or_cut_off_state_is_refused)
{
    uint64_t seed = 11;
    const Owner owner = owner_of_game(muncher);
    for (ConsoleKind kind = CONSOLE_NATIVE; kind <= CONSOLE_IMAGE; kind++) {
        Error error;
        Buffer state = {0};
        open_kind(kind);
        rig_play_demo(muncher, 100);
        assert_true(state_write(&session->run, (StateLabel){0}, &state, &error));
        for (int32_t trial = 0; trial < 200; trial++) {
            const size_t at =
                trial < 30 ? (size_t)trial : random_below(&seed, (uint32_t)state.size);
            const char *why = at < 16 ? "not a TinyJoypad save state" : "damaged or cut off";
            assert_refused(&owner, state.bytes, at, why);
            state.bytes[at] ^= (char)(1 << trial % 8);
            assert_refused(&owner, state.bytes, state.size, why);
            state.bytes[at] ^= (char)(1 << trial % 8);
        }
        buffer_free(&state);
        rig_close();
    }
}

TEST(a_foreign_state_is_refused_and_the_run_goes_on)
{
    Error error;
    Buffer ours = {0}, theirs = {0};
    const Image counter = rig_counter();
    rig_open_image(&counter);
    assert_true(state_write(&session->run, (StateLabel){0}, &theirs, &error));
    rig_close();
    open_kind(CONSOLE_NATIVE);
    assert_true(state_write(&session->run, (StateLabel){0}, &ours, &error));
    rig_close();
    const Owner owner = owner_of_image(&counter);
    assert_refused(&owner, ours.bytes, ours.size, "a state of Muncher");

    rig_open_game(rig_game("snake"), false);
    rig_hold(0, 50);
    assert_true(store.write(&store, "states/snake-1.state", theirs.bytes, theirs.size, &error));
    assert_false(session_load_state(session, 0));
    assert_string_equal(notice.message.text, "State 1: it is a state of another program");
    assert_int_equal(session->run.ticks, 50);
    buffer_free(&ours);
    buffer_free(&theirs);
}

static const char *const FIXTURE_NAMES[] = {"native-1", "firmware-1", "image-1"};

/* The same presses in every release, whatever becomes of the demo. */
static void run_on(void)
{
    for (uint32_t tick = 0; tick < 240; tick++)
        rig_hold((uint8_t)(1 << tick / 30 % 4), 1);
}

static char *fixture_path(ConsoleKind kind, const char *suffix)
{
    return memory_format(FIXTURES "%s.%s", FIXTURE_NAMES[kind], suffix);
}

TEST(the_states_of_every_release_open_and_run_on)
{
    for (ConsoleKind kind = CONSOLE_NATIVE; kind <= CONSOLE_IMAGE; kind++) {
        Error error;
        size_t size = 0;
        Frame saved, later;
        char *path = fixture_path(kind, "state"), *picture = fixture_path(kind, "png");
        char *state = file_read(path, STATE_MAX_BYTES, &size, &error);
        assert_non_null(state);
        assert_true(picture_load(&later, picture, &error));
        open_kind(CONSOLE_NATIVE);
        assert_true(store.write(&store, "states/muncher-1.state", state, size, &error));
        assert_true(session_peek_state(session, 0, &saved));
        load_to_the_end();
        Sight now = sight();
        assert_memory_equal(&now.frame, &saved, sizeof saved);
        run_on();
        now = sight();
        assert_memory_equal(&now.frame, &later, sizeof later);
        free(path);
        free(picture);
        free(state);
        rig_clear(NULL);
    }
}

static int record_fixtures(void)
{
    bool written = true;
    for (ConsoleKind kind = CONSOLE_NATIVE; kind <= CONSOLE_IMAGE; kind++) {
        Error error;
        Buffer state = {0};
        char *path = fixture_path(kind, "state"), *picture = fixture_path(kind, "png");
        open_kind(kind);
        rig_play_demo(muncher, SAVED_AT);
        /* Those of a version that has been released must never be replaced. */
        written &= !folder_has(path) &&
                   state_write(&session->run, (StateLabel){0}, &state, &error) &&
                   file_replace_from(path, &state, &error);
        run_on();
        const Sight later = sight();
        written = written && picture_save(&later.frame, picture, &error);
        free(path);
        free(picture);
        rig_clear(NULL);
    }
    return !written;
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_kind_runs_on_identically_in_a_later_session_of_any_kind),
        RIG_TEST(every_game_stays_native_through_drawing_saving_rewinding_and_loading_twice),
        RIG_TEST(a_long_state_loads_over_several_ticks_and_can_be_given_up),
        RIG_TEST(a_native_state_opens_after_the_games_rules_and_struct_have_changed),
        RIG_TEST(a_replay_on_the_chip_wakes_it_where_the_player_was_idle),
        RIG_TEST(a_damaged_or_cut_off_state_is_refused),
        RIG_TEST(a_foreign_state_is_refused_and_the_run_goes_on),
        RIG_TEST(the_states_of_every_release_open_and_run_on),
    };
    muncher = rig_game("muncher");
    if (argc > 1 && strcmp(argv[1], "--record") == 0)
        return record_fixtures();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
