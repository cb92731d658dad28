/* Chosen keys: their rules, and their lines in the settings. */
#include <string.h>

#include "host/files/file.h"
#include "player/ui/remap.h"
#include "tests/support/check.h"
#include "tests/support/memory_store.h"

static MemoryShelf shelf;
static Store store;
static Settings settings;
static Notice notice;

static Keymap load(void)
{
    Error error;
    Keymap keymap = {0};
    notice = (Notice){0};
    settings_free(&settings);
    assert_true(settings_load(&settings, &store, &error));
    remap_load(&keymap, &settings, &notice);
    return keymap;
}

static Keymap load_text(const char *text)
{
    Error error;
    assert_true(store.write(&store, "settings.txt", text, strlen(text), &error));
    return load();
}

static Action in_play(const Keymap *keymap, Key key)
{
    return key_action(keymap, key, KEYS_IN_PLAY);
}

TEST(a_key_that_was_anothers_only_one_changes_places)
{
    Keymap keymap = {0};
    remap_bind(&keymap, ACTION_REWIND, KEY_TAB);
    assert_int_equal(in_play(&keymap, KEY_TAB), ACTION_REWIND);
    assert_int_equal(in_play(&keymap, KEY_BACKSPACE), ACTION_FAST_FORWARD);
    remap_bind(&keymap, ACTION_UP, PAD_Y);
    assert_int_equal(in_play(&keymap, PAD_STICK_UP), ACTION_UP);
}

TEST(wasd_moves_in_the_menu_and_leaves_every_action_a_key)
{
    Keymap keymap = {0};
    remap_use_preset(&keymap, PRESET_WASD);
    assert_int_equal(key_action(&keymap, 'w', KEYS_IN_MENU), ACTION_UP);
    assert_string_equal(key_name(&keymap, ACTION_FLASH), "C");
    for (Action action = ACTION_LEFT; action < ACTION_NONE; action++)
        assert_true(!key_name(&(Keymap){0}, action) || key_name(&keymap, action));
}

TEST(any_choice_of_keys_is_read_back_and_leaves_the_menus_working)
{
    uint32_t seed = 11;
    Keymap keymap = load_text("");
    for (int32_t step = 0; step < 150; step++) {
        seed = seed * 1664525 + 1013904223;
        const Key key = (Key)((seed >> 8) % KEY_COUNT);
        if (!key_label(key) || remap_is_fixed(key) || (key >= 'A' && key <= 'Z'))
            continue;
        remap_bind(&keymap, REMAPPABLE[(seed >> 20) % REMAPPABLE_COUNT].action, key);
        remap_remember(&keymap, &settings, &notice);
        const Keymap read = load();
        assert_false(notice.bad);
        assert_memory_equal(read.moved, keymap.moved, sizeof read.moved);
        assert_int_equal(in_play(&keymap, KEY_ESCAPE), ACTION_LEAVE);
        assert_int_equal(in_play(&keymap, PAD_START), ACTION_PAUSE);
        assert_int_equal(key_action(&keymap, KEY_ENTER, KEYS_IN_DIALOG), ACTION_FIRE);
        assert_int_equal(key_action(&keymap, PAD_B, KEYS_IN_DIALOG), ACTION_CANCEL);
    }
}

TEST(keys_are_read_as_people_type_them)
{
    Keymap keymap = load_text("\xef\xbb\xbfKEY.FIRE = space, CTRL  # mine\r\npad.mute: None\r\n");
    assert_false(notice.bad);
    assert_int_equal(in_play(&keymap, KEY_CONTROL), ACTION_FIRE);
    assert_int_equal(in_play(&keymap, 'x'), ACTION_NONE);
    assert_int_equal(in_play(&keymap, PAD_Y), ACTION_NONE);
    keymap = load_text("key.fire space spcae\n");
    assert_non_null(strstr(notice.message.text, "'spcae' is no key"));
    assert_true(remap_is_preset(&keymap, PRESET_USUAL));
}

TEST(the_keys_of_every_release_are_read)
{
    Error error;
    size_t size = 0;
    char *text = file_read(SOURCE_FOLDER "/tests/ports/desktop/keys-1.txt", 4096, &size, &error);
    const Keymap keymap = load_text(text);
    free(text);
    assert_false(notice.bad);
    assert_true(remap_is_preset(&keymap, PRESET_WASD));
    assert_int_equal(in_play(&keymap, PAD_B), ACTION_FIRE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_was_anothers_only_one_changes_places),
        cmocka_unit_test(wasd_moves_in_the_menu_and_leaves_every_action_a_key),
        cmocka_unit_test(any_choice_of_keys_is_read_back_and_leaves_the_menus_working),
        cmocka_unit_test(keys_are_read_as_people_type_them),
        cmocka_unit_test(the_keys_of_every_release_are_read),
    };
    store = memory_store(&shelf);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
