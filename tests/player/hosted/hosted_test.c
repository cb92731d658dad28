/* What the libretro tests cannot reach through that interface: a board of the test's own. */
#include "emulator/board/board_list.h"
#include "player/console/bundle.h"
#include "player/hosted/hosted.h"
#include "tests/support/check.h"

/* Down, on the title, switches the sound off, and that is saved. */
static bool means_down(uint8_t button, uint8_t board_turns, uint8_t picture_turns)
{
    Hosted *hosted = hosted_open(bundle_image(catalogue_find("muncher", &(Error){0})), NULL);
    HostedOptions options = {.board = board_at(BOARD_TINYJOYPAD), .look.turns = picture_turns};
    options.board.turns = board_turns;
    hosted_set_options(hosted, &options);
    for (int32_t tick = 0; tick < 45; tick++)
        hosted_tick(hosted, tick >= 30 && tick < 40 ? button : 0);
    const bool saved = !bytes_are_blank(hosted_save_ram(hosted), BOARD_EEPROM_BYTES);
    hosted_close(hosted);
    return saved;
}

TEST(the_pad_follows_the_picture_on_a_board_that_is_held_sideways)
{
    assert_true(means_down(BOARD_SWITCH_LEFT, 0, 1));
    assert_true(means_down(BOARD_SWITCH_DOWN, 1, 1));
    assert_false(means_down(BOARD_SWITCH_LEFT, 1, 1));
    assert_true(means_down(BOARD_SWITCH_RIGHT, 1, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pad_follows_the_picture_on_a_board_that_is_held_sideways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
