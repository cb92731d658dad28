#include "ports/desktop/launchers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "host/system/destination.h"
#include "player/ui/menu/menu_view.h"
#include "ports/desktop/display.h"

typedef struct Studio {
    Menu *menu;
    Canvas canvas;
    Screen screen;
} Studio;

static void select_row(Studio *studio, size_t index)
{
    studio->menu->cursor = index;
    menu_follow_selection(studio->menu, &(Settings){0}, &(MachineConfig){0});
}

static void pose(Studio *studio, Box room)
{
    Light light;
    Preview *preview = &studio->menu->preview;
    preview_skip_to_play(preview);
    preview_light(preview, &light);
    screen_arrange(&studio->screen, &studio->canvas, room, (Look){.turns = preview->turns});
    screen_show(&studio->screen, &studio->canvas, &light);
}

static bool shoot_game(Studio *studio, size_t index, Error *error)
{
    select_row(studio, index);
    pose(studio, studio->canvas.whole);
    canvas_fill(&studio->canvas, studio->canvas.area, 0);
    screen_draw(&studio->screen, &studio->canvas);
    const Row *row = &studio->menu->shown[index];
    const Entry *entry = row->entry;
    if (entry->bad || entry->missing)
        return FAIL(error, "%s", studio->menu->preview.failure.text);
    /* Games come before files of the same title, which then carry their number in the list. */
    const bool repeats = (index && strcasecmp(entry->title, row[-1].entry->title) == 0) ||
                         strcasecmp(entry->title, "menu") == 0;
    char *path = repeats ? memory_format("%s (%zu).bmp", entry->title, index + 1)
                         : memory_format("%s.bmp", entry->title);
    path_flatten(path, DESTINATION_FORBIDS);
    const bool saved = display_save_bmp(&studio->canvas, path, error);
    free(path);
    return saved;
}

static bool shoot_menu(Studio *studio, Error *error)
{
    select_row(studio, 0);
    const MenuLayout layout = menu_layout(&studio->canvas, studio->menu->preview.turns);
    pose(studio, box_scaled(layout.handheld.glass, studio->canvas.unit));
    menu_draw(studio->menu, &layout, &studio->screen, &studio->canvas, &(Keymap){0});
    return display_save_bmp(&studio->canvas, "menu.bmp", error);
}

bool launchers_write_screenshots(Menu *menu, Box size, Error *error)
{
    Studio *studio = memory_zeroed(sizeof *studio);
    studio->menu = menu;
    canvas_resize(&studio->canvas, size.w, size.h);
    bool saved = true;
    for (size_t i = 0; saved && i < menu->shown_count; i++)
        saved = shoot_game(studio, i, error);
    saved = saved && shoot_menu(studio, error);
    canvas_free(&studio->canvas);
    free(studio);
    return saved;
}

bool launchers_write(Error *error)
{
    bool saved = true;
    for (size_t i = 0; saved && i < CATALOGUE_SIZE; i++) {
        const char *title = CATALOGUE[i].title;
        char *path = memory_format("%s.joy", title);
        path_flatten(path, DESTINATION_FORBIDS);
        saved = file_replace(path, title, strlen(title), error);
        free(path);
    }
    return saved;
}
