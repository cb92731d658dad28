/* The power fails during each byte of a save, leaving that byte garbled. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tests/firmware/probe/probe.h"
#include "tests/firmware/rig.h"
#include "tests/support/check.h"

enum { SAVED_WITHIN_TICKS = 220, MAX_WRITES = 32 };

typedef struct Eeprom {
    uint8_t bytes[BOARD_EEPROM_BYTES];
} Eeprom;

/* The EEPROM before a save and after each of its writes. */
typedef struct Save {
    Eeprom after[MAX_WRITES + 1];
    size_t addresses[MAX_WRITES + 1], writes;
} Save;

/* The progress and the best score, as a starting game shows or holds them. */
typedef struct Shown {
    uint8_t saved[PROBE_SAVED_BYTES];
    uint8_t best[FRAME_WIDTH];
} Shown;

typedef Shown (*Start)(const Eeprom *eeprom);

static Machine *restarted;
static void *at_power_up;

static Shown start_firmware(const Eeprom *eeprom)
{
    Frame frame;
    Shown shown;
    machine_load_state(restarted, at_power_up);
    memcpy(machine_eeprom(restarted), eeprom, sizeof *eeprom);
    assert_int_equal(machine_run(restarted, BOARD_CLOCK_HZ, true), MACHINE_INPUT_LATCHED);
    assert_int_equal(machine_run(restarted, BOARD_CLOCK_HZ, true), MACHINE_FRAME_SENT);
    machine_frame(restarted, &frame);
    memcpy(shown.saved, frame.pages[0] + PROBE_SAVED_COLUMN, sizeof shown.saved);
    memcpy(shown.best, frame.pages[FRAME_PAGES - 1], sizeof shown.best);
    return shown;
}

static Shown start_native(const Eeprom *eeprom)
{
    Native native;
    Shown shown = {0};
    native_start(&native, &PROBE, eeprom->bytes);
    native_stop(&native);
    memcpy(shown.saved, native.state.game, sizeof shown.saved);
    memcpy(shown.best, &native.state.runtime.save, sizeof(SaveHeader));
    memset(shown.best, 0, offsetof(SaveHeader, muted));
    return shown;
}

static void record_save(Rig *rig, Save *save)
{
    const uint8_t *eeprom = machine_eeprom(rig->machine);
    save->writes = 0;
    memcpy(save->after, eeprom, sizeof(Eeprom));
    rig_hold(rig, BOARD_SWITCH_UP, 1);
    for (int32_t tick = 0; tick < SAVED_WITHIN_TICKS; tick++) {
        rig_hold(rig, 0, 1);
        const Eeprom *last = &save->after[save->writes];
        if (memcmp(last, eeprom, sizeof *last) == 0)
            continue;
        size_t address = 0;
        while (last->bytes[address] == eeprom[address])
            address++;
        assert_true(++save->writes <= MAX_WRITES);
        save->addresses[save->writes] = address;
        save->after[save->writes] = *last;
        save->after[save->writes].bytes[address] = eeprom[address];
        assert_memory_equal(&save->after[save->writes], eeprom, sizeof(Eeprom));
    }
    assert_true(save->writes > PROBE_SAVED_BYTES);
}

/* The garbled byte takes every `stride`th value. */
static void cut_everywhere(const Save *save, Start start, uint32_t stride)
{
    const Shown old = start(&save->after[0]), new = start(&save->after[save->writes]);
    assert_memory_not_equal(old.saved, new.saved, sizeof old.saved);
    for (size_t write = 1; write <= save->writes; write++) {
        Eeprom cut = save->after[write];
        for (uint32_t garbled = 0; garbled <= UINT8_MAX; garbled += stride) {
            cut.bytes[save->addresses[write]] = (uint8_t)garbled;
            const Shown shown = start(&cut);
            if (memcmp(&shown, &old, sizeof old) != 0 && memcmp(&shown, &new, sizeof new) != 0)
                fail_msg("%u at address %zu shows a third value", garbled, save->addresses[write]);
        }
    }
}

/* The saves are the firmware's. It restarts from a sample of the garbled values, and the same
 * code, compiled natively, from all of them. The second run passes the sequence number's wrap. */
TEST(the_next_start_shows_the_old_value_or_the_new)
{
    static Save save;
    static const uint32_t EARLIER_SAVES[] = {0, 254};
    restarted = rig_machine("plain", "probe.hex", &(MachineConfig){0});
    at_power_up = memory_zeroed(machine_state_size());
    machine_save_state(restarted, at_power_up);
    for (size_t run = 0; run < COUNT_OF(EARLIER_SAVES); run++) {
        Native earlier;
        native_start(&earlier, &PROBE, NULL);
        native_tick(&earlier, BUTTON_FIRE);
        for (uint32_t i = 0; i < EARLIER_SAVES[run]; i++) {
            native_tick(&earlier, 0);
            native_tick(&earlier, BUTTON_UP);
            native_finish_save(&earlier);
        }
        native_stop(&earlier);
        Rig rig;
        rig_start(&rig, "plain", &(MachineConfig){0}, earlier.state.eeprom);
        rig_begin_play(&rig);
        for (int32_t generation = 0; generation < 4; generation++) {
            record_save(&rig, &save);
            cut_everywhere(&save, start_firmware, 51);
            cut_everywhere(&save, start_native, 1);
        }
        rig_stop(&rig);
    }
    free(at_power_up);
    machine_destroy(restarted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_start_shows_the_old_value_or_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
