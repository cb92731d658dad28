/* The menu and its library, with each device alone, and across closing the window. */
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/files/folder.h"
#include "tests/ports/desktop/hands.h"

#define menu (&app->menu)

static void write_text(const char *path, const char *text)
{
    assert_true(file_replace(path, text, strlen(text), &(Error){0}));
}

/* games/ holds zz00 and up, and games/moon/ holds Moon Hop. */
static void write_games(uint8_t count)
{
    assert_int_equal(mkdir("games", 0777) | mkdir("games/moon", 0777), 0);
    rig_write_image("games/moon/m.hex", 15);
    write_text("games/moon/about.txt", "title Moon Hop\nkind zany\nauthor Aaa\nhelp Fire jumps.\n");
    for (uint8_t i = 0; i < count; i++) {
        char *path = memory_format("games/zz%02u.hex", i);
        rig_write_image(path, i % 15);
        free(path);
    }
}

static const Spot *spot_of(Action action, size_t item)
{
    app_draw(app);
    for (size_t i = 0; i < app->canvas.spot_count; i++) {
        if (app->canvas.spots[i].action == action && app->canvas.spots[i].item == (int32_t)item)
            return &app->canvas.spots[i];
    }
    return NULL;
}

static void wheel(int32_t steps)
{
    desktop_event(desktop, &(Event){.kind = EVENT_WHEEL, .steps = steps});
}

static const Entry *listed(const char *title)
{
    for (size_t i = 0; i < menu->shown_count; i++) {
        if (strcmp(menu->shown[i].entry->title, title) == 0)
            return menu->shown[i].entry;
    }
    return NULL;
}

static void select_title(const char *title)
{
    size_t row = 0;
    assert_non_null(listed(title));
    while (menu->shown[row].entry != listed(title))
        row++;
    while (menu->cursor != row) {
        if (device != MOUSE)
            hands_do(ACTION_DOWN);
        else if (spot_of(ACTION_FIRE, row))
            hands_click(spot_of(ACTION_FIRE, row)->box, false);
        else
            wheel(row < menu->cursor ? -1 : 1);
    }
}

static void show_shelf(const char *name)
{
    for (size_t left = SHELVES_MOST; strcmp(menu->shelves[menu->shelf].name, name) != 0; left--) {
        const Spot *next = spot_of(ACTION_NEXT_SHELF, (menu->shelf + 1) % menu->shelf_count);
        assert_true(left > 0);
        if (device == MOUSE && next)
            hands_click(next->box, false);
        else
            hands_do(ACTION_NEXT_SHELF);
    }
}

static void choose_option(const char *label)
{
    hands_do(ACTION_OPTIONS);
    hands_choose(label);
}

static void settle(void)
{
    for (int32_t left = 200; !library_idle(&menu->library); left--) {
        assert_true(left > 0);
        rig_run(1);
    }
    app_draw(app);
}

static void come_back(void)
{
    hands_come_back();
    settle();
}

TEST(a_folder_is_browsed_to_added_and_removed)
{
    write_games(2);
    choose_option("Add files");
    hands_choose("Current folder");
    hands_choose("games");
    hands_choose("moon");
    hands_choose(ICON_LEFT " Up");
    assert_string_equal(choices_selected(&app->choices)->label, "moon");
    hands_choose("+ Add this whole folder");
    assert_string_equal(app->notice.message.text, "Added 3 images to the library");
    assert_string_equal(menu_selected(menu)->title, "Moon Hop");

    come_back();
    show_shelf("my files");
    assert_int_equal(menu->shown_count, 3);
    select_title("zz00");
    choose_option("Remove from the library");
    hands_choose("Remove");
    rig_write_image("games/new.hex", 9);

    come_back();
    assert_int_equal(menu->shown_count, 3);
    assert_true(listed("new") && !listed("zz00"));
    choose_option("My folders");
    hands_choose("Remove games");
    hands_choose("Remove");

    come_back();
    assert_int_equal(menu->count, CATALOGUE_SIZE);
    assert_true(folder_has("games/zz00.hex") && folder_has("games/zz01.hex"));
}

