#include "player/session/slots.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "player/session/state.h"

/* Of a native replay: a few milliseconds of the slowest game. */
enum { LOADED_AT_A_TIME = 5000 };

struct Loading {
    StateReader reader;
    size_t slot;
    uint64_t hash;
};

static const struct {
    const char *file, *title;
} SLOTS[SLOT_COUNT] = {{"1", "State 1"}, {"2", "State 2"},      {"3", "State 3"},
                       {"4", "State 4"}, {"place", "Left off"}, {"undo", "Undo"}};

const char *slot_title(size_t slot)
{
    return SLOTS[slot].title;
}

static char *slot_name(const Session *session, size_t slot)
{
    return memory_format("states/%s-%s.state", session->keeper.owner.name, SLOTS[slot].file);
}

static StoreResult read_slot(const Session *session, size_t slot, Buffer *state, Error *error)
{
    const Store *store = session->keeper.store;
    char *name = slot_name(session, slot);
    const StoreResult result = store->read(store, name, STATE_MAX_BYTES, state, error);
    free(name);
    return result;
}

static bool write_slot(const Session *session, size_t slot, const Buffer *state, Error *error)
{
    const Store *store = session->keeper.store;
    char *name = slot_name(session, slot);
    const bool written = store->write(store, name, state->bytes, state->size, error);
    free(name);
    return written;
}

static uint64_t hash_of(const Buffer *state)
{
    return hash_add(HASH_START, state->bytes, state->size);
}

static uint64_t save_hash(const Session *session)
{
    return hash_add(HASH_START, session->keeper.kept, sizeof session->keeper.kept);
}

/* What the slot held moves to the undo slot, unless this run grew out of it. */
static bool make_room(const Session *session, size_t slot, Error *error)
{
    Buffer old = {0};
    const bool moves = session->keeps_place && slot != SLOT_UNDO &&
                       read_slot(session, slot, &old, error) == STORE_FOUND &&
                       (slot != SLOT_PLACE || hash_of(&old) != session->place_taken);
    const bool made = !moves || write_slot(session, SLOT_UNDO, &old, error);
    buffer_free(&old);
    return made;
}

static bool put_run(Session *session, size_t slot)
{
    const StateLabel label = {.time = session->hooks.now ? session->hooks.now() : 0,
                              .save = save_hash(session)};
    Buffer state = {0};
    Error error;
    const bool saved = state_write(&session->run, label, &state, &error) &&
                       make_room(session, slot, &error) &&
                       write_slot(session, slot, &state, &error);
    if (!saved)
        notice_report(session->notice, &error);
    buffer_free(&state);
    return saved;
}

bool session_save_state(Session *session, size_t slot)
{
    session_keep_save(session);
    if (!put_run(session, slot))
        return false;
    session->unkept = false;
    notice_say(session->notice, "%s saved", slot_title(slot));
    return true;
}

static bool finish_loading(Session *session, Loading *loading, Error *error)
{
    Run run;
    const size_t slot = loading->slot;
    const ConsoleOptions options = {.machine = session->machine, .print = session->hooks.print};
    if (!state_reader_finish(&loading->reader, &run, &options, error))
        return false;
    if (slot == SLOT_PLACE)
        session->place_taken = loading->hash;
    if (slot < SESSION_SLOTS)
        notice_say(session->notice, "%s loaded", slot_title(slot));
    else
        notice_say(session->notice, slot == SLOT_PLACE ? "Back where you left off" : "Undone");
    session_resume(session, &run);
    return true;
}

static bool start_loading(Session *session, size_t slot, const Buffer *state, Error *error)
{
    Loading loading = {.slot = slot, .hash = hash_of(state)};
    if (!state_reader_open(&loading.reader, &session->keeper.owner, slot_title(slot), state->bytes,
                           state->size, error))
        return false;
    session_stop_loading(session);
    if (state_reader_replay(&loading.reader, LOADED_AT_A_TIME))
        return finish_loading(session, &loading, error);
    session->loading = memory_zeroed(sizeof loading);
    *session->loading = loading;
    return true;
}

