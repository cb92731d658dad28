/* The user folder, and the settings in it. */
#include <string.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "host/files/folder_store.h"
#include "player/store/settings.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

enum { PROGRAMS = 4, KEYS_EACH = 12 };

static bool set_keys(int32_t first)
{
    Error error;
    Settings settings;
    const Store store = folder_store("./");
    bool set = settings_load(&settings, &store, &error);
    for (int32_t number = first; set && number < first + KEYS_EACH; number++) {
        char *key = memory_format("key-%d", number);
        set = settings_set_number(&settings, key, number, &error);
        free(key);
    }
    settings_free(&settings);
    return set;
}

TEST(programs_that_change_the_settings_at_once_lose_none)
{
    for (int32_t i = 0; i < PROGRAMS; i++) {
        if (fork() == 0)
            _exit(!set_keys(i * KEYS_EACH));
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    Error error;
    Settings settings;
    const Store store = folder_store("./");
    assert_true(settings_load(&settings, &store, &error));
    for (int32_t number = 0; number < PROGRAMS * KEYS_EACH; number++) {
        char *key = memory_format("key-%d", number);
        assert_int_equal(settings_number(&settings, key, 0, INT32_MAX, -1), number);
        free(key);
    }
    settings_free(&settings);
}

TEST(odd_lines_mean_the_same_after_another_setting_is_written)
{
    static const char TEXT[] = "version 1\n=====\n:mute on\nport==1\ncolour=#00f\n";
    Error error;
    Settings settings;
    Buffer written = {0};
    const Store store = folder_store("./");
    assert_true(store.write(&store, "settings.txt", TEXT, strlen(TEXT), &error));
    assert_true(settings_load(&settings, &store, &error));
    assert_true(settings_set(&settings, "version", "1", &error));
    assert_int_equal(store.read(&store, "settings.txt", sizeof TEXT, &written, &error),
                     STORE_FOUND);
    assert_string_equal(written.bytes, TEXT);
    buffer_free(&written);
    settings_free(&settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_that_change_the_settings_at_once_lose_none),
        cmocka_unit_test(odd_lines_mean_the_same_after_another_setting_is_written),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
