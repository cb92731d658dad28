#include "ports/web/glue/item.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/store/setup.h"
#include "player/ui/library/search.h"
#include "ports/web/glue/page.h"
#include "ports/web/glue/picture.h"
#include "ports/web/glue/user.h"

/* By then, a file's preview has got past its title. */
enum { FILE_SHOWS_PLAY_TICKS = 300 };

EXPORT(size_t, item_count, (void))
{
    return CATALOGUE_SIZE;
}

EXPORT(Item *, item_of_game, (size_t index))
{
    const GameEntry *game = &CATALOGUE[index];
    Item *item = memory_zeroed(sizeof *item);
    item->target.game = game;
    item->owner = owner_of_game(game);
    about_image(&item->about, game->id, &item->owner);
    about_set(item->about.title, game->title);
    item->terms = search_terms_of_game(game);
    return item;
}

EXPORT(Item *, item_of_file, (const char *name, char *bytes, size_t size))
{
    Error error;
    Item *item = memory_zeroed(sizeof *item);
    if (!image_parse(&item->target.image, name, bytes, size, &error)) {
        page_fail(error.text);
        free(item);
        return NULL;
    }
    item->owner = target_owner(&item->target);
    const About *about = &item->about;
    about_image(&item->about, name, &item->owner);
    item->terms = search_terms_of_file(about->title, about->kind, about->credit, name);
    return item;
}

EXPORT(void, item_end_preview, (Item * item))
{
    if (item->preview)
        preview_stop(item->preview);
    free(item->preview);
    item->preview = NULL;
}

MachineConfig item_machine(const Item *item)
{
    Error error;
    MachineConfig machine = {0};
    if (!setup_recall(&user_preferences.settings, &item->owner, &machine, &error))
        notice_report(&user_notice, &error);
    return machine;
}

EXPORT(void, item_free, (Item * item))
{
    item_end_preview(item);
    free(item->terms);
    free(item);
}

EXPORT(void, item_describe, (const Item *item))
{
    const About *about = &item->about;
    const char *id = item->target.game ? item->target.game->id : item->owner.image_name;
    const char *const texts[] = {id,          item->owner.name, about->title,
                                 about->kind, about->credit,    about->help};
    page_reply_texts(texts, COUNT_OF(texts));
}

EXPORT(bool, item_matches, (const Item *item, const char *search))
{
    char *wanted = search_words(search);
    const bool found = search_matches(item->terms, wanted);
    free(wanted);
    return found;
}

EXPORT(uint8_t, item_turns, (const Item *item))
{
    return preferences_turns_of(&user_preferences.settings, &item->owner,
                                item->preview ? item->preview->console : NULL);
}

/* Only the game knows its score's unit. */
EXPORT(uint32_t, item_best, (const Item *item))
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    const bool saved = item->owner.game && save_peek(&USER_STORE, item->owner.name, eeprom);
    return saved ? catalogue_best(item->owner.game, eeprom) : 0;
}

/* Returns its pixels after so many more ticks. */
EXPORT(const uint8_t *, item_preview, (Item * item, uint32_t ticks))
{
    if (!item->preview) {
        item->preview = memory_zeroed(sizeof *item->preview);
        const MachineConfig machine = item_machine(item);
        preview_start(item->preview, &item->target, false, &machine);
        if (item->target.game)
            preview_skip_to_play(item->preview);
    }
    while (ticks--)
        preview_tick(item->preview);
    Light light;
    preview_light(item->preview, &light);
    return picture_of_light(&light);
}

/* Whether the preview would make a fair still. */
EXPORT(bool, item_shows_play, (const Item *item))
{
    const Preview *preview = item->preview;
    return item->target.game ||
           (preview && (!preview->console || preview->ticks >= FILE_SHOWS_PLAY_TICKS));
}

EXPORT(uint8_t, item_buttons, (const Item *item))
{
    return item->preview ? item->preview->buttons : 0;
}

EXPORT(void, item_failure, (const Item *item))
{
    page_reply_text(item->preview ? item->preview->failure.text : "");
}
