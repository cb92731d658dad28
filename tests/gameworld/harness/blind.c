/* Players who never look at the screen. */
#include "base/memory.h"
#include "tests/gameworld/harness/players.h"

enum { TAP_TICKS = 6, SHORTEST_SWEEP = 20, LONGEST_SWEEP = 120 };
enum { LEFT = BUTTON_LEFT, RIGHT = BUTTON_RIGHT, UP = BUTTON_UP, DOWN = BUTTON_DOWN };

static const struct Habit {
    const char *name;
    uint8_t held, tapped;
    uint8_t sweep[4]; /* in turn, at a pace that the seed chooses */
    bool mashes;
} HABITS[] = {
    {.name = "idle"},
    {"hold fire", .held = BUTTON_FIRE},
    {"hold left", .held = LEFT},
    {"hold right", .held = RIGHT},
    {"hold up", .held = UP},
    {"hold down", .held = DOWN},
    {"hold left, fire", .held = LEFT | BUTTON_FIRE},
    {"hold right, fire", .held = RIGHT | BUTTON_FIRE},
    {"hold up, fire", .held = UP | BUTTON_FIRE},
    {"hold down, fire", .held = DOWN | BUTTON_FIRE},
    {"tap fire", .tapped = BUTTON_FIRE},
    {"sweep across", .sweep = {LEFT, RIGHT, LEFT, RIGHT}},
    {"sweep across, fire", .held = BUTTON_FIRE, .sweep = {LEFT, RIGHT, LEFT, RIGHT}},
    {"sweep across, tap", .tapped = BUTTON_FIRE, .sweep = {LEFT, RIGHT, LEFT, RIGHT}},
    {"sweep upright, fire", .held = BUTTON_FIRE, .sweep = {UP, DOWN, UP, DOWN}},
    {"sweep round, tap", .tapped = BUTTON_FIRE, .sweep = {LEFT, UP, RIGHT, DOWN}},
    {"mash", .mashes = true},
};
_Static_assert(COUNT_OF(HABITS) == BLIND_PLAYERS, "players.h counts them");

const char *blind_name(size_t player)
{
    return HABITS[player].name;
}

static uint8_t mashed(void)
{
    static const uint8_t STICK[] = {0, LEFT,      RIGHT,      UP,          DOWN,
                                    0, LEFT | UP, RIGHT | UP, LEFT | DOWN, RIGHT | DOWN};
    const uint8_t stick = STICK[test_random(COUNT_OF(STICK))];
    return test_random(2) ? stick | BUTTON_FIRE : stick;
}

void blind_play(size_t player, uint32_t most_ticks, Outcome *outcome)
{
    const struct Habit *habit = &HABITS[player];
    const uint32_t sweep_ticks = SHORTEST_SWEEP + test_random(LONGEST_SWEEP - SHORTEST_SWEEP);
    uint8_t buttons = 0;
    for (uint32_t tick = 0; tick < most_ticks; tick++) {
        if (!habit->mashes)
            buttons = habit->held | habit->sweep[tick / sweep_ticks % 4] |
                      (tick / TAP_TICKS % 2 ? habit->tapped : 0);
        else if (!test_random(TAP_TICKS))
            buttons = mashed();
        if (!outcome_tick(outcome, buttons))
            return;
    }
}
