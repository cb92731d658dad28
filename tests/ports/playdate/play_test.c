/* Plays the port on the stand-in, beside a native console. usage: [PICTURE.pbm] */
#include <string.h>

#include "player/console/console.h"
#include "player/session/pace.h"
#include "tests/ports/expect.h"
#include "tests/ports/playdate/device.h"

enum { FRAME_MS = 20, MOST_TICKS = 1500, LEFT = 8, TOP = 24, MOST_STACK = 8 << 10 };

static Error error;
static uint32_t elapsed_ms, ticks_run;
static Console *twin;
static uint32_t tones[MOST_TICKS], twin_ticks;
static int16_t heard[(MOST_TICKS + 200) * 734];
static size_t heard_count;

static void listen(int16_t sample)
{
    if (heard_count < sizeof heard / sizeof *heard)
        heard[heard_count++] = sample;
}

/* The twin, if there is one, gets each tick that is due with the same buttons. */
static void frame(PDButtons held)
{
    const uint8_t buttons = (held & 15) | (held & kButtonA ? BOARD_SWITCH_FIRE : 0);
    device.held = held;
    device_frame(FRAME_MS);
    elapsed_ms += FRAME_MS;
    for (; ticks_run * 16640ULL <= elapsed_ms * 1000ULL; ticks_run++) {
        if (!twin)
            continue;
        console_tick(twin, buttons, &error);
        if (twin_ticks < MOST_TICKS)
            tones[twin_ticks++] = console_tone(twin);
    }
}

static void frames(PDButtons held, int count)
{
    while (count--)
        frame(held);
}

/* The clock is about to wrap. */
static void launch(void)
{
    device_launch(UINT32_MAX - 3000);
    EXPECT(device.refresh_rate == 50);
    elapsed_ms = ticks_run = 0;
    frames(0, 2);
}

static void save_name(char name[96], const GameEntry *game)
{
    snprintf(name, 96, "saves/%s.eeprom", game->id);
}

static DeviceFile *save_of(const GameEntry *game)
{
    char name[96];
    save_name(name, game);
    return device_file(name);
}

/* With a tap that is over within a frame, and in a frame that has one tick. */
static void start(const GameEntry *game)
{
    while ((ticks_run + 1) * 16640ULL <= (elapsed_ms + FRAME_MS) * 1000ULL)
        frame(0);
    device.tapped = kButtonA;
    frame(0);
    const DeviceFile *last = device_file("last-game"), *save = save_of(game);
    EXPECT(device.disk_full ||
           (last->size == strlen(game->id) && memcmp(last->bytes, game->id, last->size) == 0));
    twin = console_open_native(game, &(ConsoleOptions){.eeprom = save ? save->bytes : NULL});
    twin_ticks = 0;
}

static void stop_twin(void)
{
    console_close(twin);
    twin = NULL;
}

static bool shows_twin(void)
{
    Frame expected;
    console_frame(twin, &expected);
    for (int y = 0; y < 3 * FRAME_HEIGHT; y++) {
        for (int x = 0; x < 3 * FRAME_WIDTH; x++) {
            if (device_pixel(LEFT + x, TOP + y) != frame_pixel(&expected, x / 3, y / 3))
                return false;
        }
    }
    return true;
}

static void play_demo(const GameEntry *game)
{
    Script demo;
    EXPECT(catalogue_demo(game, &demo, &error));
    for (uint32_t count = 0; twin_ticks < script_length(&demo) && twin_ticks < MOST_TICKS - 2;) {
        const uint8_t buttons = script_buttons(&demo, twin_ticks) |
                                (script_buttons(&demo, twin_ticks + 1) & BOARD_SWITCH_FIRE);
        frame((buttons & 15) | (buttons & BOARD_SWITCH_FIRE ? kButtonA : 0));
        if (count++ % 47 == 0)
            EXPECT(shows_twin());
    }
    script_free(&demo);
}

static bool saved_as_twin(const GameEntry *game)
{
    uint8_t expected[BOARD_EEPROM_BYTES];
    console_finished_eeprom(twin, expected);
    const DeviceFile *save = save_of(game);
    return save ? save->size == sizeof expected && memcmp(save->bytes, expected, save->size) == 0
                : bytes_are_blank(expected, sizeof expected);
}

/* From the first note on, each tick of sound has as many edges as its tone should. */
static void expect_tones(void)
{
    size_t first_tick = 0, first_sample = 0;
    while (first_tick < twin_ticks && !tones[first_tick])
        first_tick++;
    while (first_sample < heard_count && !heard[first_sample])
        first_sample++;
    EXPECT(first_tick + 10 < twin_ticks);
    EXPECT(first_sample < (first_tick + 6) * 734);
    for (size_t tick = first_tick; tick + 6 < twin_ticks; tick++) {
        const size_t from = first_sample + (size_t)((tick - first_tick) * 733824ULL / 1000) + 2;
        int edges = 0, loud = 0;
        for (size_t at = from; at < from + 729; at++) {
            edges += (heard[at] > 0) != (heard[at + 1] > 0);
            loud |= heard[at];
        }
        EXPECT(!loud == !tones[tick]);
        EXPECT(!tones[tick] || abs(edges - (int)(729 * 363 / tones[tick])) <= 1);
    }
}

