/* Uses the core as a front end does, and leaves pictures, saves and states in the working folder
 * for `run` to compare. usage: FIRMWARE_FOLDER TESTS_FOLDER [CORE.so ITS_COPY.so] */
#include <string.h>

#include "tests/ports/expect.h"
#include "tests/ports/libretro/front_end.h"

enum { PLAY_TICKS = 300, FIRST_SLOT = 18, SLOT_BYTES = 592, NAME_BYTES = 78, BEST_AT = 7 };

static Core core, second;
static const char *tests;
static Bytes hex, at_muncher, save, other_save, state, other_state;

static bool same(const Bytes *one, const Bytes *other)
{
    return one->size == other->size && memcmp(one->data, other->data, one->size) == 0;
}

/* The format is in docs/libretro.md. */
static uint8_t *slot_of(Bytes *ram, const char *name)
{
    for (size_t at = FIRST_SLOT; at < ram->size; at += SLOT_BYTES) {
        if (strcmp((char *)ram->data + at, name) == 0)
            return ram->data + at;
    }
    return NULL;
}

static unsigned best_in(Bytes *ram)
{
    const uint8_t *slot = ram->size == 512 ? NULL : slot_of(ram, "saves/muncher.eeprom");
    const uint8_t *eeprom = ram->size == 512 ? ram->data : slot ? slot + NAME_BYTES + 2 : NULL;
    unsigned best = 0;
    for (int copy = 0; eeprom && copy < 512; copy += 256) {
        const unsigned found = eeprom[copy + BEST_AT] | eeprom[copy + BEST_AT + 1] << 8;
        best = found != 0xffff && found > best ? found : best;
    }
    return best;
}

static unsigned best_now(void)
{
    core_take_save(&core, &other_save);
    return best_in(&other_save);
}

static void start(const Bytes *content, const Bytes *ram)
{
    core.deinit();
    EXPECT(core_start(&core, content, ram));
}

static void start_muncher(const Bytes *content, const Bytes *ram)
{
    start(content, ram ? ram : content ? NULL : &at_muncher);
    if (!content)
        core_frames(&core, PRESS(A), 1);
}

static void play(int from, int to)
{
    for (int tick = from; tick < to; tick++)
        core_frames(&core, busy_pad(tick), 1);
}

static void write_presses(void)
{
    FILE *file = fopen("presses.txt", "w");
    for (int tick = 0; tick < PLAY_TICKS; tick++) {
        const uint32_t pad = busy_pad(tick);
        fprintf(file, "%d - %s %s %s %s %s\n", tick, pad & PRESS(A) ? "fire" : "",
                pad & PRESS(LEFT) ? "left" : "", pad & PRESS(RIGHT) ? "right" : "",
                pad & PRESS(UP) ? "up" : "", pad & PRESS(DOWN) ? "down" : "");
    }
    fclose(file);
}

static void the_launcher_moves_and_remembers(void)
{
    start(NULL, NULL);
    core_take_save(&core, &at_muncher);
    memcpy(slot_of(&at_muncher, "") + NAME_BYTES, "\7\0muncher", 9);
    memcpy(slot_of(&at_muncher, ""), "last-game", 10);
    start(NULL, &at_muncher);
    core_frames(&core, 0, 60);
    EXPECT(front.width == 400 && front.height == 240 && front.samples == 60 * 799);
    const uint64_t still = front.picture;
    core_frames(&core, 0, 150);
    EXPECT(front.picture != still);
    core_frames(&core, PRESS(DOWN), 1);
    core_frames(&core, PRESS(UP), 1);
    core_frames(&core, 0, 60);
    EXPECT(front.picture == still);

    core_frames(&core, PRESS(START), 5);
    EXPECT(front.width == 128 && front.height == 64);
    play(0, PLAY_TICKS);
    core_frames(&core, PRESS(SELECT), 1);
    core_frames(&core, 0, 12);
    const uint64_t paused = front.picture;
    core_frames(&core, PRESS(SELECT), 40);
    EXPECT(front.picture == paused);
    core_frames(&core, PRESS(SELECT) | PRESS(A), 10);
    EXPECT(front.width == 400 && best_now() > 0 && !front.messages);
    picture_write("launcher.ppm");
    core_take_state(&core, &state);
    bytes_write(&state, "launcher.state");
}

