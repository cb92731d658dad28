/* The menu's W, with the mock avrdude. */
#include <poll.h>

#include "tests/host/flash/mock.h"
#include "tests/ports/desktop/rig.h"

static void press_w(void)
{
    mock_plug_in();
    desktop->options.programmer = "arduino";
    desktop->options.port = "nowhere";
    rig_tap('w');
    app->choices.cursor = 1;
    rig_tap(KEY_ENTER);
    assert_int_equal(app->dialog, DIALOG_FLASHING);
}

static void await_end(void)
{
    enum { DEADLINE_MS = 60000 };
    for (int32_t i = 0; app->progress.state == FLASH_RUNNING && i < DEADLINE_MS; i++) {
        rig_run(1);
        poll(NULL, 0, 1);
    }
}

static void write_and_expect(const char *fuse)
{
    press_w();
    await_end();
    assert_int_equal(app->progress.state, FLASH_DONE);
    assert_true(mock_was_told(fuse));
    rig_tap(KEY_ENTER);
}

TEST(the_chip_gets_the_clock_that_the_game_plays_at)
{
    app->options.machine.clock = 8;
    write_and_expect("lfuse:w:0xf1");
    app->options.emulated = true;
    write_and_expect("lfuse:w:0xe2");
}

TEST(stopping_lets_the_programmer_release_the_chip)
{
    press_w();
    rig_tap(KEY_ESCAPE);
    assert_int_equal(app->progress.state, FLASH_RUNNING);
    await_end();
    assert_string_equal(app->progress.cause, "Stopped");
    assert_true(mock_was_told("-p t85 -c stk500v1 -P nowhere -b 19200\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_chip_gets_the_clock_that_the_game_plays_at),
        RIG_TEST(stopping_lets_the_programmer_release_the_chip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
