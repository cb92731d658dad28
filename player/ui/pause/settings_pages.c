/* The choices that hold for every game. */
#include "base/memory.h"
#include "player/ui/pause/pause.h"

static void add_preference(App *app, Preference which, const char *label, const char *hint)
{
    choices_add_value(&app->choices, (int32_t)which, label,
                      preferences_value(&app->preferences, which))
        ->hint = hint;
}

static Request change(App *app, Chosen chosen)
{
    preferences_step(&app->preferences, (Preference)chosen.id, chosen.step, &app->notice);
    if (chosen.id == PREFER_VOLUME || chosen.id == PREFER_MUTE)
        app_beep(app);
    return REQUEST_NONE;
}

static void list_picture(App *app)
{
    add_preference(app, PREFER_EFFECT, "Effect", NULL);
    add_preference(app, PREFER_TINT, "Colour", "The colours that these panels are sold in.");
    add_preference(app, PREFER_FULLSCREEN, "Fullscreen", NULL);
    add_preference(app, PREFER_CAPTURES, "Captures",
                   "Screenshots and GIFs are either the panel's plain pixels, or as you see them, "
                   "with colour and effect.");
}

const Page PAGE_PICTURE = {.title = "Picture", .list = list_picture, .choose = change};

static void list_sound(App *app)
{
    add_preference(app, PREFER_VOLUME, "Volume", NULL);
    add_preference(app, PREFER_MUTE, "Mute", NULL);
}

const Page PAGE_SOUND = {.title = "Sound", .list = list_sound, .choose = change};

enum { ROW_PAGES = 100 };

static const Page *const PAGES[] = {&PAGE_PICTURE, &PAGE_SOUND, &PAGE_KEYS};

static void list_settings(App *app)
{
    for (size_t i = 0; i < COUNT_OF(PAGES); i++)
        pause_add_row(app, ROW_PAGES + (int32_t)i, PAGES[i]->title, NULL)->leads_on = true;
    add_preference(app, PREFER_CONTINUING, "Continue",
                   "Whether a game that you start goes on from where you left it.");
}

static Request choose_setting(App *app, Chosen chosen)
{
    if (chosen.id < ROW_PAGES)
        return change(app, chosen);
    pause_open(app, PAGES[chosen.id - ROW_PAGES]);
    return REQUEST_NONE;
}

const Page PAGE_SETTINGS = {.title = "Settings", .list = list_settings, .choose = choose_setting};
