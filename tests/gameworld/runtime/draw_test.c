/* The page-by-page drawing, against a model that sets one pixel at a time. */
#include "tests/gameworld/runtime/bare_game.h"

static Frame background, drawn, expected;

#define DRAW(ink, call)                                                                            \
    for (uint8_t page = 0; page < SCREEN_PAGES; page++) {                                          \
        draw_begin(page);                                                                          \
        draw_ink(ink);                                                                             \
        memcpy(page_columns, background.pages[page], SCREEN_WIDTH);                                \
        call;                                                                                      \
        memcpy(drawn.pages[page], page_columns, SCREEN_WIDTH);                                     \
    }

static void start(bool noisy)
{
    for (size_t i = 0; i < sizeof background; i++)
        ((uint8_t *)&background)[i] = noisy ? (uint8_t)below(256) : 0;
    expected = background;
}

static void model_pixel(int32_t x, int32_t y, uint32_t ink)
{
    x &= 255, y &= 255;
    if (x >= SCREEN_WIDTH || y >= SCREEN_HEIGHT)
        return;
    uint8_t *column = &expected.pages[y / 8][x];
    const uint8_t bit = (uint8_t)(1 << y % 8);
    if (ink == INK_LIGHT)
        *column |= bit;
    else if (ink == INK_DARK)
        *column &= (uint8_t)~bit;
    else if (ink == INK_INVERT)
        *column ^= bit;
}

TEST(sprites_clip_flip_and_mask)
{
    for (uint32_t round = 0; round < 4000; round++) {
        const int32_t width = 1 + below(20), pages = 1 + below(3), planes = 1 + below(2);
        const int32_t x = (int32_t)below(170) - 25, y = (int32_t)below(110) - 30, frame = below(3);
        const bool flipped = below(2);
        const Ink ink = 1 + below(3);
        uint8_t sprite[SPRITE_PIXELS + 3 * 120] = {pages * 8 + planes - 1, width,
                                                   width * pages * planes};
        for (size_t i = SPRITE_PIXELS; i < sizeof sprite; i++)
            sprite[i] = (uint8_t)below(256);
        start(true);
        DRAW(ink, draw_sprite(sprite, x, y, frame + (flipped ? FLIPPED : 0)))
        const uint8_t *byte = sprite + SPRITE_PIXELS + frame * sprite[SPRITE_FRAME_BYTES];
        for (int32_t row = 0; row < pages * planes; row++) {
            const uint32_t row_ink = planes == 2 && row % 2 == 0 ? ink ^ INK_INVERT : ink;
            for (int32_t i = 0; i < width * 8; i++) {
                if (byte[row * width + i / 8] >> i % 8 & 1)
                    model_pixel(x + (flipped ? width - 1 - i / 8 : i / 8),
                                y + row / planes * 8 + i % 8, row_ink);
            }
        }
        assert_memory_equal(&drawn, &expected, sizeof drawn);
    }
}

TEST(patterns_fill_exactly_their_rectangle)
{
    for (uint32_t round = 0; round < 2000; round++) {
        const int32_t x = (int32_t)below(200) - 50, y = (int32_t)below(120) - 40;
        const int32_t width = below(129), height = below(70);
        const uint16_t pattern = round % 2 ? PATTERN_SOLID : (uint16_t)below(65536);
        const Ink ink = 1 + below(3);
        start(true);
        DRAW(ink, round % 2 ? draw_rect(x, y, width, height)
                            : draw_pattern(x, y, width, height, pattern))
        for (int32_t i = 0; i < width * height; i++) {
            const int32_t column = x + i % width, row = y + i / width;
            if (pattern >> ((column & 1) * 8 + (row & 7)) & 1)
                model_pixel(column, row, ink);
        }
        assert_memory_equal(&drawn, &expected, sizeof drawn);
    }
}

TEST(lines_join_their_ends_and_stay_close_to_the_true_line)
{
    start(false);
    for (uint32_t round = 0; round < 1500; round++) {
        const int32_t x0 = below(128), y0 = below(64), dx = (int32_t)below(128) - x0,
                      dy = (int32_t)below(64) - y0;
        DRAW(INK_LIGHT, draw_line(x0, y0, x0 + dx, y0 + dy))
        assert_true(frame_pixel(&drawn, x0, y0));
        assert_true(frame_pixel(&drawn, x0 + dx, y0 + dy));
        const int32_t length = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
        int32_t lit = 0;
        for (int32_t i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
            const int32_t x = i % SCREEN_WIDTH, y = i / SCREEN_WIDTH;
            if (frame_pixel(&drawn, x, y)) {
                lit++;
                assert_true(abs((x - x0) * dy - (y - y0) * dx) * 2 <= 3 * length);
            }
        }
        assert_in_range(lit, length + 1, length + 2);
    }
}

TEST(numbers_read_as_their_text)
{
    start(false);
    DRAW(INK_LIGHT, (draw_label(9, 5, "00042"), draw_label(1, 20, "65535")))
    expected = drawn;
    assert_true(frame_pixel(&expected, 9, 5));
    DRAW(INK_LIGHT, (draw_number(9, 5, 42, 5), draw_number(13, 20, 65535, 2)))
    assert_memory_equal(&drawn, &expected, sizeof drawn);
}

static uint8_t map[MAP_CELLS + 2 * 4] = {4, 1, 1}, map_row;

static uint8_t tile_at(uint8_t column)
{
    return map_cell(map, column, map_row) ? 0 : NO_TILE;
}

static void draw_map(const uint8_t *tiles, uint16_t scroll)
{
    for (map_row = 0; map_row < 2; map_row++)
        draw_tiles(tiles, scroll, 11 + map_row * 8, scroll / 8, tile_at);
}

TEST(tiles_show_the_scrolled_map)
{
    static const uint8_t TILES[] = {8, 8, 8, 1, 0, 0, 0, 0, 0, 0, 0};
    for (size_t i = MAP_CELLS; i < sizeof map; i++)
        map[i] = (uint8_t)below(256);
    for (uint16_t scroll = 0; scroll <= 128; scroll++) {
        start(false);
        DRAW(INK_LIGHT, draw_map(TILES, scroll))
        for (int32_t cell = 0; cell < 64; cell++) {
            if (map[MAP_CELLS + cell / 8] >> cell % 8 & 1 && cell % 32 * 8 >= scroll)
                model_pixel(cell % 32 * 8 - scroll, 11 + cell / 32 * 8, INK_LIGHT);
        }
        assert_memory_equal(&drawn, &expected, sizeof drawn);
    }
}

TEST(changed_rows_name_exactly_their_pages)
{
    for (int32_t y = -20; y < 80; y++) {
        for (int32_t height = 1; height <= 64; height++) {
            uint8_t pages = 0;
            for (int32_t row = y < 0 ? 0 : y; row < y + height && row < SCREEN_HEIGHT; row++)
                pages |= 1 << row / 8;
            redraw_none();
            redraw_rows(y, height);
            assert_int_equal(runtime.changed_pages, pages);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_clip_flip_and_mask),
        cmocka_unit_test(patterns_fill_exactly_their_rectangle),
        cmocka_unit_test(lines_join_their_ends_and_stay_close_to_the_true_line),
        cmocka_unit_test(numbers_read_as_their_text),
        cmocka_unit_test(tiles_show_the_scrolled_map),
        cmocka_unit_test(changed_rows_name_exactly_their_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