static void every_game_plays_sounds_and_saves_as_it_does_natively(void)
{
    launch();
    size_t saves = 0;
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        start(game);
        heard_count = 0;
        device.listen = listen;
        play_demo(game);
        device.listen = NULL;
        expect_tones();
        device_choose("all games");
        EXPECT(saved_as_twin(game));
        saves += save_of(game) != NULL;
        stop_twin();
        /* Thirty degrees, in parts that are each too little. */
        for (int part = 0; part < 8; part++) {
            device.crank = 3.75F;
            frame(0);
        }
    }
    EXPECT(saves > CATALOGUE_SIZE / 2);
    device_event(kEventTerminate);
}

static const GameEntry *go_to_muncher(void)
{
    const GameEntry *game = catalogue_find("muncher", &error);
    DeviceFile *last = device_file("last-game");
    memcpy(last->bytes, game->id, last->size = (unsigned)strlen(game->id));
    launch();
    return game;
}

static void the_next_day_has_the_same_game_and_its_save(const char *picture)
{
    const GameEntry *game = go_to_muncher();
    EXPECT(catalogue_best(game, save_of(game)->bytes) > 0);
    frames(0, 20);
    FILE *file = picture ? fopen(picture, "w") : NULL;
    for (int at = 0; file && at < LCD_ROWS * LCD_COLUMNS; at++)
        fprintf(file, "%s%d\n", at ? "" : "P1 400 240\n", !device_pixel(at % 400, at / 400));
    EXPECT(!picture || (file && fclose(file) == 0));
    start(game);
    frames(0, 500);
    EXPECT(twin_ticks == 601 && shows_twin());
    stop_twin();
    device_event(kEventTerminate);
}

static void locking_saves_and_pauses_and_holding_b_leaves(void)
{
    const GameEntry *game = go_to_muncher();
    *save_of(game) = (DeviceFile){0};
    start(game);
    play_demo(game);
    device_event(kEventLock);
    EXPECT(save_of(game) && saved_as_twin(game));
    device_event(kEventUnlock);
    console_tick(twin, BOARD_GESTURE_PAUSE, &error);
    frames(0, 30);
    EXPECT(shows_twin());
    device.rows_sent = 0;
    frames(kButtonB, 30);
    EXPECT(shows_twin() && device.rows_sent == 0);
    frames(kButtonB, 10);
    EXPECT(!shows_twin());
    stop_twin();
    device_event(kEventTerminate);
}

static bool shows_notice(void)
{
    return device_pixel(0, LCD_ROWS - 1) && device_pixel(LCD_COLUMNS - 1, LCD_ROWS - 1);
}

static void a_full_disk_is_told_of_and_spoils_nothing(void)
{
    const GameEntry *game = go_to_muncher();
    const DeviceFile before = *save_of(game);
    device.disk_full = true;
    start(game);
    frames(0, 60);
    EXPECT(!shows_notice());
    frames(kButtonDown, 2);
    frames(0, 60);
    EXPECT(shows_notice() && shows_twin());
    EXPECT(memcmp(save_of(game)->bytes, before.bytes, before.size) == 0);
    device.disk_full = false;
    frames(0, 400);
    EXPECT(!shows_notice() && shows_twin() && saved_as_twin(game));
    EXPECT(memcmp(save_of(game)->bytes, before.bytes, before.size) != 0);
    stop_twin();
    device_event(kEventTerminate);
}

static void damaged_saves_are_set_aside(void)
{
    static const char *const ASIDE[] = {"saves/muncher.eeprom.unreadable",
                                        "saves/muncher.eeprom-2.unreadable"};
    for (unsigned i = 0; i < 2; i++) {
        const GameEntry *game = go_to_muncher();
        DeviceFile *save = save_of(game) ? save_of(game) : device_file("");
        save_name(save->name, game);
        save->size = 100 + i;
        start(game);
        frames(0, 10);
        EXPECT(shows_notice() && shows_twin());
        EXPECT(device_file(ASIDE[i]) && device_file(ASIDE[i])->size == 100 + i);
        stop_twin();
        device_event(kEventTerminate);
    }
}

int main(int argc, char **argv)
{
    every_game_plays_sounds_and_saves_as_it_does_natively();
    the_next_day_has_the_same_game_and_its_save(argc > 1 ? argv[1] : NULL);
    locking_saves_and_pauses_and_holding_b_leaves();
    a_full_disk_is_told_of_and_spoils_nothing();
    damaged_saves_are_set_aside();
    printf("playdate: %d games are the same", (int)CATALOGUE_SIZE);
    printf(device.deepest_stack ? ", in %d bytes of stack\n" : "\n", (int)device.deepest_stack);
    EXPECT(device.deepest_stack < MOST_STACK);
    return 0;
}
