/* The lasting state: where the launcher is, around an ordinary save state of the game. */
#include "player/hosted/hosted_state.h"

#include <stdio.h>
#include <string.h>

#include "base/fields.h"
#include "base/little_endian.h"
#include "player/console/emulated_console.h"
#include "player/session/state.h"

static const char MAGIC[] = "TinyJoypad place", NAME[] = "Cannot load";

enum { MAGIC_BYTES = sizeof MAGIC - 1, VERSION = 1, LENGTH_BYTES = 4 };
enum { HEAD_BYTES = MAGIC_BYTES + LENGTH_BYTES };

typedef struct Place {
    char selected[SAVE_NAME_BYTES];
    Launcher launcher;
    CabinetPad pad;
    const void *game; /* its state; empty in the launcher */
    size_t game_size;
} Place;

static void describe(Fields *fields, Place *place)
{
    fields_bytes(fields, "selected", place->selected, sizeof place->selected - 1);
    fields_u32(fields, "reel", &place->launcher.reel, UINT16_MAX);
    fields_u32(fields, "ticks", &place->launcher.ticks, UINT32_MAX);
    fields_u8(fields, "held", &place->launcher.held, UINT8_MAX);
    fields_u8(fields, "repeat_wait", &place->launcher.repeat_wait, UINT8_MAX);
    fields_u8(fields, "hidden", &place->pad.hidden, UINT8_MAX);
    fields_u8(fields, "pause_ticks", &place->pad.pause_ticks, UINT8_MAX);
    fields_u8(fields, "leave_ticks", &place->pad.leave_ticks, UINT8_MAX - 1);
    fields_span(fields, "game", &place->game, &place->game_size, HOSTED_STATE_BYTES);
}

bool hosted_write_state(Hosted *hosted, void *bytes, size_t size, Error *error)
{
    const Cabinet *cabinet = &hosted->cabinet;
    hosted_start(hosted);
    if (cabinet->run.game)
        return FAIL(error, "This game was built without its firmware, so it has no states");
    Buffer game = {0}, record = {0};
    if (cabinet_playing(cabinet) && !state_write(&cabinet->run, (StateLabel){0}, &game, error))
        return false;
    Place place = {"", cabinet->launcher, cabinet->pad, game.size ? game.bytes : "", game.size};
    if (!cabinet->one_game)
        snprintf(place.selected, sizeof place.selected, "%s",
                 CATALOGUE[place.launcher.selected].id);
    Fields fields = fields_writer(&record);
    fields_u16(&fields, "version", &(uint16_t){VERSION}, UINT16_MAX);
    describe(&fields, &place);
    const bool fits = HEAD_BYTES + record.size <= size;
    if (fits) {
        uint8_t *out = memset(bytes, 0, size);
        memcpy(out, MAGIC, MAGIC_BYTES);
        little_endian_put(out + MAGIC_BYTES, LENGTH_BYTES, record.size);
        memcpy(out + HEAD_BYTES, record.bytes, record.size);
    }
    buffer_free(&game);
    buffer_free(&record);
    return fits || FAIL(error, "The front end gave too little room for a state");
}

static bool read_place(Place *place, const uint8_t *bytes, size_t size, Error *error)
{
    if (size < HEAD_BYTES || memcmp(bytes, MAGIC, MAGIC_BYTES) != 0) {
        *place = (Place){.game = bytes, .game_size = size};
        return size || FAIL(error, "The state is empty");
    }
    const size_t length = (size_t)little_endian_get(bytes + MAGIC_BYTES, LENGTH_BYTES);
    if (length > size - HEAD_BYTES)
        return FAIL(error, "The state is cut off");
    Error cause;
    Fields fields = fields_reader(bytes + HEAD_BYTES, length, &cause);
    uint16_t version = 0;
    fields_u16(&fields, "version", &version, UINT16_MAX);
    if (version > VERSION)
        return FAIL(error, "The state is from a later release; update this core");
    describe(&fields, place);
    return !fields.failed || FAIL(error, "The state is damaged: %s", cause.text);
}

/* Rewinding loads a state on every frame, and a new machine takes long to learn its program. */
static bool go_back(Hosted *hosted, const StateFile *file, Error *error)
{
    Error cause;
    Run *run = &hosted->cabinet.run;
    cabinet_keep_save(&hosted->cabinet);
    if (!machine_read_fields(emulated_machine(run->console), file->machine, file->machine_size,
                             &cause))
        return FAIL(error, "%s: the state is damaged: %s", NAME, cause.text);
    run->ticks = file->ticks;
    hosted_arrive(hosted);
    return true;
}

static bool resume_game(Hosted *hosted, const Place *place, Owner *owner, Error *error)
{
    StateFile file;
    if (!state_file_read(&file, NAME, place->game, place->game_size, error))
        return false;
    script_free(&file.presses);
    if (hosted->cabinet.one_game)
        *owner = target_owner(&hosted->target);
    else if (file.tag)
        *owner = owner_of_tag(file.tag);
    if (!hosted->cabinet.one_game && !owner->game)
        return FAIL(error, "%s: its game is not in the launcher; open the .hex", NAME);
    if (hosted_runs(hosted, file.kind, &file.image))
        return go_back(hosted, &file, error);
    /* With no game to run natively, a native state is replayed on the firmware that it carries. */
    Owner as_firmware = *owner;
    as_firmware.game = NULL;
    const ConsoleOptions options = hosted_console_options(hosted, NULL);
    Run run;
    if (!state_read(&run, &as_firmware, &options, NAME, place->game, place->game_size, error))
        return false;
    Cabinet *cabinet = &hosted->cabinet;
    cabinet_leave(cabinet);
    cabinet->run = run;
    Error trouble;
    if (!keeper_open(&cabinet->keeper, cabinet->store, owner, &trouble))
        notice_report(&cabinet->notice, &trouble);
    if (run_replaying(&run))
        notice_say(&cabinet->notice, "Replaying the state's presses");
    else
        hosted_arrive(hosted);
    return true;
}

bool hosted_read_state(Hosted *hosted, const void *bytes, size_t size, Error *error)
{
    Cabinet *cabinet = &hosted->cabinet;
    Place place = {0};
    Owner owner = {0};
    if (!read_place(&place, bytes, size, error))
        return false;
    if (!place.game_size && cabinet->one_game)
        return FAIL(error, "%s: it is a state of the launcher", NAME);
    if (!place.game_size)
        cabinet_leave(cabinet);
    else if (!resume_game(hosted, &place, &owner, error))
        return false;
    /* Games come and go in the list, so the selection is kept by its id. */
    Launcher found = {0};
    if (!cabinet->one_game)
        launcher_select(&found, owner.game ? owner.game->id : place.selected);
    cabinet->launcher = place.game_size ? found : place.launcher;
    cabinet->launcher.selected = found.selected;
    cabinet->pad = place.pad;
    hosted->begun = true;
    return true;
}
