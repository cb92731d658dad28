#include "player/store/setup.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "emulator/board/board_list.h"
#include "emulator/board/board_text.h"

#define FOLDER "boards/"
static const char AUTOMATIC[] = "auto";

static const char *chosen(const Settings *settings, const char *what, const Owner *owner)
{
    char *key = memory_format("%s.%s", what, owner->name);
    const char *value = settings_text(settings, key, AUTOMATIC);
    free(key);
    return value;
}

static bool choose(Settings *settings, const char *what, const Owner *owner, const char *value,
                   Error *error)
{
    if (!*value)
        value = AUTOMATIC;
    if (strcmp(chosen(settings, what, owner), value) == 0)
        return true;
    char *key = memory_format("%s.%s", what, owner->name);
    const bool set = settings_set(settings, key, value, error);
    free(key);
    return set;
}

static StoreResult read_own(const Store *store, const char *name, Board *board, Error *error)
{
    Buffer text = {0};
    char *path = memory_format(FOLDER "%s.txt", name);
    StoreResult result = store->read(store, path, BOARD_MAX_FILE_BYTES, &text, error);
    buffer_add(&text, "\n", 1);
    if (result == STORE_FOUND && !board_parse(board, path, text.bytes, text.size, error))
        result = STORE_UNREADABLE;
    buffer_free(&text);
    free(path);
    return result;
}

/* `known` is whether the choice named a value. */
static bool check_choice(const Settings *settings, const char *what, const Owner *owner, bool known,
                         Error *error)
{
    if (known || strcasecmp(chosen(settings, what, owner), AUTOMATIC) == 0)
        return true;
    char *key = memory_format("%s.%s", what, owner->name);
    settings_refuse(settings, key, AUTOMATIC, error);
    free(key);
    return false;
}

static bool recall_board(const Settings *settings, const Owner *owner, Board *board, Error *error)
{
    const char *name = chosen(settings, "board", owner);
    return board_is_given(board) || strcasecmp(name, AUTOMATIC) == 0 ||
           board_named(board, name, error) ||
           read_own(settings->store, name, board, error) == STORE_FOUND;
}

bool setup_recall(const Settings *settings, const Owner *owner, MachineConfig *machine,
                  Error *error)
{
    if (!machine->clock)
        machine->clock = board_clock_named(chosen(settings, "clock", owner));
    if (!machine->panel)
        machine->panel = board_panel_named(chosen(settings, "panel", owner));
    return recall_board(settings, owner, &machine->board, error) &&
           check_choice(settings, "clock", owner, machine->clock, error) &&
           check_choice(settings, "panel", owner, machine->panel, error);
}

static bool same_board(const Board *one, const Board *other)
{
    return board_same_wiring(one, other) && one->clock == other->clock &&
           one->panel == other->panel && one->turns == other->turns;
}

/* A name that is safe in a store and in a line of the settings. */
static char *plain_name(const Board *board, uint32_t number)
{
    char *name = number > 1 ? memory_format("%.30s-%u", board->name, number)
                            : memory_format("%.30s", board->name);
    for (char *at = name; *at; at++)
        *at = isalnum((uint8_t)*at) ? (char)tolower((uint8_t)*at) : '-';
    return name;
}

static bool write_own(const Store *store, const char *name, const Board *board, Error *error)
{
    Buffer text = {0};
    board_write(board, &text);
    char *path = memory_format(FOLDER "%s.txt", name);
    const bool written = store->write(store, path, text.bytes, text.size, error);
    free(path);
    buffer_free(&text);
    return written;
}

/* The name under which the board can be had again, or NULL. Another game may have chosen the board
 * that already has its name, so that one is never replaced. */
static char *keep(const Store *store, const Board *board, Error *error)
{
    enum { MOST_NAMESAKES = 1000 };
    for (uint32_t number = 1; number <= MOST_NAMESAKES; number++) {
        Board other;
        char *name = plain_name(board, number);
        const StoreResult result = strcmp(name, AUTOMATIC) == 0 ? STORE_UNREADABLE
                                   : board_named(&other, name, error)
                                       ? STORE_FOUND
                                       : read_own(store, name, &other, error);
        if ((result == STORE_FOUND && same_board(board, &other)) ||
            (result == STORE_MISSING && write_own(store, name, board, error)))
            return name;
        free(name);
        if (result == STORE_MISSING)
            break;
    }
    return NULL;
}

bool setup_choose_board(Settings *settings, const Owner *owner, const Board *board, Error *error)
{
    if (!board_is_given(board))
        return choose(settings, "board", owner, "", error);
    char *name = keep(settings->store, board, error);
    const bool set = name && choose(settings, "board", owner, name, error);
    free(name);
    return set;
}

bool setup_choose_clock(Settings *settings, const Owner *owner, BoardClock clock, Error *error)
{
    return choose(settings, "clock", owner, board_clock_name(clock), error);
}

bool setup_choose_panel(Settings *settings, const Owner *owner, PanelKind panel, Error *error)
{
    return choose(settings, "panel", owner, board_panel_name(panel), error);
}

static int by_name(const void *one, const void *other)
{
    return strcmp(((const Board *)one)->name, ((const Board *)other)->name);
}

Board *setup_boards(const Store *store, size_t *count)
{
    Buffer boards = {0}, paths = {0};
    for (size_t i = 0; i < BOARD_COUNT; i++) {
        const Board board = board_at(i);
        buffer_add(&boards, &board, sizeof board);
    }
    store->list(store, FOLDER, &paths);
    for (const char *path = NULL; (path = buffer_next_string(&paths, path));) {
        Board board;
        Error ignored;
        char *name = path_stem(path);
        if (path_has_extension(path, ".txt") && !board_named(&board, name, &ignored) &&
            read_own(store, name, &board, &ignored) == STORE_FOUND)
            buffer_add(&boards, &board, sizeof board);
        free(name);
    }
    buffer_free(&paths);
    Board *list = (void *)boards.bytes;
    *count = boards.size / sizeof *list;
    if (*count > BOARD_COUNT)
        qsort(list + BOARD_COUNT, *count - BOARD_COUNT, sizeof *list, by_name);
    return list;
}
