#include "gameworld/runtime/kit.h"

#include "tests/gameworld/runtime/bare_game.h"

static int32_t limited(int32_t value, int32_t least, int32_t most)
{
    return value < least ? least : value > most ? most : value;
}

TEST(movement_stops_at_its_limits)
{
    for (uint32_t round = 0; round < 100000; round++) {
        const int32_t least = (int32_t)below(64), most = 64 + (int32_t)below(64);
        const int32_t from = least + (int32_t)below((uint32_t)(most - least));
        const int32_t step = (int32_t)below(256) - 128;
        uint8_t byte = (uint8_t)from;
        const bool at_limit = nudge(&byte, step, least, most);
        assert_int_equal(byte, limited(from + step, least, most));
        assert_int_equal(at_limit, byte == least || byte == most);

        int8_t speed = (int8_t)-from;
        nudge_signed(&speed, step, -most, least);
        assert_int_equal(speed, limited(step - from, -most, least));

        Fine place = (Fine)(FINE(from) + below(256));
        const int32_t goal = place + step * 37;
        const bool stopped = glide_within(&place, (int16_t)(step * 37), least, most);
        assert_int_equal(place, limited(goal, least * 256, most * 256));
        assert_int_equal(stopped, place != goal);
    }
    Fine place = FINE(0);
    glide(&place, -128);
    assert_int_equal(pixel_of(place), 255);
}

TEST(a_pace_is_due_so_many_times_in_256)
{
    for (int32_t pace = 0; pace < 256; pace++) {
        uint8_t carry = 0;
        int32_t due = 0;
        for (int32_t tick = 0; tick < 256; tick++)
            due += pace_is_due(&carry, pace);
        assert_int_equal(due, pace);
    }
}

TEST(times_sine_is_the_nearest_whole_number)
{
    for (int32_t value = -16383; value <= 16383; value += 43) {
        for (int32_t angle = 0; angle < 256; angle++)
            assert_true(abs(128 * times_sine((int16_t)value, angle) - value * sine(angle)) <= 64);
    }
}

static uint8_t after(bool (*picker)(uint8_t *, Arg8), uint8_t choice, uint8_t button)
{
    const uint8_t before = choice;
    run(0, 1);
    run(button, 1);
    const bool changed = picker(&choice, 2);
    assert_int_equal(changed, choice != before);
    return choice;
}

TEST(a_picker_stops_at_its_ends_or_goes_around)
{
    native_start(&native, &bare_game, NULL);
    for (uint8_t choice = 0; choice <= 2; choice++) {
        assert_int_equal(after(pick, choice, BUTTON_LEFT), limited(choice - 1, 0, 2));
        assert_int_equal(after(pick, choice, BUTTON_RIGHT), limited(choice + 1, 0, 2));
        assert_int_equal(after(pick_around, choice, BUTTON_LEFT), (choice + 2) % 3);
        assert_int_equal(after(pick_around, choice, BUTTON_RIGHT), (choice + 1) % 3);
        assert_int_equal(after(pick_around, choice, BUTTON_UP), choice);
    }
}

TEST(a_picker_is_centred)
{
    uint8_t wanted[SCREEN_WIDTH];
    draw_begin(0);
    draw_centred(0, "< LEVEL 07 >");
    memcpy(wanted, page_columns, sizeof wanted);
    memset(page_columns, 0, sizeof wanted);
    draw_picker(SCREEN_WIDTH / 2, 0, "LEVEL", 7);
    assert_memory_equal(page_columns, wanted, sizeof wanted);
    memset(page_columns, 0, sizeof wanted);
}

static char sequel;

static void revive(void)
{
    sequel = 'r';
}

static void next_level(void)
{
    sequel = 'n';
}

static char sequel_of(uint8_t kind, uint8_t lives)
{
    Scene scene;
    native_start(&native, &bare_game, NULL);
    sequel = '-';
    scene_show(&scene, kind, 20, NULL);
    for (int32_t tick = 0; tick < 20; tick++) {
        assert_true(scene.kind == kind && sequel == '-');
        scene_step(&scene, 8, lives, revive, next_level);
    }
    if (runtime.next_card == CARD_OVER)
        return 'o';
    assert_int_equal(scene.kind, SCENE_NONE);
    return sequel;
}

TEST(a_scene_lasts_its_time_and_leads_on)
{
    assert_int_equal(sequel_of(SCENE_DYING, 1), 'r');
    assert_int_equal(sequel_of(SCENE_DYING, 0), 'o');
    assert_int_equal(sequel_of(SCENE_CLEAR, 0), 'n');
    assert_int_equal(sequel_of(SCENE_OWN, 1), '-');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(movement_stops_at_its_limits),
        cmocka_unit_test(a_pace_is_due_so_many_times_in_256),
        cmocka_unit_test(times_sine_is_the_nearest_whole_number),
        cmocka_unit_test(a_picker_stops_at_its_ends_or_goes_around),
        cmocka_unit_test(a_picker_is_centred),
        cmocka_unit_test(a_scene_lasts_its_time_and_leads_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
