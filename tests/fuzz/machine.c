/* A machine's record, with any values in its fields, is refused and changes nothing, or runs.
 * The input is a program, as pairs of a register and a value, and then patches to the record. */
#include <string.h>

#include "emulator/chip/opcodes.h"
#include "emulator/chip/registers.h"
#include "emulator/machine.h"
#include "tests/fuzz/machine.h"

enum { VECTORS = 15, SEI = 0x9478, LDI_R16 = 0xe000, IN_R16 = 0xb100, OUT_R16 = 0xb900 };
enum { RJMP = 0xc000, RUN_TIME = 20000, MOST_FIELDS = 160 };

size_t machine_records_accepted;

typedef struct Value {
    char *bytes;
    size_t size;
} Value;

static void emit(Image *image, uint32_t word)
{
    image->flash[image->size++] = (uint8_t)word;
    image->flash[image->size++] = (uint8_t)(word >> 8);
}

static void write_program(Image *image, const uint8_t *pairs)
{
    *image = (Image){0};
    emit(image, RJMP | (VECTORS - 1));
    while (image->size < 2 * VECTORS)
        emit(image, OPCODE_RETI);
    for (const uint8_t *pair = pairs; pair < pairs + MACHINE_PROGRAM_BYTES; pair += 2) {
        const uint32_t io = (pair[0] & 0x3fU) % (SPL - IO_START);
        emit(image, LDI_R16 | (pair[1] & 0xf0U) << 4 | (pair[1] & 0xfU));
        emit(image, (pair[0] < 0xc0 ? OUT_R16 : IN_R16) | (io & 0x30) << 5 | (io & 0xf));
    }
    emit(image, SEI);
    emit(image, OPCODE_SLEEP);
    emit(image, RJMP | ((VECTORS - 1 - image->size / 2) & 0xfff));
}

static size_t list_values(const Buffer *record, Value *values, char **data)
{
    size_t count = 0;
    for (char *at = record->bytes; at < record->bytes + record->size; count++) {
        REQUIRE(count < MOST_FIELDS);
        const uint8_t *size = (const uint8_t *)at + 1 + at[0];
        values[count] = (Value){at + 1 + at[0] + 4, (size_t)(size[0] | size[1] << 8)};
        if (values[count].size == RAM_END)
            *data = values[count].bytes;
        at = values[count].bytes + values[count].size;
    }
    return count;
}

/* A patch is a field, a place in it, and a byte. Half of them are for the I/O registers. */
static void patch(Buffer *record, const uint8_t *patches, size_t size)
{
    Value values[MOST_FIELDS];
    char *data = NULL;
    const size_t count = list_values(record, values, &data);
    REQUIRE(data);
    for (const uint8_t *at = patches; at + MACHINE_PATCH_BYTES <= patches + size;
         at += MACHINE_PATCH_BYTES) {
        const Value value = at[0] < count ? values[at[0]] : (Value){data + IO_START, 0x40};
        value.bytes[at[1] % value.size] = (char)at[2];
    }
}

static void run(Machine *machine)
{
    static Light light;
    const uint64_t until = machine_time(machine) + RUN_TIME;
    const int16_t *samples = NULL;
    REQUIRE(machine_run(machine, until, false) == MACHINE_CRASHED ||
            machine_time(machine) >= until);
    machine_set_switches(machine, (uint8_t)until & 0x1f);
    machine_frame(machine, &(Frame){0});
    machine_light(machine, &light);
    machine_sound(machine, &samples);
    machine_tone_half_period(machine);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Image image;
    if (size < MACHINE_PROGRAM_BYTES)
        return 0;
    write_program(&image, data);
    Machine *machine = machine_create(&image, &(MachineConfig){.sound = true});
    machine_run(machine, 8U * data[1], false);
    Buffer before = {0}, record = {0};
    machine_write_fields(machine, &before);
    machine_write_fields(machine, &record);
    patch(&record, data + MACHINE_PROGRAM_BYTES, size - MACHINE_PROGRAM_BYTES);
    Error error;
    if (machine_read_fields(machine, record.bytes, record.size, &error)) {
        machine_records_accepted++;
        run(machine);
    } else {
        REQUIRE(memcmp(before.bytes, record.bytes, before.size) != 0);
        buffer_free(&record);
        machine_write_fields(machine, &record);
        REQUIRE(memcmp(before.bytes, record.bytes, before.size) == 0);
    }
    buffer_free(&before);
    buffer_free(&record);
    machine_destroy(machine);
    return 0;
}
