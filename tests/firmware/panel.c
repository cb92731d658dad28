/* The firmware on each kind of panel, and with each build option. */
#include "base/memory.h"
#include "tests/firmware/rig.h"
#include "tests/support/check.h"

enum { BUSY_TICKS = 120, LONGEST_WAIT_MS = 500 };

static const uint8_t ADDRESSES[] = {BOARD_PANEL_ADDRESS, BOARD_PANEL_ALTERNATE_ADDRESS};

/* Returns when the first tick began, in milliseconds. */
static uint64_t shows_the_game(const char *build, MachineConfig config)
{
    Rig rig;
    rig_start(&rig, build, &config, NULL);
    rig_hold(&rig, 0, 1);
    const uint64_t start = machine_time(rig.machine) / RIG_MILLISECOND;
    rig_begin_play(&rig);
    assert_true(rig.frames >= 3);
    rig_stop(&rig);
    return start;
}

/* With every page changing on every tick. Stops the rig. */
static MachineStats keeps_time(Rig *rig, uint32_t least_frames)
{
    rig_begin_play(rig);
    rig_hold(rig, 0, 10);
    const uint64_t start = machine_time(rig->machine);
    const uint32_t frames = rig->frames;
    rig_hold(rig, BOARD_SWITCH_FIRE, BUSY_TICKS);
    assert_true(rig->frames - frames >= least_frames);
    rig_hold(rig, 0, 10);
    const uint64_t wanted = (BUSY_TICKS + 10) * BOARD_TICK_CYCLES;
    assert_in_range(machine_time(rig->machine) - start, wanted - RIG_MILLISECOND,
                    wanted + RIG_MILLISECOND);
    assert_int_equal(machine_tone_half_period(rig->machine), rig->native.state.tone_half_period);
    const MachineStats stats = machine_stats(rig->machine);
    rig_stop(rig);
    return stats;
}

TEST(a_ready_panel_is_found_at_once_at_either_address)
{
    for (size_t i = 0; i < COUNT_OF(ADDRESSES); i++)
        assert_true(shows_the_game("plain", (MachineConfig){.panel_address = ADDRESSES[i]}) < 30);
}

TEST(a_slow_panel_is_waited_for)
{
    static const uint32_t DELAYS[] = {5, 101, 498, LONGEST_WAIT_MS};
    for (size_t i = 0; i < COUNT_OF(DELAYS) * COUNT_OF(ADDRESSES); i++) {
        const MachineConfig config = {.panel_address = ADDRESSES[i % 2],
                                      .panel_deaf_ms = DELAYS[i / 2]};
        assert_true(shows_the_game("plain", config) < config.panel_deaf_ms + 30);
    }
}

TEST(without_an_acknowledgement_the_game_goes_to_the_usual_address)
{
    Rig rig;
    uint8_t address = 0;
    rig_start(&rig, "plain", &(MachineConfig){.no_panel = true}, NULL);
    rig.unchecked = true;
    rig_hold(&rig, 0, 1);
    assert_in_range(machine_time(rig.machine) / RIG_MILLISECOND, LONGEST_WAIT_MS,
                    LONGEST_WAIT_MS + 50);
    rig_begin_play(&rig);
    assert_true(machine_unanswered_address(rig.machine, &address));
    assert_int_equal(address, BOARD_PANEL_ADDRESS);
    rig_stop(&rig);
}

TEST(a_panel_in_any_state_comes_up_right)
{
    for (uint32_t seed = 1; seed <= 30; seed++) {
        MachineConfig config = {.panel_scrambled = true, .seed = seed};
        shows_the_game("plain", config);
        config.panel = PANEL_SH1106;
        shows_the_game("PANEL_SH1106", config);
    }
}

TEST(the_plain_build_draws_every_tick)
{
    Rig rig;
    rig_start(&rig, "plain", &(MachineConfig){0}, NULL);
    keeps_time(&rig, BUSY_TICKS);
}

TEST(the_sh1106_build_draws_every_tick)
{
    Rig rig;
    rig_start(&rig, "PANEL_SH1106", &(MachineConfig){.panel = PANEL_SH1106}, NULL);
    keeps_time(&rig, BUSY_TICKS);
}

