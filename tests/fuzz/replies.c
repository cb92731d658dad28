/* Any bytes as what avrdude says, as requests to the emulated programmer, and as a chip's EEPROM
 * with noise on an Arduino's replies. The flasher always ends, and says why if it failed. */
#include "emulator/isp/stk500.h"
#include "host/flash/diagnosis.h"
#include "player/flash/flasher.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/memory_store.h"

enum { NOISE_BYTES = 3, STEP_MS = 500, MOST_STEPS = 20000, PROGRAM_BYTES = 200 };

/* Each three bytes are how many pass unharmed, and what then replaces one: 0xff loses it. */
typedef struct Noise {
    const uint8_t *next, *end;
    uint32_t passed;
} Noise;

static void try_avrdude(const uint8_t *data, size_t size)
{
    static const char *const NAMES[] = {"usbasp", "arduino", "avrispv2"};
    Error error = {""};
    Programmer programmer;
    char *output = fuzz_text(data, size);
    REQUIRE(programmer_named(&programmer, NAMES[size % COUNT_OF(NAMES)], "COM3", &error));
    REQUIRE(*diagnose_output(output, &programmer, &error) && *error.text);
    free(output);
}

static void try_requests(const uint8_t *data, size_t size)
{
    static Stk500 sketch;
    uint8_t reply[STK500_MAX_MESSAGE];
    sketch = (Stk500){0};
    isp_chip_factory_fresh(&sketch.chip.memory);
    for (size_t i = 0; i < size; i++)
        REQUIRE(stk500_receive(&sketch, data[i], reply) <= sizeof reply);
}

static void carry_reply(Flasher *flasher, Noise *noise, uint8_t byte)
{
    const uint8_t *next = noise->next;
    if (noise->end - next >= NOISE_BYTES && noise->passed++ == (next[0] % 80U) * 256 + next[1]) {
        noise->next += NOISE_BYTES;
        noise->passed = 0;
        byte = next[2];
        if (byte == 0xff)
            return;
    }
    flasher_input(flasher, &byte, 1);
}

static void exchange(Flasher *flasher, Stk500 *sketch, Noise *noise)
{
    uint8_t request[STK500_MAX_MESSAGE], reply[STK500_MAX_MESSAGE];
    const size_t size = flasher_output(flasher, request);
    for (size_t i = 0; i < size; i++) {
        const size_t count = stk500_receive(sketch, request[i], reply);
        for (size_t at = 0; at < count; at++)
            carry_reply(flasher, noise, reply[at]);
    }
    if (!size)
        flasher_elapse(flasher, STEP_MS);
}

static void try_flashing(const uint8_t *data, size_t size)
{
    static MemoryShelf shelf;
    static Stk500 sketch;
    static Image image = {.size = PROGRAM_BYTES};
    const Store store = memory_store(&shelf);
    const size_t saved = size < BOARD_EEPROM_BYTES ? 0 : BOARD_EEPROM_BYTES;
    memset(image.flash + PROGRAM_BYTES, 0xff, BOARD_FLASH_BYTES - PROGRAM_BYTES);
    sketch = (Stk500){0};
    isp_chip_factory_fresh(&sketch.chip.memory);
    memcpy(sketch.chip.memory.eeprom, data, saved);
    memcpy(sketch.chip.memory.flash, image.flash, size % 2 ? PROGRAM_BYTES : 0);
    Noise noise = {data + saved, data + size, 0};
    const FlashTask task = size % 8 > 5 ? FLASH_FETCH_SAVE : FLASH_WRITE;
    Flasher *flasher = flasher_start(&store, &(FlashOrder){.image = &image, .task = task});
    for (uint32_t steps = 0; flasher_progress(flasher).state == FLASH_RUNNING; steps++) {
        REQUIRE(steps < MOST_STEPS && flasher_progress(flasher).percent <= 100);
        exchange(flasher, &sketch, &noise);
    }
    const FlashProgress end = flasher_progress(flasher);
    REQUIRE(end.state == FLASH_DONE || (*end.cause && *end.explanation));
    flasher_free(flasher);
    memory_shelf_clear(&shelf);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_avrdude(data, size);
    try_requests(data, size);
    try_flashing(data, size);
    return 0;
}
