/* The library's stored form, about.txt, the published games and the search. */
#include <stdio.h>

#include "player/console/published.h"
#include "player/ui/library/library.h"
#include "player/ui/library/search.h"
#include "player/ui/preferences.h"
#include "tests/support/check.h"
#include "tests/support/memory_store.h"
#include "tests/support/random.h"

#define MOON "/home/ada/games/pack.zip/moon/moon.hex"

static MemoryShelf shelf;
static Store store;
static Notice notice;
static Error error;

static void stock(const char *text, size_t size)
{
    memory_shelf_clear(&shelf);
    notice = (Notice){0};
    store = memory_store(&shelf);
    assert_true(store.write(&store, "library.txt", text, size, &error));
}

static void stock_fixture(void)
{
    char text[1024];
    FILE *file = fopen(SOURCE_FOLDER "/tests/player/library/library-1.txt", "rb");
    stock(text, fread(text, 1, sizeof text, file));
    fclose(file);
}

static const char *stored(void)
{
    return memory_item(&store, "library.txt")->contents.bytes;
}

/* With no disk: opening touches none of the player's files. */
TEST(version_1_opens_whole_and_keeps_what_it_does_not_know)
{
    Library library;
    stock_fixture();
    library_open(&library, &store, NULL, &notice);
    const Contents *contents = &library.contents;
    const Entry *moon = contents_find(contents, MOON);
    assert_int_equal(contents->count, CATALOGUE_SIZE + 3);
    assert_string_equal(contents->folders.bytes, "/home/ada/games");
    assert_string_equal(moon->title, "Moon Hop");
    assert_string_equal(moon->kind, "sport");
    assert_string_equal(entry_author(moon), "Ada");
    assert_string_equal(moon->help, "Fire jumps.");
    assert_string_equal(moon->image, "image-0123456789abcdef");
    assert_true(moon->favourite && moon->played == 2 && moon->added == 1);
    assert_true(contents_find(contents, "/home/ada/games/100% odd\nname.hex ")->removed);
    assert_true(contents_find(contents, "/mnt/stick/broken.hex")->bad);

    library_set_favourite(&library, MOON, false);
    assert_non_null(strstr(stored(), "added 1\nplayed 2\nrating 5\n"));
    assert_non_null(strstr(stored(), "game since-withdrawn\nfavourite\n"));
    assert_non_null(strstr(stored(), "game skyfall\nplayed 1\n"));
    assert_false(notice.bad);
    library_close(&library);
}

TEST(any_path_is_read_as_it_was_written)
{
    static const char BYTES[] = " \t\r\n%#:=/a0\xc2\xa0\xef\xbb\xbf\x01\xff";
    uint64_t seed = 1;
    Contents written, read;
    Buffer text = {0};
    contents_start(&written);
    for (size_t i = 0; i < 2000; i++) {
        char path[10] = "";
        for (size_t at = 0, length = 1 + random_below(&seed, 9); at < length; at++)
            path[at] = BYTES[random_below(&seed, sizeof BYTES - 1)];
        contents_append(&written, entry_of_file(path));
    }
    contents_settle(&written);
    contents_write(&written, &text);
    contents_start(&read);
    assert_true(contents_parse(&read, "text", text.bytes, text.size, &error));
    assert_int_equal(read.count, written.count);
    for (size_t i = 0; i < read.count; i++)
        assert_string_equal(entry_key(&read.entries[i]), entry_key(&written.entries[i]));
    contents_free(&written);
    contents_free(&read);
    buffer_free(&text);
}

TEST(two_windows_lose_nothing)
{
    Library one, other;
    stock_fixture();
    library_open(&one, &store, NULL, &notice);
    library_open(&other, &store, NULL, &notice);
    library_set_favourite(&one, CATALOGUE[0].id, true);
    library_remove(&other, "/mnt/stick/broken.hex");
    library_note_played(&one, CATALOGUE[0].id);
    library_close(&one);
    library_close(&other);
    library_open(&one, &store, NULL, &notice);
    const Entry *game = contents_find(&one.contents, CATALOGUE[0].id);
    assert_true(game->favourite && game->played == 3);
    assert_null(contents_find(&one.contents, "/mnt/stick/broken.hex"));
    library_close(&one);
}

TEST(a_file_that_cannot_be_used_is_never_overwritten)
{
    static const char LATER[] = "version 2\nfile /a.hex\n", OTHER[] = "my list of games\n";
    Library library;
    stock(LATER, strlen(LATER));
    library_open(&library, &store, NULL, &notice);
    assert_non_null(strstr(notice.message.text, "later release"));
    library_remove(&library, "/a.hex");
    library_close(&library);
    assert_string_equal(stored(), LATER);

    stock(OTHER, strlen(OTHER));
    library_open(&library, &store, NULL, &notice);
    assert_non_null(strstr(notice.message.text, "library.txt:1: a library starts with"));
    library_set_favourite(&library, CATALOGUE[0].id, true);
    library_close(&library);
    assert_string_equal(memory_item(&store, "library.txt.unreadable")->contents.bytes, OTHER);
}

