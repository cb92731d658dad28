#include "emulator/board/bus.h"
#include "emulator/chip/registers.h"
#include "tests/emulator/chip/bench.h"

#define FIXTURE "serial"

TEST(a_usi_master_is_acknowledged)
{
    const Trace *trace = RUN("writes_to_the_panel");
    uint8_t address = 0;
    assert_reports(trace, 0, 0, 0);
    assert_true(machine_panel_on(trace->machine));
    assert_false(machine_unanswered_address(trace->machine, &address));
    assert_int_equal(trace->pins[BOARD_PIN_SCL].count, 1 + 3 * 18);
}

TEST(an_absent_deaf_or_different_panel_is_silent)
{
    const MachineConfig configs[] = {
        {.no_panel = true}, {.panel_deaf_ms = 1}, {.panel_address = 0x3d}};
    for (uint32_t index = 0; index < 3; index++) {
        const Trace *trace = RUN("writes_to_the_panel", .config = configs[index]);
        uint8_t address = 0;
        assert_reports(trace, 1, 1, 1);
        assert_false(machine_panel_on(trace->machine));
        assert_true(machine_unanswered_address(trace->machine, &address));
        assert_int_equal(address, 0x3c);
    }
}

TEST(the_usi_sees_start_and_stop_and_counts_strobes)
{
    assert_reports(RUN("holds_the_clock_after_a_start"), USISIF, 0, PB2, USIPF);
    assert_reports(RUN("software_clock"), 0x15 << 3 | 7);
}

/* Nine clock pulses. Returns the events that they caused. */
static uint32_t clock_byte(Bus *bus, uint64_t *time, uint8_t byte, uint32_t high, uint32_t low)
{
    uint32_t events = 0;
    for (uint32_t bit = 0; bit < 9; bit++) {
        bool sda = bit < 8 && (byte << bit & 0x80);
        assert_int_equal(bus->acknowledging, bit == 8);
        bus_update(bus, *time, false, sda);
        bus_update(bus, *time += low, true, sda);
        BusEvent event = bus_update(bus, *time += high, false, sda);
        assert_true(event == BUS_NOTHING || bus->byte == byte);
        events += event;
    }
    return events;
}

TEST(the_bus_decodes_bytes_and_keeps_the_shortest_times)
{
    Bus bus = {0};
    uint64_t time = 100;
    bus_init(&bus, 0x3c, 0);
    bus_update(&bus, time, true, false);
    bus_update(&bus, ++time, false, false);
    assert_int_equal(clock_byte(&bus, &time, 0x78, 5, 20), BUS_SELECTED);
    assert_int_equal(clock_byte(&bus, &time, 0xa5, 9, 9), BUS_BYTE);
    assert_int_equal(bus.least_high, 5);
    assert_int_equal(bus.least_low, 9);
    assert_int_equal(bus.least_period, 5 + 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_usi_master_is_acknowledged),
        cmocka_unit_test(an_absent_deaf_or_different_panel_is_silent),
        cmocka_unit_test(the_usi_sees_start_and_stop_and_counts_strobes),
        cmocka_unit_test(the_bus_decodes_bytes_and_keeps_the_shortest_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