static void a_game_plays_and_its_score_lasts(const Bytes *content, const char *name)
{
    char path[64];
    front.option = "tinyjoypad_blending", front.value = "disabled";
    start_muncher(content, NULL);
    play(0, PLAY_TICKS);
    snprintf(path, sizeof path, "%s.ppm", name);
    picture_write(path);
    printf("%s: %zu samples, %016llx\n", name, front.samples, (unsigned long long)front.sound);
    EXPECT(front.sound && front.samples / 799 >= PLAY_TICKS - 1);
    core_take_state(&core, &state);
    snprintf(path, sizeof path, "%s.state", name);
    bytes_write(&state, path);
    core_take_save(&core, &save);
    snprintf(path, sizeof path, "%s.srm", name);
    bytes_write(&save, path);
    EXPECT(best_in(&save) > 0);

    start_muncher(content, &save);
    core_frames(&core, 0, 30);
    snprintf(path, sizeof path, "%s-again.ppm", name);
    picture_write(path);
    front.option = NULL;
}

static void a_state_goes_on_alike_and_never_lowers_the_best(const Bytes *content)
{
    start_muncher(content, NULL);
    play(0, 150);
    core_take_state(&core, &state);
    const unsigned early = best_now();
    play(150, PLAY_TICKS);
    core_take_state(&core, &other_state);
    const unsigned best = best_now();
    EXPECT(best > early);
    EXPECT(core.unserialize(state.data, state.size));
    play(150, 200);
    EXPECT(best_now() == best);

    /* Before the first frame, as when a front end resumes by itself. */
    start(content, NULL);
    EXPECT(core.unserialize(state.data, state.size));
    play(150, PLAY_TICKS);
    core_take_state(&core, &state);
    EXPECT(same(&state, &other_state) && best_now() == best);
}

/* Through the launcher, a game and back; or through an image with its flicker blended. */
static uint32_t tour(const Bytes *content, int tick)
{
    if (content)
        return busy_pad(tick);
    return tick < 10 ? (tick < 5 ? 0 : PRESS(A)) : tick < 200 ? busy_pad(tick) : PRESS(SELECT);
}

static void running_ahead_changes_nothing(const Bytes *content, const Core *helper)
{
    enum { TICKS = 260 };
    static uint64_t pictures[TICKS];
    start(content, content ? NULL : &at_muncher);
    for (int tick = 0; tick < TICKS; tick++) {
        core_frames(&core, tour(content, tick), 1);
        pictures[tick] = front.picture;
    }
    const uint64_t sound = front.sound;
    core_take_save(&core, &save);

    EXPECT(!helper || core_start(helper, content, NULL));
    start(content, content ? NULL : &at_muncher);
    for (int tick = 0; tick < TICKS; tick++) {
        const uint32_t pad = tour(content, tick);
        core_frame_ahead(&core, helper, pad);
        if (tick + 2 < TICKS && tour(content, tick + 1) == pad && tour(content, tick + 2) == pad)
            EXPECT(front.picture == pictures[tick + 2]);
    }
    EXPECT(front.sound == sound && best_now() > 0 && same(&save, &other_save));
    if (helper)
        helper->deinit();
}

static void choose(const char *option, const char *value)
{
    front.option = option, front.value = value, front.option_changed = true;
}

static void options_take_effect(void)
{
    start_muncher(NULL, NULL);
    choose("tinyjoypad_colour", "yellow and blue");
    core_frames(&core, 0, 30);
    unsigned yellow = 0, blue = 0;
    for (size_t i = 0; i < 128 * 64; i++) {
        yellow += i < 128 * 16 && front.pixels[i] == 0xffd92e;
        blue += i >= 128 * 16 && front.pixels[i] == 0x4cc8ff;
    }
    EXPECT(yellow > 100 && blue > 100);

    /* Down switches the sound off, and is on the left when the picture is turned clockwise. */
    core_frames(&core, PRESS(DOWN), 5);
    core_take_save(&core, &save);
    start_muncher(NULL, NULL);
    choose("tinyjoypad_rotation", "90");
    core_frames(&core, 0, 30);
    core_frames(&core, PRESS(LEFT), 5);
    core_take_save(&core, &other_save);
    EXPECT(front.width == 64 && front.height == 128);
    EXPECT(slot_of(&save, "saves/muncher.eeprom") && same(&save, &other_save));

    choose(NULL, NULL);
    start(&hex, NULL);
    EXPECT(strstr(front.boards, "Board; auto|tinyjoypad|") && strstr(front.boards, "|arcade|"));
    core_frames(&core, 0, 30);
    choose("tinyjoypad_board", "arcade");
    core_frames(&core, 0, 250);
    EXPECT(strstr(front.message, "drawn nothing"));
    const uint64_t dark = front.picture;
    choose("tinyjoypad_board", "auto");
    core_frames(&core, 0, 30);
    EXPECT(front.picture != dark);
    choose(NULL, NULL);
}