TEST(a_change_that_cannot_be_written_is_reported_and_goes_with_the_next)
{
    Library library;
    stock_fixture();
    library_open(&library, &store, NULL, &notice);
    shelf.full = true;
    library_remove(&library, "/mnt/stick/broken.hex");
    assert_non_null(strstr(notice.message.text, "cannot write"));
    shelf.full = false;
    library_set_favourite(&library, MOON, false);
    assert_null(strstr(stored(), "broken"));
    shelf.full = true;
    library_remove(&library, MOON);
    shelf.full = false;
    library_close(&library);
    assert_non_null(strstr(stored(), "added 1\nremoved\nplayed 2"));
}

TEST(lines_that_people_type_are_understood)
{
    Buffer typed = {0};
    Library library;
    buffer_format(&typed, "version 1\r\nFolder: \"C:/My games\"\r\ngame %s\r\nFavorite",
                  CATALOGUE->id);
    stock(typed.bytes, typed.size);
    library_open(&library, &store, NULL, &notice);
    assert_string_equal(library.contents.folders.bytes, "C:/My games");
    assert_true(contents_find(&library.contents, CATALOGUE->id)->favourite);
    library_close(&library);
    buffer_free(&typed);
}

static const Owner ARKANOID = {.name = "image-0ae99474b0c5695d",
                               .image_name = "image-0ae99474b0c5695d"};

static About described(const Owner *owner, const char *text, bool shared)
{
    About about;
    char *copy = memory_format("%s", text);
    about_image(&about, "folder/hop.ino.hex", owner);
    about_read(&about, owner, copy, strlen(copy), shared);
    free(copy);
    return about;
}

TEST(an_about_file_is_read_as_people_type_it)
{
    static const char TYPED[] = "\xef\xbb\xbfTitle: Moon\tHop // mine\r\nKind = Sport\r\n"
                                "Thanks to all.\r\nAuthor Ada\r\nHELP See http://a/b\x1b\r\n";
    const About about = described(&(Owner){0}, TYPED, false);
    assert_string_equal(about.title, "Moon Hop");
    assert_string_equal(about.kind, "sport");
    assert_string_equal(about.credit, "By Ada");
    assert_string_equal(about.help, "See http://a/b ");
    assert_string_equal(described(&(Owner){0}, TYPED, true).title, "Moon Hop (hop)");
    assert_string_equal(described(&(Owner){0}, "", false).title, "hop");
    assert_string_equal(described(&ARKANOID, TYPED, true).title, "Tiny Arkanoid");
    assert_string_equal(described(&ARKANOID, TYPED, false).title, "Moon Hop");
    assert_string_equal(described(&(Owner){0}, "help Caf\xc3\xa9", false).help, "Caf\xc3\xa9");
    assert_non_null(strstr(described(&(Owner){0}, "title Caf\xe9", false).help, "not UTF-8"));
    assert_non_null(strstr(described(&(Owner){0}, "{\\rtf1\nhelp A\\", false).help, "rich text"));
}

TEST(a_published_portrait_game_is_upright_unless_the_player_turns_it)
{
    Settings settings;
    stock("", 0);
    assert_true(settings_load(&settings, &store, &error));
    assert_int_equal(preferences_turns_of(&settings, &ARKANOID, NULL), 3);
    assert_true(settings_set(&settings, "rotation.image-0ae99474b0c5695d", "0", &error));
    assert_int_equal(preferences_turns_of(&settings, &ARKANOID, NULL), 0);
    assert_null(published_find("image-0000000000000000"));
    settings_free(&settings);
}

static bool finds(const char *query, const char *title, const char *kind, const char *credit)
{
    char *terms = search_terms_of_file(title, kind, credit, "id"), *words = search_words(query);
    const bool found = search_matches(terms, words);
    free(terms);
    free(words);
    return found;
}

TEST(a_search_covers_kind_author_and_common_names)
{
    static const char *const FINDING[] = {"",       "PUZZLE",        "tetris",    "daniel",
                                          "bl-ock", " fall  block ", "tiny tris", "puzzle tetris"};
    for (size_t i = 0; i < COUNT_OF(FINDING); i++)
        assert_true(finds(FINDING[i], "Blockfall", "puzzle", "After TINY TRIS, by Daniel C"));
    assert_false(finds("tetris obono", "Blockfall", "puzzle", "After TINY TRIS, by Daniel C"));
    assert_false(finds("fallpuzzle", "Blockfall", "puzzle", ""));
    assert_true(finds("tetris", "Tiny Tris", "", ""));
    assert_false(finds("tetris", "Tiny Trick", "", ""));
    assert_true(finds("obono", "Sudoku", "puzzle", "After NUMBERPLACE, by Obono"));
    assert_true(finds("eclair", "Éclair", "", ""));
    assert_true(finds("Змея", "Змея", "", ""));
    assert_false(finds("Змея", "Snake", "", ""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_whole_and_keeps_what_it_does_not_know),
        cmocka_unit_test(any_path_is_read_as_it_was_written),
        cmocka_unit_test(two_windows_lose_nothing),
        cmocka_unit_test(a_file_that_cannot_be_used_is_never_overwritten),
        cmocka_unit_test(a_change_that_cannot_be_written_is_reported_and_goes_with_the_next),
        cmocka_unit_test(lines_that_people_type_are_understood),
        cmocka_unit_test(an_about_file_is_read_as_people_type_it),
        cmocka_unit_test(a_published_portrait_game_is_upright_unless_the_player_turns_it),
        cmocka_unit_test(a_search_covers_kind_author_and_common_names),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    memory_shelf_clear(&shelf);
    return failures;
}
