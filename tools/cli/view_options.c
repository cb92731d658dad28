#include "tools/cli/view_options.h"

#include <ctype.h>

#include "base/text.h"
#include "player/ui/preferences.h"

enum { USUAL_SCALE = 4, QUARTER_DEGREES = 90 };

/* Dashes may stand for spaces. */
static bool spells(const char *value, const char *name)
{
    for (; *value && *name; value++, name++) {
        if (tolower(*value == '-' ? ' ' : (uint8_t)*value) != tolower((uint8_t)*name))
            return false;
    }
    return *value == *name;
}

static bool read_look(Look *look, bool of_effect, const char *value, Error *error)
{
    Buffer names = {0};
    for (int32_t i = 0; i < (of_effect ? (int32_t)EFFECT_COUNT : (int32_t)TINT_COUNT); i++) {
        Preferences tried = {.look = *look};
        if (of_effect)
            tried.look.effect = (Effect)i;
        else
            tried.look.tint = (Tint)i;
        const char *name = preferences_value(&tried, of_effect ? PREFER_EFFECT : PREFER_TINT);
        if (spells(value, name)) {
            *look = tried.look;
            buffer_free(&names);
            return true;
        }
        buffer_format(&names, "%s'%s'", i ? ", " : "", name);
    }
    error_set(error, "--%s is one of %s; not '%s'", of_effect ? "effect" : "colour", names.bytes,
              value);
    buffer_free(&names);
    return false;
}

bool view_read_option(Framing *framing, ViewOption option, const char *value, Error *error)
{
    int64_t number = 0;
    framing->scale = framing->scale ? framing->scale : USUAL_SCALE;
    if (option == VIEW_SCALE) {
        if (!text_number(value, 1, CAMERA_MOST_SCALE, &number))
            return FAIL(error, "--scale is from 1 to %d, not '%s'", CAMERA_MOST_SCALE, value);
        framing->scale = (int32_t)number;
    } else if (option == VIEW_ROTATE) {
        if (!text_number(value, 0, 3 * QUARTER_DEGREES, &number) || number % QUARTER_DEGREES)
            return FAIL(error, "--rotate is 0, 90, 180 or 270, not '%s'", value);
        framing->look.turns = (uint8_t)(number / QUARTER_DEGREES);
    } else {
        return read_look(&framing->look, option == VIEW_EFFECT, value, error);
    }
    return true;
}
