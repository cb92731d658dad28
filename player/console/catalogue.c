#include "player/console/catalogue.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gameworld/runtime/game_type.h"
#include "player/store/record.h"

const GameEntry CATALOGUE_SELFTEST = {.id = "selftest"};

enum { MAX_NAME = 64, SUGGESTIONS = 3 };

/* Lower case, without spaces or punctuation: "Four in a Row" and "four-in-a-row" are one name. */
static size_t simplify(char simple[MAX_NAME + 1], const char *name)
{
    size_t length = 0;
    for (; *name && length < MAX_NAME; name++) {
        if (!strchr(" -_", *name))
            simple[length++] = (char)tolower((uint8_t)*name);
    }
    simple[length] = '\0';
    return length;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The edit distance, except that a part of a name is one step from it. */
static size_t name_distance(const char *typed, const char *name)
{
    char a[MAX_NAME + 1], b[MAX_NAME + 1];
    const size_t a_length = simplify(a, typed), b_length = simplify(b, name);
    if (!a_length || !b_length)
        return MAX_NAME;
    if (strstr(b, a))
        return a_length != b_length;
    size_t row[MAX_NAME + 1];
    for (size_t j = 0; j <= b_length; j++)
        row[j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b_length; j++) {
            const size_t replaced = diagonal + (a[i - 1] != b[j - 1]);
            diagonal = row[j];
            row[j] = least(replaced, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

static size_t classics_distance(const char *typed, const char *classics)
{
    size_t nearest = MAX_NAME;
    while (*(classics += strspn(classics, ";"))) {
        const size_t length = strcspn(classics, ";");
        char *title = memory_format("%.*s", (int)length, classics);
        nearest = least(nearest, name_distance(typed, title));
        free(title);
        classics += length;
    }
    return nearest;
}

typedef struct Match {
    size_t index, distance;
} Match;

static int by_distance(const void *first, const void *second)
{
    const Match *a = first, *b = second;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

const GameEntry *catalogue_find(const char *name, Error *error)
{
    Match *matches = memory_zeroed(CATALOGUE_SIZE * sizeof(Match));
    for (size_t i = 0; i < CATALOGUE_SIZE; i++) {
        const GameEntry *game = &CATALOGUE[i];
        /* Doubled, so that a game's own name beats another game's classic title. */
        const size_t own = least(name_distance(name, game->id), name_distance(name, game->title));
        matches[i] = (Match){i, least(2 * own, 2 * classics_distance(name, game->classics) + 1)};
    }
    qsort(matches, CATALOGUE_SIZE, sizeof(Match), by_distance);
    const GameEntry *found = matches[0].distance < 2 ? &CATALOGUE[matches[0].index] : NULL;
    if (!found) {
        error_set(error, "no game is called '%.200s'; the nearest:", name);
        for (size_t i = 0; i < least(SUGGESTIONS, CATALOGUE_SIZE); i++) {
            const Error so_far = *error;
            error_set(error, "%s%s %s", so_far.text, i ? "," : "", CATALOGUE[matches[i].index].id);
        }
    }
    free(matches);
    return found;
}

bool catalogue_demo(const GameEntry *game, Script *demo, Error *error)
{
    char *name = memory_format("%s/demo.txt", game->id);
    const bool parsed = script_parse(demo, name, game->demo, strlen(game->demo), error);
    free(name);
    return parsed;
}

uint32_t catalogue_best(const GameEntry *game, const uint8_t *eeprom)
{
    const uint32_t unit = game->native->score_unit;
    return record_best(eeprom, game->native->tag) * (unit ? unit : 1);
}
