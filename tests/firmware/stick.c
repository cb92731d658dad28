/* The firmware's reading of the stick, at the corners of every tolerance. */
#include "base/memory.h"
#include "tests/firmware/probe/probe.h"
#include "tests/firmware/rig.h"
#include "tests/support/check.h"

enum { NOISE = 20, CORNERS = 16 };
enum {
    LEFT = BOARD_SWITCH_LEFT,
    RIGHT = BOARD_SWITCH_RIGHT,
    UP = BOARD_SWITCH_UP,
    DOWN = BOARD_SWITCH_DOWN,
};

static uint32_t off_by_5_percent(uint32_t ohms, bool high)
{
    return ohms / 100 * (high ? 105 : 95);
}

/* Each bit of `corner` takes one part to one of its limits. */
static MachineConfig board_at(uint32_t corner)
{
    const StickParts parts = {
        .pull_up_ohms = off_by_5_percent(BOARD_LADDER_PULL_UP_OHMS, corner & 1),
        .left_down_ohms = off_by_5_percent(corner & 2 ? 91000 : 82000, corner & 2),
        .right_up_ohms = off_by_5_percent(BOARD_LADDER_RIGHT_UP_OHMS, corner & 4),
        .reset_pull_up_ohms = corner & 8 ? 60000 : 30000,
    };
    return (MachineConfig){.stick = parts, .adc_noise = NOISE, .seed = corner + 1};
}

/* The rig compares every tick with the native game, which is told what is really held. */
TEST(every_position_is_decoded_at_every_corner)
{
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        Rig rig;
        const MachineConfig config = board_at(corner);
        rig_start(&rig, "plain", &config, NULL);
        rig_begin_play(&rig);
        for (int32_t position = 1; position <= (LEFT | RIGHT | UP | DOWN); position++) {
            /* Up with down is the gesture. */
            rig_hold(&rig, (uint8_t)(position & UP ? position & ~DOWN : position), 40);
            rig_hold(&rig, 0, 2);
        }
        assert_true(rig.frames > 600);
        rig_stop(&rig);
    }
}

/* The native game is told of the gesture on one tick, and the frames must agree from that tick on.
 * Noise may read a held gesture as up, so at the corners it is only asked to pause soon. */
TEST(the_gesture_pauses_at_every_corner_and_up_never_does)
{
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        for (uint8_t noise = 0; noise <= NOISE; noise += NOISE) {
            Rig rig;
            MachineConfig config = board_at(corner);
            config.adc_noise = noise;
            rig_start(&rig, "plain", &config, NULL);
            rig_begin_play(&rig);
            rig_hold(&rig, UP, 600);
            rig.unchecked = noise;
            rig_hold(&rig, BOARD_GESTURE_PAUSE, noise ? 5 : 1);
            rig_hold(&rig, 0, 2);
            assert_int_equal(machine_tone_half_period(rig.machine), 0);
            rig_hold(&rig, BOARD_SWITCH_FIRE, 3);
            assert_int_not_equal(machine_tone_half_period(rig.machine), 0);
            rig_stop(&rig);
        }
    }
}

TEST(rolling_from_up_to_down_does_not_pause)
{
    Rig rig;
    rig_start(&rig, "plain", &(MachineConfig){0}, NULL);
    rig_begin_play(&rig);
    for (uint32_t overlap_ms = 10; overlap_ms <= 90; overlap_ms += 10) {
        rig_hold(&rig, UP, 3);
        machine_set_switches(rig.machine, UP | DOWN);
        machine_run(rig.machine, machine_time(rig.machine) + overlap_ms * RIG_MILLISECOND, false);
        rig_hold(&rig, DOWN, 4);
        assert_int_equal(rig.frame.pages[0][PROBE_HELD_COLUMN], DOWN);
    }
    rig_stop(&rig);
}

/* With the lowest resistors, left then reads 789. */
TEST(left_is_left_with_next_to_no_pull_up_on_reset)
{
    Rig rig;
    MachineConfig config = board_at(1);
    config.stick.reset_pull_up_ohms = 10000000;
    config.adc_noise = 12;
    rig_start(&rig, "plain", &config, NULL);
    rig_begin_play(&rig);
    rig_hold(&rig, LEFT, 300);
    assert_int_equal(rig.frame.pages[0][PROBE_HELD_COLUMN], LEFT);
    rig_stop(&rig);
}

/* Lets go at moments that sweep the end of a tick, where the firmware samples. */
static void release_often(Rig *rig, uint8_t direction, uint32_t settle_us)
{
    enum { MOMENTS = 24 };
    const uint64_t window = (settle_us + 500ULL) * RIG_MILLISECOND / 1000;
    for (uint32_t moment = 0; moment < MOMENTS; moment++) {
        rig_hold(rig, direction, 3);
        assert_int_equal(rig->frame.pages[0][PROBE_HELD_COLUMN], direction);
        const uint64_t next_latch = machine_time(rig->machine) + BOARD_TICK_CYCLES;
        machine_run(rig->machine, next_latch - window * (moment + 1) / MOMENTS - 2000, false);
        for (uint32_t tick = 0; tick < 4; tick++) {
            rig_hold(rig, 0, 1);
            assert_int_equal(rig->frame.pages[0][PROBE_HELD_COLUMN] & ~direction, 0);
        }
        assert_int_equal(rig->frame.pages[0][PROBE_HELD_COLUMN], 0);
    }
}

TEST(a_release_never_reads_as_the_opposite_direction)
{
    static const uint32_t SETTLE_US[] = {0, 100, 1000, 10000};
    for (uint32_t corner = 0; corner < CORNERS; corner += 2) {
        Rig rig;
        MachineConfig config = board_at(corner + (corner >> 3));
        config.stick.settle_us = SETTLE_US[corner / 2 % COUNT_OF(SETTLE_US)];
        rig_start(&rig, "plain", &config, NULL);
        rig_begin_play(&rig);
        rig.unchecked = true;
        for (int32_t direction = LEFT; direction <= DOWN; direction <<= 1)
            release_often(&rig, (uint8_t)direction, config.stick.settle_us);
        rig_stop(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_is_decoded_at_every_corner),
        cmocka_unit_test(the_gesture_pauses_at_every_corner_and_up_never_does),
        cmocka_unit_test(rolling_from_up_to_down_does_not_pause),
        cmocka_unit_test(left_is_left_with_next_to_no_pull_up_on_reset),
        cmocka_unit_test(a_release_never_reads_as_the_opposite_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
