#include "player/session/state_file.h"

#include <string.h>

#include "base/fields.h"
#include "base/hash.h"
#include "base/little_endian.h"

static const char MAGIC[] = "TinyJoypad state";

enum { MAGIC_BYTES = sizeof MAGIC - 1, CHECK_BYTES = 8, VERSION = 1 };
enum { PRESS_TICK_BYTES = 4, PRESS_BYTES = PRESS_TICK_BYTES + 1 };

static void add_number(Buffer *out, uint64_t number, size_t size)
{
    uint8_t bytes[sizeof number];
    little_endian_put(bytes, size, number);
    buffer_add(out, bytes, size);
}

static void describe_image(Fields *fields, StateFile *file)
{
    const void *flash = file->image.flash;
    size_t size = file->has_image ? file->image.size : 0;
    fields_span(fields, "image", &flash, &size, BOARD_FLASH_BYTES);
    fields_require(fields, "image", size || file->kind == CONSOLE_NATIVE);
    if (fields->out || fields->failed)
        return;
    file->has_image = size != 0;
    file->image.size = (uint32_t)size;
    memset(file->image.flash, 0xff, BOARD_FLASH_BYTES);
    memcpy(file->image.flash, flash, size);
}

static void write_presses(Fields *fields, const StateFile *file)
{
    Buffer packed = {0};
    for (size_t i = 0; i < file->presses.count && file->presses.steps[i].tick < file->ticks; i++) {
        add_number(&packed, file->presses.steps[i].tick, PRESS_TICK_BYTES);
        add_number(&packed, file->presses.steps[i].buttons, 1);
    }
    fields_span(fields, "presses", &(const void *){packed.bytes}, &packed.size, STATE_MAX_BYTES);
    buffer_free(&packed);
}

static void read_presses(Fields *fields, StateFile *file)
{
    const void *span = NULL;
    size_t size = 0;
    fields_span(fields, "presses", &span, &size, STATE_MAX_BYTES);
    fields_require(fields, "presses", size % PRESS_BYTES == 0);
    for (size_t at = 0, earliest = 0; at < size && !fields->failed; at += PRESS_BYTES) {
        const uint8_t *press = (const uint8_t *)span + at;
        const uint32_t tick = (uint32_t)little_endian_get(press, PRESS_TICK_BYTES);
        fields_require(fields, "presses", tick >= earliest && tick < file->ticks);
        script_record(&file->presses, tick, press[PRESS_TICK_BYTES]);
        earliest = (size_t)tick + 1;
    }
}

static void describe_native(Fields *fields, StateFile *file)
{
    fields_require(fields, "ticks", file->ticks <= STATE_MAX_TICKS);
    fields_bytes(fields, "eeprom", file->first_eeprom, BOARD_EEPROM_BYTES);
    if (fields->out)
        write_presses(fields, file);
    else
        read_presses(fields, file);
    fields_u64(fields, "outcome", &file->outcome, UINT64_MAX);
}

static void describe_if_known(Fields *fields, const char *name, uint64_t *value)
{
    if (fields->out ? *value != 0 : fields_has(fields, name))
        fields_u64(fields, name, value, UINT64_MAX);
}

static void describe(Fields *fields, StateFile *file)
{
    describe_if_known(fields, "time", &file->label.time);
    describe_if_known(fields, "save", &file->label.save);
    describe_if_known(fields, "setup", &file->label.setup);
    file->kind = fields_choice(fields, "kind", file->kind, CONSOLE_IMAGE);
    fields_u16(fields, "tag", &file->tag, UINT16_MAX);
    describe_image(fields, file);
    fields_bool(fields, "recorded", &file->recorded);
    fields_u32(fields, "ticks", &file->ticks, UINT32_MAX);
    fields_bytes(fields, "picture", &file->picture, sizeof file->picture);
    if (file->kind == CONSOLE_NATIVE)
        describe_native(fields, file);
    else
        fields_span(fields, "machine", &file->machine, &file->machine_size, STATE_MAX_BYTES);
}

void state_file_write(StateFile *file, Buffer *out)
{
    const size_t start = out->size;
    buffer_add(out, MAGIC, MAGIC_BYTES);
    Fields fields = fields_writer(out);
    fields_u16(&fields, "version", &(uint16_t){VERSION}, UINT16_MAX);
    describe(&fields, file);
    add_number(out, hash_add(HASH_START, out->bytes + start, out->size - start), CHECK_BYTES);
}

bool state_file_read(StateFile *file, const char *name, const void *bytes, size_t size,
                     Error *error)
{
    *file = (StateFile){0};
    if (size < MAGIC_BYTES || memcmp(bytes, MAGIC, MAGIC_BYTES) != 0)
        return FAIL(error, "%s: not a TinyJoypad save state", name);
    const uint8_t *start = bytes, *check = start + size - CHECK_BYTES;
    if (size < MAGIC_BYTES + CHECK_BYTES ||
        little_endian_get(check, CHECK_BYTES) != hash_add(HASH_START, start, size - CHECK_BYTES))
        return FAIL(error, "%s: the state is damaged or cut off", name);
    Error cause;
    Fields fields = fields_reader(start + MAGIC_BYTES, size - MAGIC_BYTES - CHECK_BYTES, &cause);
    uint16_t version = 0;
    fields_u16(&fields, "version", &version, UINT16_MAX);
    if (version > VERSION)
        return FAIL(error, "%s: the state is from a later release; update this program", name);
    describe(&fields, file);
    if (!fields.failed)
        return true;
    script_free(&file->presses);
    return FAIL(error, "%s: the state is damaged: %s", name, cause.text);
}
