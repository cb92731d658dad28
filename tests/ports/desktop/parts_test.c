#include <stdlib.h>
#include <string.h>

#include "player/session/pace.h"
#include "player/ui/controls.h"
#include "player/ui/draw/lettering.h"
#include "player/ui/draw/screen.h"
#include "tests/support/check.h"

static void tap(Controls *controls, Key key)
{
    controls_key(controls, key, true);
    controls_key(controls, key, false);
}

TEST(two_taps_within_a_tick_are_two_presses)
{
    enum { FIRE = BOARD_SWITCH_FIRE };
    static const uint8_t EXPECTED[] = {FIRE, FIRE, 0, 0, FIRE, FIRE, 0, 0};
    Controls controls = {0};
    tap(&controls, 'x');
    tap(&controls, 'z');
    for (size_t i = 0; i < sizeof EXPECTED; i++)
        assert_int_equal(controls_tick(&controls, 2), EXPECTED[i]);
}

TEST(a_switch_stays_closed_while_any_of_its_keys_is_down)
{
    Controls controls = {0};
    controls_key(&controls, KEY_LEFT, true);
    controls_key(&controls, PAD_LEFT, true);
    controls_key(&controls, KEY_LEFT, false);
    for (int32_t i = 0; i < 10; i++)
        controls_tick(&controls, 1);
    assert_int_equal(controls_tick(&controls, 1), BOARD_SWITCH_LEFT);
    controls_key(&controls, PAD_LEFT, false);
    assert_int_equal(controls_tick(&controls, 1), 0);
}

TEST(ticks_keep_their_pace_on_any_monitor)
{
    static const uint32_t HERTZ[] = {24, 50, 60, 75, 144, 1000};
    for (size_t i = 0; i < sizeof HERTZ / sizeof *HERTZ; i++) {
        uint64_t next = 0;
        uint32_t ticks = 0;
        for (uint64_t frame = 0; frame <= 100 * HERTZ[i]; frame++)
            ticks += pace_ticks_due(&next, frame * 1000000 / HERTZ[i]);
        assert_int_equal(ticks, 6010);
        assert_int_equal(pace_ticks_due(&next, next + 60000000), 1);
    }
}

/* Five minutes into a device that takes 512 samples at a time, on a clock 0.3% off either way. */
TEST(sound_neither_runs_dry_nor_lags)
{
    static int16_t in[PIEZO_MAX_SAMPLES], out[PACE_MAX_SAMPLES];
    for (int32_t error = -3; error <= 3; error += 3) {
        SoundPace pace = {0};
        size_t queued = 0;
        double owed = 0;
        for (uint32_t tick = 0; tick < 5 * 3600; tick++) {
            const size_t count = (tick & 1 ? 500U : 1096U) + (tick % 25 < 18);
            queued += pace_sound(&pace, in, count, queued, PACE_FULL_VOLUME, out);
            for (owed += 798.72 * (1000 + error) / 1000; owed >= 512; queued -= 512) {
                assert_in_range(queued, 513, PIEZO_SAMPLE_RATE / 10);
                owed -= 512;
            }
        }
    }
}

TEST(every_printable_character_has_its_own_glyph)
{
    for (char a = ' '; a <= '~'; a++) {
        for (char b = 127; b > a; b--)
            assert_memory_not_equal(font_glyph(a), font_glyph(b), sizeof(Glyph));
    }
    assert_int_equal(lettering_width(FACE_PLAIN, "Caf\xc3\xa9"),
                     lettering_width(FACE_PLAIN, "Cafe"));
    assert_int_equal(lettering_width(FACE_PLAIN, "Cafe\xcc\x81"),
                     lettering_width(FACE_PLAIN, "Cafe"));
}

TEST(curly_quotes_and_dashes_are_drawn_straight)
{
    const char *text = "\u2018a\u2019 \u201cb\u201d \u2013\u2014";
    for (const char *wanted = "'a' \"b\" --"; *wanted; wanted++)
        assert_int_equal(font_take(&text), *wanted);
    assert_string_equal(text, "");
}

static void repaint(const Screen *screen, Canvas *canvas)
{
    for (size_t i = 0; i < canvas->damage_count; i++) {
        canvas->clip = canvas->damage[i];
        screen_draw(screen, canvas);
    }
    canvas->damage_count = 0;
}

static void paint_afresh(Screen *screen, Canvas *canvas, Look look, const Light *light)
{
    canvas_resize(canvas, 400, 390);
    screen_arrange(screen, canvas, canvas->whole, look);
    screen_show(screen, canvas, light);
    repaint(screen, canvas);
}

TEST(painting_only_changes_gives_the_whole_picture)
{
    static Screen kept, fresh;
    static Light light;
    Canvas a = {0}, b = {0};
    uint32_t seed = 1;
    for (uint32_t kind = 0; kind < 4 * EFFECT_COUNT; kind++) {
        const Look look = {kind / 4, TINT_YELLOW_AND_BLUE, (uint8_t)(kind % 4)};
        paint_afresh(&kept, &a, look, &light);
        for (uint32_t change = 0; change < 60; change++) {
            seed = seed * 1664525 + 1013904223;
            light.rows[seed >> 26][seed >> 12 & 127] ^= 0xff;
            if (change % 5 == 4) {
                screen_show(&kept, &a, &light);
                repaint(&kept, &a);
            }
        }
        paint_afresh(&fresh, &b, look, &light);
        assert_true(memcmp(a.pixels, b.pixels, sizeof(Colour) * 400 * 390) == 0);
    }
    canvas_free(&a);
    canvas_free(&b);
}

TEST(a_quarter_turn_is_clockwise_and_takes_the_yellow_rows_along)
{
    static Screen screen;
    static Light light = {.rows = {{255}}};
    Canvas canvas = {0};
    paint_afresh(&screen, &canvas, (Look){EFFECT_NONE, TINT_YELLOW_AND_BLUE, 1}, &light);
    assert_int_equal(screen.place.h, 3 * FRAME_WIDTH);
    const Colour corner = canvas.pixels[screen.place.y * 400 + screen.place.x + screen.place.w - 1];
    assert_true(corner >> 16 == 0xff && (corner & 0xff) < 0x80);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_taps_within_a_tick_are_two_presses),
        cmocka_unit_test(a_switch_stays_closed_while_any_of_its_keys_is_down),
        cmocka_unit_test(ticks_keep_their_pace_on_any_monitor),
        cmocka_unit_test(sound_neither_runs_dry_nor_lags),
        cmocka_unit_test(every_printable_character_has_its_own_glyph),
        cmocka_unit_test(painting_only_changes_gives_the_whole_picture),
        cmocka_unit_test(a_quarter_turn_is_clockwise_and_takes_the_yellow_rows_along),
        cmocka_unit_test(curly_quotes_and_dashes_are_drawn_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