TEST(the_upside_down_build_looks_right_on_its_panel)
{
    Rig rig;
    rig_start(&rig, "PANEL_UPSIDE_DOWN", &(MachineConfig){.panel_scrambled = true}, NULL);
    keeps_time(&rig, BUSY_TICKS);
}

/* Fast-mode I2C: a period of 2.5 us, low for 1.3 and high for 0.6. */
TEST(the_400_khz_build_keeps_to_the_standard_and_to_time)
{
    Rig rig;
    rig_start(&rig, "BUS_400_KHZ", &(MachineConfig){0}, NULL);
    const MachineStats stats = keeps_time(&rig, BUSY_TICKS / 3);
    assert_true(stats.scl_period >= 40 && stats.scl_low >= 21 && stats.scl_high >= 10);
}

/* The least times from SCL's fall to a change of SDA, and from the panel's acknowledgement of its
 * address to SCL's rise. The emulated panel lets go of SDA at the very fall, which is left out. */
typedef struct Edges {
    uint64_t scl_fell, sda_moved, least_hold, least_ack_setup;
    uint32_t bits;
    bool scl, sda;
} Edges;

static void time_edges(void *context, uint64_t time, uint8_t levels)
{
    Edges *edges = context;
    const bool scl = levels >> BOARD_PIN_SCL & 1, sda = levels >> BOARD_PIN_SDA & 1;
    if (edges->scl && !scl)
        edges->scl_fell = time;
    if (sda != edges->sda) {
        edges->sda_moved = time;
        if (scl)
            edges->bits = 0;
        else if (time > edges->scl_fell && time - edges->scl_fell < edges->least_hold)
            edges->least_hold = time - edges->scl_fell;
    }
    if (scl && !edges->scl && ++edges->bits == 9 &&
        time - edges->sda_moved < edges->least_ack_setup)
        edges->least_ack_setup = time - edges->sda_moved;
    edges->scl = scl;
    edges->sda = sda;
}

static Edges edges_of(const char *build)
{
    Rig rig;
    Edges edges = {.least_hold = UINT32_MAX, .least_ack_setup = UINT32_MAX};
    rig_start(&rig, build, &(MachineConfig){0}, NULL);
    rig_hold(&rig, 0, 1);
    machine_watch_pins(rig.machine, time_edges, &edges);
    rig_begin_play(&rig);
    rig_stop(&rig);
    return edges;
}

/* A cycle is 62.5 ns. The panel may take 300 ns to pull SDA low, and asks for 100 ns of setup. */
TEST(the_acknowledgement_has_time_to_arrive)
{
    assert_in_range(edges_of("plain").least_ack_setup, 7, 40);
    assert_in_range(edges_of("BUS_400_KHZ").least_ack_setup, 7, 40);
}

TEST(the_400_khz_build_holds_data_for_300_ns)
{
    assert_in_range(edges_of("BUS_400_KHZ").least_hold, 5, 40);
}

TEST(the_8_mhz_build_keeps_time_and_pitch)
{
    Rig rig;
    rig_start(&rig, "CLOCK_8_MHZ", &(MachineConfig){0}, NULL);
    keeps_time(&rig, BUSY_TICKS / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ready_panel_is_found_at_once_at_either_address),
        cmocka_unit_test(a_slow_panel_is_waited_for),
        cmocka_unit_test(without_an_acknowledgement_the_game_goes_to_the_usual_address),
        cmocka_unit_test(a_panel_in_any_state_comes_up_right),
        cmocka_unit_test(the_plain_build_draws_every_tick),
        cmocka_unit_test(the_sh1106_build_draws_every_tick),
        cmocka_unit_test(the_upside_down_build_looks_right_on_its_panel),
        cmocka_unit_test(the_400_khz_build_keeps_to_the_standard_and_to_time),
        cmocka_unit_test(the_acknowledgement_has_time_to_arrive),
        cmocka_unit_test(the_400_khz_build_holds_data_for_300_ns),
        cmocka_unit_test(the_8_mhz_build_keeps_time_and_pitch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