static void expect_refusal(const Bytes *bad, const char *words)
{
    static Bytes before, after;
    core_take_state(&core, &before);
    EXPECT(!core.unserialize(bad->data, bad->size) && strstr(front.message, words));
    core_take_state(&core, &after);
    EXPECT(same(&before, &after));
}

static void bad_input_is_refused_and_spoils_nothing(void)
{
    core.deinit();
    EXPECT(!core_start(&core, &(Bytes){":10", 3}, NULL) && strstr(front.message, "100%s.hex"));
    start_muncher(NULL, NULL);
    play(0, 30);
    core_take_state(&core, &state);
    other_state = state, other_state.size = 9000;
    expect_refusal(&other_state, "cut off");
    other_state = state, other_state.data[9000] ^= 1;
    expect_refusal(&other_state, "damaged");
    other_state = state, other_state.data[32] = 2;
    expect_refusal(&other_state, "later release");
    expect_refusal(&hex, "not a TinyJoypad save state");
    /* Whatever is changed around the game's own state, which has a check. */
    for (uint32_t i = 0, seed = 1; i < 150; i++, seed = seed * 1664525 + 1013904223) {
        other_state = state, other_state.data[(seed >> 8) % 220] = (uint8_t)(seed >> 24);
        core.unserialize(other_state.data, other_state.size);
        core_frames(&core, 0, 1);
    }

    save = at_muncher, save.data[16] = 2;
    start(NULL, &save);
    EXPECT(core.unserialize(state.data, state.size));
    play(30, PLAY_TICKS);
    core_take_save(&core, &other_save);
    EXPECT(same(&save, &other_save) && front.messages == 1 && strstr(front.message, "later"));
}

static void open_stored(const Bytes *content, const char *name, const char *picture)
{
    bytes_read(&state, tests, name);
    start(content, NULL);
    EXPECT(core.unserialize(state.data, state.size));
    core_frames(&core, 0, 60);
    EXPECT(front.width == (picture ? 128 : 400));
    if (picture)
        picture_write(picture);
}

static void stored_files_open(void)
{
    open_stored(NULL, "ports/libretro/stored/launcher-1.state", NULL);
    core_frames(&core, PRESS(A), 1);
    core_take_save(&core, &save);
    EXPECT(strcmp((char *)slot_of(&save, "last-game") + NAME_BYTES + 2, "muncher") == 0);
    open_stored(NULL, "ports/libretro/stored/muncher-1.state", "stored.ppm");
    open_stored(&hex, "ports/libretro/stored/muncher-1.state", "stored-in-image.ppm");
    open_stored(NULL, "player/session/states/native-1.state", "desktop.ppm");
    core_take_state(&core, &state);

    bytes_read(&save, tests, "ports/libretro/stored/launcher-1.srm");
    start_muncher(NULL, &save);
    core_frames(&core, 0, 30);
    picture_write("stored-save.ppm");
    EXPECT(best_in(&save) > 0 && best_now() == best_in(&save));
}

int main(int argc, char **argv)
{
    EXPECT(argc == 3 || argc == 5);
    core = core_find(argv[3]);
    tests = argv[2];
    bytes_read(&hex, argv[1], "muncher.hex");
    write_presses();
    the_launcher_moves_and_remembers();
    a_game_plays_and_its_score_lasts(NULL, "game");
    a_game_plays_and_its_score_lasts(&hex, "image");
    for (int with_content = 0; with_content < 2; with_content++) {
        const Bytes *content = with_content ? &hex : NULL;
        a_state_goes_on_alike_and_never_lowers_the_best(content);
        running_ahead_changes_nothing(content, NULL);
        if (argc == 5) {
            second = core_find(argv[4]);
            running_ahead_changes_nothing(content, &second);
        }
    }
    options_take_effect();
    bad_input_is_refused_and_spoils_nothing();
    stored_files_open();
    core.deinit();
    return 0;
}