void session_go_on_loading(Session *session)
{
    Loading *loading = session->loading;
    StateReader *reader = &loading->reader;
    if (!state_reader_replay(reader, LOADED_AT_A_TIME)) {
        notice_say(session->notice, "Loading: %u%%",
                   (uint32_t)((uint64_t)reader->ticks * 100 / reader->file.ticks));
        return;
    }
    Error error;
    session->loading = NULL;
    if (!finish_loading(session, loading, &error))
        notice_report(session->notice, &error);
    free(loading);
}

void session_stop_loading(Session *session)
{
    if (session->loading)
        state_reader_abandon(&session->loading->reader);
    free(session->loading);
    session->loading = NULL;
}

bool session_load_state(Session *session, size_t slot)
{
    if (session->recording) {
        notice_say(session->notice, "A recording can rewind, but cannot load a state");
        return false;
    }
    Buffer state = {0};
    Error error;
    const StoreResult result = read_slot(session, slot, &state, &error);
    const bool loaded = result == STORE_FOUND && start_loading(session, slot, &state, &error);
    if (result == STORE_MISSING)
        notice_say(session->notice, "%s is empty", slot_title(slot));
    else if (!loaded)
        notice_report(session->notice, &error);
    buffer_free(&state);
    return loaded;
}

static bool has_same_image(const Session *session, const StateFile *file)
{
    Error none;
    const Image *image = target_image(&session->target, &none);
    return image ? memcmp(image->flash, file->image.flash, sizeof image->flash) == 0
                 : !file->has_image;
}

/* A native game that has changed can still go on, by replaying. */
static bool runs_alike(const Session *session, const StateFile *file)
{
    if (file->label.setup != session_setup(session))
        return false;
    if (session->target.game && !session->emulated)
        return file->kind != CONSOLE_IMAGE;
    return file->kind != CONSOLE_NATIVE && has_same_image(session, file);
}

void session_read_slot(const Session *session, size_t slot, SlotSummary *summary)
{
    Buffer state = {0};
    Error unused;
    StateFile file;
    const StoreResult result = read_slot(session, slot, &state, &unused);
    *summary = (SlotSummary){.damaged = result != STORE_MISSING};
    if (result == STORE_FOUND && state_file_read(&file, "", state.bytes, state.size, &unused)) {
        *summary = (SlotSummary){.filled = true,
                                 .picture = file.picture,
                                 .time = file.label.time,
                                 .ticks = file.ticks,
                                 .same_program = runs_alike(session, &file),
                                 .same_version = has_same_image(session, &file),
                                 .same_save = file.label.save == save_hash(session)};
        script_free(&file.presses);
    }
    buffer_free(&state);
}

bool session_peek_state(const Session *session, size_t slot, Frame *picture)
{
    SlotSummary summary;
    session_read_slot(session, slot, &summary);
    *picture = summary.picture;
    return summary.filled;
}

PlaceOffer session_offer_place(const Session *session, SlotSummary *summary)
{
    session_read_slot(session, SLOT_PLACE, summary);
    if (!session->keeps_place || !summary->filled || !summary->same_program)
        return OFFER_NONE;
    if (!summary->same_save)
        return OFFER_BEHIND_SAVE;
    return summary->same_version ? OFFER_CONTINUE : OFFER_OLD_VERSION;
}

bool session_has_unkept_play(const Session *session)
{
    return session->unkept && !session->crashed;
}

/* A recording that has not displaced the save is no place to go on from: it would save nothing. */
bool session_would_keep_place(const Session *session)
{
    const Keeper *keeper = &session->keeper;
    return session->keeps_place && session->touched && !session->crashed &&
           !run_replaying(&session->run) && !(keeper->from_blank && keeper->branched);
}

void session_keep_place(Session *session)
{
    if (session_would_keep_place(session))
        session->notice->work_lost |= !put_run(session, SLOT_PLACE);
}

void session_keep_undo(Session *session)
{
    session->touched = true;
    if (session->keeps_place && session_has_unkept_play(session))
        put_run(session, SLOT_UNDO);
}
