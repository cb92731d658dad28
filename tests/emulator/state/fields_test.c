/* A machine's record. The chip's tests also pass each of their programs through records. */
#include <glob.h>
#include <string.h>

#include "emulator/wiring.h"
#include "host/image/image_file.h"
#include "tests/emulator/chip/bench.h"
#include "tests/fuzz/machine.h"
#include "tests/support/random.h"

static const Image IDLE_LOOP = {.flash = {0xff, 0xcf}, .size = 2};

TEST(every_member_has_a_field)
{
#if __has_builtin(__builtin_clear_padding)
    Machine *original = machine_create(&IDLE_LOOP, &(MachineConfig){0});
    Machine *copy = machine_create(&IDLE_LOOP, &(MachineConfig){0});
    Buffer record = {0};
    machine_write_fields(original, &record);
    memset(&copy->chip.state, 1, sizeof copy->chip.state);
    memset(&copy->board, 1, sizeof copy->board);
    assert_true(machine_read_fields(copy, record.bytes, record.size, &(Error){0}));
    __builtin_clear_padding(&copy->chip.state);
    __builtin_clear_padding(&copy->board);
    __builtin_clear_padding(&original->board);
    assert_same_state(original, copy);
    buffer_free(&record);
    machine_destroy(original);
    machine_destroy(copy);
#else
    skip();
#endif
}

static void play_through_records(const char *path, uint64_t seed)
{
    enum { MOMENTS = 40 };
    Image image;
    assert_true(image_load(&image, path, &(Error){0}));
    const MachineConfig config = {.adc_noise = 2};
    Machine *straight = machine_create(&image, &config);
    Relay relay = {machine_create(&image, &config), machine_create(&image, &config)};
    for (uint32_t moment = 0; moment < MOMENTS; moment++) {
        const uint64_t until = machine_time(straight) + random_below(&seed, 50 * MS);
        const uint8_t switches = (uint8_t)random_below(&seed, 32);
        machine_set_switches(straight, switches);
        machine_set_switches(relay.running, switches);
        machine_run(straight, until, false);
        relay_run(&relay, until, 1);
        assert_same_state(straight, relay.running);
    }
    machine_destroy(straight);
    relay_end(&relay);
}

TEST(restored_games_run_on_identically)
{
    glob_t images;
    if (glob(BUILD_FOLDER "/firmware/*.hex", 0, NULL, &images) != 0)
        skip();
    for (size_t i = 0; i < images.gl_pathc; i++)
        play_through_records(images.gl_pathv[i], i);
    globfree(&images);
}

static void assert_refused(Machine *machine, const char *field)
{
    Machine *other = machine_create(&IDLE_LOOP, &(MachineConfig){0});
    Buffer record = {0};
    Error error;
    machine_write_fields(machine, &record);
    assert_false(machine_read_fields(other, record.bytes, record.size, &error));
    assert_non_null(strstr(error.text, field));
    assert_int_equal(machine_time(other), 0);
    buffer_free(&record);
    machine_destroy(other);
    machine_destroy(machine);
}

/* A day old, with one register changed behind its peripheral's back. */
static Machine *forged(uint8_t address, uint8_t value)
{
    Machine *machine = machine_create(&IDLE_LOOP, &(MachineConfig){0});
    machine_run(machine, UINT64_C(86400) * BOARD_CLOCK_HZ, false);
    machine_poke(machine, address, value);
    return machine;
}

TEST(what_would_take_for_ever_is_refused)
{
    assert_refused(forged(WDTCR, WDIE), "'watchdog.start_time'");
    assert_refused(forged(TCCR1, 0x11), "'timer1.synced'");
    Machine *machine = forged(ADCSRA, ADEN | ADATE);
    machine->chip.state.due[EVENT_ADC] = 1;
    assert_refused(machine, "'adc.due'");
    machine = forged(TCCR0B, 1);
    machine->chip.state.timers[TIMER0].down = true;
    assert_refused(machine, "'timer0.down'");
}

TEST(random_values_are_refused_or_run)
{
    enum { TRIES = 600, MOST_PATCHES = 8 };
    for (uint64_t try = 0; try < TRIES; try++) {
        uint8_t input[MACHINE_PROGRAM_BYTES + MOST_PATCHES * MACHINE_PATCH_BYTES];
        uint64_t seed = try;
        for (size_t i = 0; i < sizeof input; i++)
            input[i] = (uint8_t)random_below(&seed, 256);
        LLVMFuzzerTestOneInput(input, sizeof input - try % MOST_PATCHES * MACHINE_PATCH_BYTES);
    }
    assert_in_range(machine_records_accepted, TRIES / 5, TRIES * 4 / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_has_a_field),
        cmocka_unit_test(restored_games_run_on_identically),
        cmocka_unit_test(what_would_take_for_ever_is_refused),
        cmocka_unit_test(random_values_are_refused_or_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