TEST(one_file_is_added_played_and_then_recent)
{
    write_games(1);
    choose_option("Add files");
    hands_choose("Current folder");
    hands_choose("games");
    hands_choose("moon");
    hands_choose("m.hex");
    hands_do(ACTION_FIRE);
    assert_string_equal(app->session->title, "Moon Hop");
    assert_string_equal(pause_game_help(app), "Fire jumps.");

    come_back();
    assert_string_equal(menu_selected(menu)->title, "Moon Hop");
    select_title("Skyfall");
    hands_do(ACTION_FIRE);

    come_back();
    show_shelf("recent");
    assert_int_equal(menu->shown_count, 2);
    assert_string_equal(menu->shown[0].entry->title, "Skyfall");
    assert_string_equal(menu->shown[1].entry->title, "Moon Hop");
}

TEST(favourites_kinds_and_the_order_are_remembered)
{
    write_games(2);
    rig_drop("games");
    hands_do(ACTION_FAVOURITE);
    select_title("Skyfall");
    choose_option("Add to favourites");
    hands_do(ACTION_OPTIONS);
    hands_adjust("Sort by", ACTION_RIGHT);
    hands_do(ACTION_CANCEL);
    show_shelf("favourites");

    come_back();
    assert_int_equal(menu->order, ORDER_KIND);
    assert_int_equal(menu->shown_count, 2);
    assert_string_equal(menu->shown[0].entry->title, "Skyfall");
    show_shelf("zany");
    assert_true(menu->shown_count == 1 && listed("Moon Hop"));
    show_shelf("built in");
    assert_int_equal(menu->shown_count, CATALOGUE_SIZE);
    show_shelf("all");
    hands_do(ACTION_OPTIONS);
    hands_adjust("Sort by", ACTION_RIGHT);
    assert_string_equal(menu->shown[0].entry->title, "Moon Hop");
}

TEST(the_list_scrolls_by_pages)
{
    write_games(60);
    rig_drop("games");
    menu->cursor = 0;
    if (device == MOUSE)
        wheel(2);
    else
        hands_do(ACTION_PAGE_DOWN);
    assert_int_equal(menu->top, device == MOUSE ? 6 : menu->page_rows);
    assert_int_equal(menu->cursor, menu->top);
    assert_false(settings_text(&app->preferences.settings, "volume", NULL));
    select_title("zz59");
    hands_do(ACTION_FIRE);
    assert_string_equal(app->session->title, "zz59");
}

TEST(rows_stars_the_scroll_bar_and_the_drawn_board_take_clicks)
{
    write_games(60);
    rig_drop("games");
    app_resize(app, 1024, 576);
    menu->cursor = 0;
    hands_click(spot_of(ACTION_FAVOURITE, 3)->box, false);
    assert_true(menu->cursor == 3 && menu_selected(menu)->favourite);
    const Box stick = app->layout.handheld.stick, bar = app->layout.scroll_bar;
    hands_click((Box){stick.x + 10, stick.y + stick.h - 6, 8, 2}, false);
    assert_int_equal(menu->cursor, 4);

    Event drag = {.kind = EVENT_POINTER_PRESS, .on = true, .x = 2 * bar.x + 4, .y = 2 * bar.y};
    desktop_event(desktop, &drag);
    desktop_event(desktop, &(Event){.kind = EVENT_POINTER_MOVE, .x = 700, .y = 575});
    assert_int_equal(menu->top, menu->shown_count - menu->page_rows);
    desktop_event(desktop, &(Event){.kind = EVENT_POINTER_PRESS, .x = 700, .y = 575});
    desktop_event(desktop, &(Event){.kind = EVENT_POINTER_MOVE, .x = 700, .y = 0});
    assert_int_equal(menu->top, menu->shown_count - menu->page_rows);

    const size_t last = menu->shown_count - 1;
    hands_click(spot_of(ACTION_FIRE, last)->box, false);
    assert_null(app->session);
    hands_click(spot_of(ACTION_FIRE, last)->box, true);
    assert_string_equal(app->session->title, "zz59");
}

