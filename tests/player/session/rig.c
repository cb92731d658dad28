#include "tests/player/session/rig.h"

#include "host/image/image_file.h"

MemoryShelf shelf;
Store store;
Notice notice;
Session *session;

void rig_close(void)
{
    session_close(session);
    session = NULL;
}

int rig_clear(void **fixture)
{
    (void)fixture;
    rig_close();
    memory_shelf_clear(&shelf);
    notice = (Notice){0};
    return 0;
}

const GameEntry *rig_game(const char *id)
{
    Error error;
    const GameEntry *game = catalogue_find(id, &error);
    assert_non_null(game);
    return game;
}

Image rig_counter(void)
{
    Error error;
    Image image;
    assert_true(image_load(&image, BUILD_FOLDER "/fixtures/counter.elf", &error));
    return image;
}

static void open_target(const Target *target, bool emulated)
{
    Error error;
    store = memory_store(&shelf);
    const SessionPlan plan = {target, "Game", NULL, emulated, .store = &store};
    session = session_open(&plan, &notice, &error);
    assert_non_null(session);
}

void rig_open_game(const GameEntry *game, bool emulated)
{
    open_target(&(Target){.game = game}, emulated);
}

void rig_open_image(const Image *image)
{
    open_target(&(Target){.image = *image}, false);
}

void rig_hold(uint8_t buttons, uint32_t ticks)
{
    while (ticks--) {
        session_tick(session, buttons);
        assert_false(session->crashed);
        if (session->run.ticks % SESSION_KEEP_TICKS == 0)
            session_keep_save(session);
    }
}

void rig_play_demo(const GameEntry *game, uint32_t until)
{
    Error error;
    Script demo;
    assert_true(catalogue_demo(game, &demo, &error));
    for (uint32_t tick = session->run.ticks; tick < until; tick++)
        rig_hold(script_buttons(&demo, tick), 1);
    script_free(&demo);
}
