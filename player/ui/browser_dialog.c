/* The browser keeps one size, so that its rows stay under the pointer from folder to folder. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/ui/library_dialogs.h"

enum { PADDING = 8, HEAD_HEIGHT = 24, PROMPT_HEIGHT = 14, MOST_WIDTH = 340, MOST_ROWS = 14 };
enum { ROW_UP, ROW_WHOLE, ROW_FIRST_ITEM };

static Box list_box(const Canvas *canvas)
{
    const int32_t room = canvas->area.h - HEAD_HEIGHT - PROMPT_HEIGHT - 3 * PADDING;
    const int32_t height = clamped(room / CHOICE_HEIGHT, 1, MOST_ROWS) * CHOICE_HEIGHT;
    Box box = box_centred(canvas->area, smaller(MOST_WIDTH, canvas->area.w - 4 * PADDING), height);
    box.y += (HEAD_HEIGHT - PROMPT_HEIGHT) / 2;
    return box;
}

static void add_item(Choices *choices, const Browser *browser, size_t item)
{
    const char *name = browser->items[item];
    Choice *choice = choices_add(choices, ROW_FIRST_ITEM + (int32_t)item, name);
    char *slash = strchr(choice->label, '/');
    if (slash)
        *slash = '\0';
    snprintf(choice->value, sizeof choice->value, "%s",
             browser_is_folder(browser, item) ? ICON_RIGHT : "Add");
}

/* Only when the folder changes, since it may hold thousands. */
static void fill(App *app, size_t selected)
{
    const Browser *browser = &app->menu.browser;
    Choices *choices = &app->choices;
    choices_clear(choices);
    if (!browser_at_places(browser)) {
        choices_add(choices, ROW_UP, ICON_LEFT " Up");
        choices_add(choices, ROW_WHOLE, "+ Add this whole folder");
    }
    choices->top = 0;
    choices->cursor = browser->count ? choices->count + selected : 0;
    for (size_t i = 0; i < browser->count; i++)
        add_item(choices, browser, i);
}

void browser_show(App *app)
{
    app_show_dialog(app, DIALOG_BROWSER);
    browser_list(&app->menu.browser, app->menu.library.disk);
    fill(app, 0);
}

static void go_up(App *app)
{
    Browser *browser = &app->menu.browser;
    if (browser_at_places(browser))
        app_show_dialog(app, DIALOG_NONE);
    else
        fill(app, browser_leave(browser, app->menu.library.disk));
}

static void open_item(App *app, size_t item)
{
    Browser *browser = &app->menu.browser;
    if (browser_is_folder(browser, item)) {
        browser_enter(browser, app->menu.library.disk, item);
        fill(app, 0);
        return;
    }
    char *path = browser_path(browser, item);
    additions_ask(&app->additions, path);
    free(path);
}

static Request act(App *app, Action action)
{
    const int32_t id = choices_act(&app->choices, action).id;
    const int32_t page = list_box(&app->canvas).h / CHOICE_HEIGHT;
    if (action == ACTION_LEAVE)
        app_show_dialog(app, DIALOG_NONE);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        choices_scroll(&app->choices, action == ACTION_LEFT ? -page : page);
    else if (id == ROW_UP || action == ACTION_CANCEL || action == ACTION_REWIND)
        go_up(app);
    else if (id == ROW_WHOLE)
        additions_ask(&app->additions, app->menu.browser.folder.bytes);
    else if (id >= ROW_FIRST_ITEM)
        open_item(app, (size_t)(id - ROW_FIRST_ITEM));
    return REQUEST_NONE;
}

static void jump_to(Choices *choices, int letter)
{
    for (size_t step = 1; step <= choices->count; step++) {
        const size_t row = (choices->cursor + step) % choices->count;
        if (tolower((uint8_t)choices->items[row].label[0]) == letter) {
            choices->cursor = row;
            return;
        }
    }
}

bool browser_type(App *app, Key key)
{
    Choices *choices = &app->choices;
    const bool steers = key_action(app_keys(app), key, KEYS_IN_DIALOG) <= ACTION_FIRE;
    if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        act(app, key == KEY_PAGE_UP ? ACTION_LEFT : ACTION_RIGHT);
    else if (key == KEY_HOME || key == KEY_END)
        choices_scroll(choices, (key == KEY_HOME ? -1 : 1) * (int32_t)choices->count);
    else if (key > ' ' && key <= '~' && !steers)
        jump_to(choices, (int)key);
    else
        return false;
    return true;
}

static void draw(App *app)
{
    static const Prompt BY_KEY[] = {
        {ACTION_FIRE, "Choose"}, {ACTION_REWIND, "Up"}, {ACTION_LEAVE, "Close"}};
    static const Prompt BY_PAD[] = {
        {ACTION_FIRE, "Choose"}, {ACTION_CANCEL, "Up"}, {ACTION_LEAVE, "Close"}};
    Canvas *canvas = &app->canvas;
    const Browser *browser = &app->menu.browser;
    const Box list = list_box(canvas);
    const Box inner = {list.x, list.y - HEAD_HEIGHT, list.w, list.h + HEAD_HEIGHT + PROMPT_HEIGHT};
    const char *where = browser_at_places(browser) ? "A .hex, an .elf, a zip or a whole folder"
                                                   : browser->folder.bytes;
    while (lettering_width(FACE_PLAIN, where) > inner.w && strchr(where + 1, '/'))
        where = strchr(where + 1, '/');
    canvas_shade(canvas, canvas->area);
    canvas_cover_spots(canvas);
    widget_card(canvas, box_inset(inner, -PADDING), THEME_CARD, THEME_EDGE);
    lettering_draw(canvas, pen_bold(THEME_AMBER), inner.x, inner.y, "Add to the library");
    lettering_fitted(canvas, pen_plain(THEME_SOFT), inner.x, inner.y + LINE_HEIGHT, inner.w, where);
    canvas_rounded(canvas, box_inset(list, -1), 3, THEME_PAGE);
    choices_draw(&app->choices, canvas, list);
    if (!browser->count) {
        const Box rest = {list.x + 5, list.y + 2 * CHOICE_HEIGHT + 6, list.w - 10, 3 * LINE_HEIGHT};
        const char *trouble = browser->trouble.text;
        lettering_wrapped(canvas, pen_plain(*trouble ? THEME_RED : THEME_FAINT), rest,
                          *trouble ? trouble : "No folder, .hex, .elf or zip is here.");
    }
    widget_prompts(canvas, (Box){inner.x, list.y + list.h + 4, inner.w, PROMPT_HEIGHT},
                   app_keys(app)->on_pad ? BY_PAD : BY_KEY, COUNT_OF(BY_KEY), app_keys(app));
}

const DialogKind LIBRARY_BROWSER = {act, draw};
