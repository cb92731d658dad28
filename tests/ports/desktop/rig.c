#include "tests/ports/desktop/rig.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/files/folder_store.h"
#include "host/image/image_file.h"

Desktop *desktop;
static char scratch[64];

void rig_open(void)
{
    desktop = desktop_open(&(DesktopOptions){0}, "./");
    app_resize(app, 640, 360);
}

int rig_set_up(void **fixture)
{
    (void)fixture;
    snprintf(scratch, sizeof scratch, "/tmp/tinyjoypad-window-XXXXXX");
    if (!mkdtemp(scratch) || chdir(scratch) != 0)
        return -1;
    rig_open();
    return 0;
}

static int remove_item(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int rig_tear_down(void **fixture)
{
    (void)fixture;
    desktop_close(desktop);
    return nftw(scratch, remove_item, 8, FTW_DEPTH | FTW_PHYS);
}

void rig_key(Key key, bool down)
{
    desktop_event(desktop, &(Event){.kind = EVENT_KEY, .key = key, .on = down});
}

void rig_tap(Key key)
{
    rig_key(key, true);
    rig_key(key, false);
}

void rig_confirm(Key key)
{
    rig_tap(key);
    assert_int_equal(app->dialog, DIALOG_ASK_AGAIN);
    rig_tap(key);
}

void rig_type(const char *text)
{
    for (; *text; text++)
        rig_tap((Key)*text);
}

void rig_drop(const char *path)
{
    desktop_event(desktop, &(Event){.kind = EVENT_DROP, .path = path});
    rig_finish_adding();
}

void rig_finish_adding(void)
{
    while (app->additions.asked.size)
        assert_true(app_work(app));
}

void rig_run(uint32_t ticks)
{
    while (ticks-- > 0)
        desktop_tick(desktop);
}

const GameEntry *rig_skyfall(void)
{
    Error error;
    return catalogue_find("skyfall", &error);
}

void rig_launch_skyfall(bool emulated)
{
    Error error;
    const Target target = {.game = rig_skyfall()};
    assert_true(desktop_launch(desktop, &target, "Skyfall", NULL, emulated, &error));
}

uint32_t rig_best_on_disk(void)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    const Store store = folder_store("./");
    save_peek(&store, "skyfall", eeprom);
    return catalogue_best(rig_skyfall(), eeprom);
}

void rig_play_demo(uint32_t until)
{
    Error error;
    Script demo = {0};
    const char *text = rig_skyfall()->demo;
    assert_true(script_parse(&demo, "demo", text, strlen(text), &error));
    while (app->session->run.ticks < until)
        session_tick(app->session, script_buttons(&demo, app->session->run.ticks));
    script_free(&demo);
}

void rig_write_image(const char *path, uint8_t flavour)
{
    enum { LDI_R16 = 0xe000, INC_R17 = 0x9513, RJMP_TO_PREVIOUS = 0xcffe };
    const uint16_t program[] = {(uint16_t)(LDI_R16 | (flavour & 15)), INC_R17, RJMP_TO_PREVIOUS};
    Error error;
    Image image = {.size = sizeof program};
    memset(image.flash, 0xff, sizeof image.flash);
    for (size_t i = 0; i < sizeof program; i++)
        image.flash[i] = (uint8_t)(program[i / 2] >> i % 2 * 8);
    assert_true(image_save_hex(&image, path, &error));
}

void rig_launch_image(const char *path)
{
    Error error;
    Target target = {0};
    rig_write_image(path, 1);
    assert_true(image_load(&target.image, path, &error));
    assert_true(desktop_launch(desktop, &target, path, path, false, &error));
}