TEST(a_zip_that_has_gone_is_named_in_place_of_its_image)
{
    static Target target;
    Error error;
    Entry entry = entry_of_file("/gone/Moon.ZIP/moon/m.hex");
    assert_false(library_load(&menu->library, &entry, &target, &error));
    assert_ptr_equal(strstr(error.text, "Moon.ZIP has moved"), error.text);
    entry_free(&entry);
}

TEST(an_unplugged_drive_loses_nothing_and_a_moved_file_keeps_its_star)
{
    write_games(1);
    rig_drop("games");
    hands_do(ACTION_FAVOURITE);
    assert_int_equal(rename("games", "away"), 0);
    come_back();
    select_title("Moon Hop");
    app_draw(app);
    assert_true(listed("zz00")->missing);
    assert_non_null(strstr(menu->preview.failure.text, "m.hex has moved, or its drive is unp"));
    hands_do(ACTION_FIRE);
    assert_null(app->session);

    assert_int_equal(rename("away", "games"), 0);
    desktop_event(desktop, &(Event){.kind = EVENT_FOCUS, .on = true});
    settle();
    assert_true(menu->preview.console && !listed("zz00")->missing);

    assert_int_equal(rename("games/moon", "games/sun"), 0);
    come_back();
    assert_int_equal(menu->count, CATALOGUE_SIZE + 2);
    assert_true(listed("Moon Hop")->favourite && strstr(listed("Moon Hop")->path, "/sun/"));

    assert_int_equal(remove("games/zz00.hex"), 0);
    come_back();
    choose_option("My folders");
    hands_choose("Remove what is missing");
    hands_choose("Remove");
    assert_int_equal(menu->count, CATALOGUE_SIZE + 1);
}

TEST(a_large_folder_is_read_a_little_at_a_time)
{
    write_games(250);
    rig_drop("games");
    assert_string_equal(listed("zz99")->image, "");
    settle();
    hands_come_back();
    assert_string_equal(listed("zz99")->image, listed("zz09")->image);
    assert_string_not_equal(listed("zz99")->image, "");
}

static void drop_without_waiting(const char *path)
{
    desktop_event(desktop, &(Event){.kind = EVENT_DROP, .path = path});
}

TEST(a_large_folder_is_searched_between_frames_and_may_be_left_unfinished)
{
    write_games(100);
    drop_without_waiting("games");
    rig_run(2);
    assert_int_equal(menu->count, CATALOGUE_SIZE);
    assert_string_equal(app->notice.message.text, "Looking for images");
    hands_come_back();
    drop_without_waiting("games");
    rig_run(10);
    assert_string_equal(app->notice.message.text, "Added 101 images to the library");

    hands_come_back();
    rig_write_image("games/new.hex", 9);
    while (!menu->library.chores.search)
        rig_run(1);
    choose_option("My folders");
    assert_string_equal(hands_row("Remove games")->value, "101 images");
    hands_choose("Remove games");
    hands_choose("Remove");
    hands_do(ACTION_CANCEL);
    settle();
    assert_int_equal(menu->count, CATALOGUE_SIZE);
}

TEST(files_that_are_dropped_together_are_one_addition_and_a_bad_one_spoils_no_other)
{
    write_games(2);
    drop_without_waiting("games/zz01.hex");
    drop_without_waiting("games/zz00.hex");
    rig_drop("games/zz01.hex");
    assert_string_equal(app->notice.message.text, "Added 2 images to the library");
    assert_int_equal(listed("zz00")->added, listed("zz01")->added);

    drop_without_waiting("nowhere.hex");
    rig_drop("games/moon");
    assert_non_null(strstr(app->notice.message.text, "nowhere.hex: cannot read"));
    assert_string_equal(menu_selected(menu)->title, "Moon Hop");
}

