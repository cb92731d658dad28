#include "player/flash/panel_choice.h"

#include <strings.h>

#include "player/store/settings.h"

static const char KIND_KEY[] = "my-panel", MOUNTING_KEY[] = "my-panel-mounted";
static const char *const MOUNTINGS[] = {
    [MOUNTING_UPRIGHT] = "upright", [MOUNTING_UPSIDE_DOWN] = "upside-down"};

static Mounting mounting_named(const char *name)
{
    for (Mounting mounting = MOUNTING_UPRIGHT; mounting <= MOUNTING_UPSIDE_DOWN; mounting++) {
        if (strcasecmp(name, MOUNTINGS[mounting]) == 0)
            return mounting;
    }
    return MOUNTING_UNSAID;
}

static bool check(const Settings *settings, const char *key, bool known, Error *error)
{
    return known || !settings_text(settings, key, NULL) ||
           settings_refuse(settings, key, "as the image was built", error);
}

bool panel_choice_recall(PanelChoice *choice, const Store *store, Error *error)
{
    Settings settings;
    bool read = settings_load(&settings, store, error);
    if (!choice->kind)
        choice->kind = board_panel_named(settings_text(&settings, KIND_KEY, ""));
    if (!choice->mounting)
        choice->mounting = mounting_named(settings_text(&settings, MOUNTING_KEY, ""));
    read = read && check(&settings, KIND_KEY, choice->kind, error) &&
           check(&settings, MOUNTING_KEY, choice->mounting, error);
    settings_free(&settings);
    return read;
}

bool panel_choice_remember(PanelChoice choice, const Store *store, Error *error)
{
    Settings settings;
    const bool written =
        settings_load(&settings, store, error) &&
        (!choice.kind || settings_set(&settings, KIND_KEY, board_panel_name(choice.kind), error)) &&
        (!choice.mounting ||
         settings_set(&settings, MOUNTING_KEY, MOUNTINGS[choice.mounting], error));
    settings_free(&settings);
    return written;
}

const char *panel_title(PanelKind kind)
{
    if (kind == PANEL_SSD1306_128X32)
        return "SSD1306 128x32";
    return kind == PANEL_SH1106 ? "SH1106" : "SSD1306";
}
