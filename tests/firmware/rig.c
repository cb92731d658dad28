#include "tests/firmware/rig.h"

#include <stdlib.h>

#include "base/memory.h"
#include "host/image/image_file.h"
#include "player/console/buttons.h"
#include "tests/firmware/probe/probe.h"
#include "tests/support/check.h"

Machine *rig_machine(const char *build, const char *name, const MachineConfig *config)
{
    Error error;
    Image image;
    char *path = memory_format("%s/test-firmware/%s/%s", BUILD_FOLDER, build, name);
    if (!image_load(&image, path, &error))
        fail_msg("%s", error.text);
    free(path);
    return machine_create(&image, config);
}

void rig_start(Rig *rig, const char *build, const MachineConfig *config, const uint8_t *eeprom)
{
    *rig = (Rig){.machine = rig_machine(build, "probe.hex", config)};
    for (size_t i = 0; eeprom && i < BOARD_EEPROM_BYTES; i++)
        machine_eeprom(rig->machine)[i] = eeprom[i];
    native_start(&rig->native, &PROBE, eeprom);
}

void rig_stop(Rig *rig)
{
    native_stop(&rig->native);
    machine_destroy(rig->machine);
}

static void check_frame(Rig *rig)
{
    Frame wanted;
    native_frame(&rig->native, &wanted);
    assert_memory_equal(&rig->frame, &wanted, sizeof wanted);
}

void rig_hold(Rig *rig, uint8_t switches, uint32_t ticks)
{
    machine_set_switches(rig->machine,
                         switches & BOARD_GESTURE_PAUSE ? buttons_on_board(switches) : switches);
    while (ticks) {
        const MachineStop stop =
            machine_run(rig->machine, machine_time(rig->machine) + BOARD_CLOCK_HZ, true);
        if (stop == MACHINE_INPUT_LATCHED) {
            native_tick(&rig->native, buttons_resolve(switches));
            ticks--;
            continue;
        }
        assert_int_equal(stop, MACHINE_FRAME_SENT);
        machine_frame(rig->machine, &rig->frame);
        rig->frames++;
        if (!rig->unchecked)
            check_frame(rig);
    }
}

void rig_begin_play(Rig *rig)
{
    rig_hold(rig, 0, 1);
    rig_hold(rig, BOARD_SWITCH_FIRE, 1);
    rig_hold(rig, 0, 2);
}
