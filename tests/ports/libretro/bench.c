/* CPU time through the libretro interface, in microseconds. usage: CORE.so [FILE.hex] */
#include <time.h>

#include "tests/ports/expect.h"
#include "tests/ports/libretro/front_end.h"

enum { ROUNDS = 2000 };

static Core core;
static Bytes hex, state;
static int turn;

static void idle(void)
{
    core_frames(&core, 0, 1);
}

static void frame(void)
{
    core_frames(&core, busy_pad(turn % 600), 1);
}

static void frame_ahead(void)
{
    core_frame_ahead(&core, NULL, busy_pad(turn % 600));
}

static void save(void)
{
    core_take_state(&core, &state);
}

static void load(void)
{
    EXPECT(core.unserialize(state.data, state.size));
}

static void measure(const char *name, void (*step)(void))
{
    const clock_t start = clock();
    for (turn = 0; turn < ROUNDS; turn++)
        step();
    printf("%-26s %7.1f\n", name, (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / ROUNDS);
}

int main(int argc, char **argv)
{
    EXPECT(argc == 2 || argc == 3);
    core = core_find(argv[1]);
    front.hasty = true;
    if (argc == 3)
        bytes_read(&hex, *argv[2] == '/' ? "" : ".", argv[2]);
    EXPECT(core_start(&core, argc == 3 ? &hex : NULL, NULL));
    if (argc == 2) {
        measure("frame of the launcher", idle);
        core_frames(&core, PRESS(A), 1);
    }
    measure("frame", frame);
    measure("frame, two ahead", frame_ahead);
    measure("save a state", save);
    measure("load it", load);
    front.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    measure("save a state to run ahead", save);
    measure("load it", load);
    return 0;
}