TEST(no_file_is_opened_for_the_first_frame)
{
    write_games(0);
    rig_drop("games");
    hands_do(ACTION_FIRE);
    hands_come_back();
    rig_run(1);
    app_draw(app);
    assert_string_equal(menu_selected(menu)->title, "Moon Hop");
    assert_null(menu->preview.console);
    rig_run(1);
    app_draw(app);
    assert_non_null(menu->preview.console);
}

TEST(a_search_looks_on_every_shelf)
{
    write_games(1);
    rig_drop("games");
    show_shelf("favourites");
    rig_type("faaa zany");
    assert_true(menu->shown_count == 1 && listed("Moon Hop"));
    rig_tap(KEY_ESCAPE);
    assert_string_equal(menu_selected(menu)->title, "Moon Hop");
}

TEST(the_preview_and_the_drawn_board_follow_the_games_setup)
{
    write_text("settings.txt", "game skyfall\nrotation.skyfall 270\nclock.skyfall 8\n");
    come_back();
    app_resize(app, 1024, 576);
    app_draw(app);
    const Handheld *handheld = &app->layout.handheld;
    assert_true(app->screen.place.h == 2 * app->screen.place.w);
    assert_true(box_holds(box_scaled(handheld->glass, app->canvas.unit), app->screen.place));
    assert_true(handheld->button.y < handheld->glass.y && handheld->glass.y < handheld->stick.y);
    assert_int_equal(console_board(menu->preview.console)->clock, CLOCK_8_MHZ);
}

TEST(a_screenshot_as_seen_is_what_the_window_shows)
{
    write_text("settings.txt", "captures as seen\neffect glow\ncolour blue\nrotation.skyfall 90\n");
    come_back();
    rig_launch_skyfall(false);
    rig_run(30);
    app_draw(app);
    rig_tap(KEY_F(12));
    const Box place = app->screen.place;
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, strchr(app->notice.message.text, '.')));
    assert_true(image.width == 128 && image.height == 256 && place.w == 128);
    static uint8_t pixels[256][128][3];
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    for (int32_t y = 0; y < place.h; y++) {
        for (int32_t x = 0; x < place.w; x++) {
            assert_int_equal(pixels[y][x][0] << 16 | pixels[y][x][1] << 8 | pixels[y][x][2],
                             app->canvas.pixels[(place.y + y) * 640 + place.x + x]);
        }
    }
}

int main(void)
{
    static const char *const NAMES[DEVICE_COUNT] = {"keyboard", "gamepad", "mouse"};
    const struct CMUnitTest with_each[] = {
        RIG_TEST(a_folder_is_browsed_to_added_and_removed),
        RIG_TEST(one_file_is_added_played_and_then_recent),
        RIG_TEST(favourites_kinds_and_the_order_are_remembered),
        RIG_TEST(the_list_scrolls_by_pages),
    };
    const struct CMUnitTest once[] = {
        RIG_TEST(rows_stars_the_scroll_bar_and_the_drawn_board_take_clicks),
        RIG_TEST(an_unplugged_drive_loses_nothing_and_a_moved_file_keeps_its_star),
        RIG_TEST(a_large_folder_is_read_a_little_at_a_time),
        RIG_TEST(a_large_folder_is_searched_between_frames_and_may_be_left_unfinished),
        RIG_TEST(files_that_are_dropped_together_are_one_addition_and_a_bad_one_spoils_no_other),
        RIG_TEST(a_zip_that_has_gone_is_named_in_place_of_its_image),
        RIG_TEST(no_file_is_opened_for_the_first_frame),
        RIG_TEST(a_search_looks_on_every_shelf),
        RIG_TEST(the_preview_and_the_drawn_board_follow_the_games_setup),
        RIG_TEST(a_screenshot_as_seen_is_what_the_window_shows),
    };
    int failures = 0;
    for (device = KEYBOARD; device < DEVICE_COUNT; device++)
        failures += cmocka_run_group_tests_name(NAMES[device], with_each, NULL, NULL);
    device = KEYBOARD;
    return failures + cmocka_run_group_tests(once, NULL, NULL);
}
