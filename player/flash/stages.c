#include "player/flash/stages.h"

#include <string.h>

#include "player/flash/trouble.h"

enum { READ_BYTES = STK500_MAX_BLOCK, EEPROM_RUN_BYTES = 16, WORD_BYTES = 2, BLOCK_HEADER = 4 };
/* An erase takes the chip 9 ms, and a fuse 4.5. */
enum { CHIP_REST_MS = 20 };
enum { SIGNATURE_BYTES = 3, MAX_REWRITES = 3, ATTINY85_DEVICE_CODE = 0x14 };

typedef enum StageName {
    RESTART, /* the sketch resets the chip only on entering programming mode afresh */
    DESCRIBE,
    ENTER,
    IDENTIFY,
    READ_FUSES,
    READ_EEPROM,
    READ_FLASH,
    REREAD_EEPROM,
    REIDENTIFY, /* a chip that came loose meanwhile read as the same blank twice */
    WRITE_FUSES,
    ERASE,
    READ_ERASED_EEPROM,
    WRITE_EEPROM,
    VERIFY_EEPROM,
    WRITE_FLASH,
    VERIFY_FLASH,
    LEAVE,
    STAGE_COUNT,
} StageName;

static void ask_command(Stages *stages, uint8_t command, size_t reply_bytes)
{
    link_ask(stages->link,
             &(LinkRequest){.bytes = &command, .size = 1, .reply_bytes = reply_bytes});
}

static void ask_chip(Stages *stages, uint8_t code, uint8_t what, uint8_t data)
{
    const uint8_t request[] = {STK_UNIVERSAL, code, what, 0, data};
    link_ask(stages->link, &(LinkRequest){.bytes = request,
                                          .size = sizeof request,
                                          .reply_bytes = 1,
                                          .rest_ms = code == ISP_CONTROL ? CHIP_REST_MS : 0});
}

static void ask_fuse(Stages *stages, Fuse fuse)
{
    const bool low_pair = fuse == FUSE_LOW || fuse == FUSE_EXTENDED;
    const bool second = fuse == FUSE_HIGH || fuse == FUSE_EXTENDED;
    ask_chip(stages, low_pair ? ISP_READ_LOW_OR_EXTENDED : ISP_READ_LOCK_OR_HIGH,
             second ? ISP_SECOND_OF_PAIR >> 8 : 0, 0);
}

/* The first call sets the address, and the second moves the block. `source` is NULL to read. */
static void ask_block(Stages *stages, uint8_t memory, const uint8_t *source, uint32_t size)
{
    stages->size = size;
    stages->addressing = !stages->addressing;
    if (stages->addressing) {
        const uint32_t word = stages->at / WORD_BYTES;
        const uint8_t request[] = {STK_LOAD_ADDRESS, (uint8_t)word, (uint8_t)(word >> 8)};
        link_ask(stages->link, &(LinkRequest){.bytes = request, .size = sizeof request});
        return;
    }
    uint8_t request[BLOCK_HEADER + ISP_FLASH_PAGE_BYTES] = {
        source ? STK_WRITE_BLOCK : STK_READ_BLOCK, (uint8_t)(size >> 8), (uint8_t)size, memory};
    if (source)
        memcpy(request + BLOCK_HEADER, source + stages->at, size);
    link_ask(stages->link,
             &(LinkRequest){.bytes = request,
                            .size = BLOCK_HEADER + (source ? size : 0),
                            .reply_bytes = source ? 0 : size,
                            .busy_ms = source && memory == 'E' ? size * STK_EEPROM_BYTE_MS : 0});
}

/* Each of these asks for the part at `at`, or returns false to skip it. */

static bool ask_leave(Stages *stages)
{
    ask_command(stages, STK_LEAVE_PROGRAMMING, 0);
    return true;
}

static bool ask_describe(Stages *stages)
{
    static const uint8_t REQUEST[1 + STK_DEVICE_BYTES] = {
        STK_SET_DEVICE,
        ATTINY85_DEVICE_CODE,
        [1 + STK_DEVICE_PAGE + 1] = ISP_FLASH_PAGE_BYTES,
        [1 + STK_DEVICE_EEPROM] = BOARD_EEPROM_BYTES >> 8,
        [1 + STK_DEVICE_FLASH + 2] = BOARD_FLASH_BYTES >> 8,
    };
    link_ask(stages->link, &(LinkRequest){.bytes = REQUEST, .size = sizeof REQUEST});
    return true;
}

static bool ask_enter(Stages *stages)
{
    ask_command(stages, STK_ENTER_PROGRAMMING, 0);
    return true;
}

static bool ask_signature(Stages *stages)
{
    ask_command(stages, STK_READ_SIGNATURE, SIGNATURE_BYTES);
    return true;
}

static bool ask_fuses(Stages *stages)
{
    ask_fuse(stages, (Fuse)stages->at);
    return true;
}

static bool ask_eeprom(Stages *stages)
{
    ask_block(stages, 'E', NULL, READ_BYTES);
    return true;
}

static bool ask_flash(Stages *stages)
{
    ask_block(stages, 'F', NULL, READ_BYTES);
    return true;
}

/* Each fuse is written, then read. */
static bool ask_write_fuses(Stages *stages)
{
    static const uint8_t WRITES[] = {[FUSE_LOW] = ISP_WRITE_LOW,
                                     [FUSE_HIGH] = ISP_WRITE_HIGH,
                                     [FUSE_EXTENDED] = ISP_WRITE_EXTENDED};
    const FuseSetting setting = fuses_setting(stages->plan->clock_mhz, stages->at / 2);
    if (stages->at % 2)
        ask_fuse(stages, setting.fuse);
    else
        ask_chip(stages, ISP_CONTROL, WRITES[setting.fuse], setting.value);
    return true;
}

static bool ask_erase(Stages *stages)
{
    ask_chip(stages, ISP_CONTROL, ISP_ERASE, 0);
    return true;
}

static bool ask_write_eeprom(Stages *stages)
{
    const uint8_t *wanted = stages->plan->eeprom;
    uint32_t end = stages->at;
    while (end < BOARD_EEPROM_BYTES && end - stages->at < EEPROM_RUN_BYTES &&
           memcmp(wanted + end, stages->chip.eeprom + end, WORD_BYTES) != 0)
        end += WORD_BYTES;
    stages->size = WORD_BYTES;
    if (end > stages->at)
        ask_block(stages, 'E', wanted, end - stages->at);
    return end > stages->at;
}

static bool ask_write_flash(Stages *stages)
{
    const uint8_t *wanted = stages->plan->image.flash;
    stages->size = ISP_FLASH_PAGE_BYTES;
    if (bytes_are_blank(wanted + stages->at, ISP_FLASH_PAGE_BYTES))
        return false;
    ask_block(stages, 'F', wanted, ISP_FLASH_PAGE_BYTES);
    return true;
}

/* Each of these takes the answer's data. */

static void expect(Stages *stages, const uint8_t *data, const uint8_t *memory)
{
    if (memcmp(data, memory + stages->at, stages->size) != 0)
        plan_fail(stages->plan, trouble_mismatch(&stages->plan->error));
}

static void take_signature(Stages *stages, const uint8_t *data)
{
    const uint32_t signature = (uint32_t)data[0] << 16 | (uint32_t)data[1] << 8 | data[2];
    const char *cause = trouble_signature(signature, &stages->plan->error);
    if (cause)
        plan_fail(stages->plan, cause);
}

static void take_fuses(Stages *stages, const uint8_t *data)
{
    stages->chip.fuses[stages->at] = *data;
}

static void take_eeprom(Stages *stages, const uint8_t *data)
{
    memcpy(stages->chip.eeprom + stages->at, data, stages->size);
}

static void take_flash(Stages *stages, const uint8_t *data)
{
    memcpy(stages->chip.flash + stages->at, data, stages->size);
}

static void expect_old_eeprom(Stages *stages, const uint8_t *data)
{
    expect(stages, data, stages->chip.eeprom);
}

static void expect_new_eeprom(Stages *stages, const uint8_t *data)
{
    expect(stages, data, stages->plan->eeprom);
}

static void expect_new_flash(Stages *stages, const uint8_t *data)
{
    expect(stages, data, stages->plan->image.flash);
}

/* A wrong fuse can still be mended now; once RESET is released, it may end ISP. */
static void expect_fuse(Stages *stages, const uint8_t *data)
{
    const FuseSetting setting = fuses_setting(stages->plan->clock_mhz, stages->at / 2);
    if (stages->at % 2 == 0 || fuses_match(setting, *data))
        return;
    if (stages->rewrites++ == MAX_REWRITES)
        plan_fail(stages->plan, trouble_mismatch(&stages->plan->error));
    stages->at--;
    stages->size = 0;
}

static const struct {
    bool (*ask)(Stages *stages);
    void (*take)(Stages *stages, const uint8_t *data);
    uint32_t end;
    uint8_t percent; /* at its start */
} STAGES[STAGE_COUNT] = {
    [RESTART] = {ask_leave, NULL, 1, 0},
    [DESCRIBE] = {ask_describe, NULL, 1, 1},
    [ENTER] = {ask_enter, NULL, 1, 1},
    [IDENTIFY] = {ask_signature, take_signature, 1, 1},
    [READ_FUSES] = {ask_fuses, take_fuses, FUSE_COUNT, 2},
    [READ_EEPROM] = {ask_eeprom, take_eeprom, BOARD_EEPROM_BYTES, 2},
    [READ_FLASH] = {ask_flash, take_flash, BOARD_FLASH_BYTES, 4},
    [REREAD_EEPROM] = {ask_eeprom, expect_old_eeprom, BOARD_EEPROM_BYTES, 24},
    [REIDENTIFY] = {ask_signature, take_signature, 1, 26},
    [WRITE_FUSES] = {ask_write_fuses, expect_fuse, FUSES_WRITTEN * 2, 26},
    [ERASE] = {ask_erase, NULL, 1, 27},
    [READ_ERASED_EEPROM] = {ask_eeprom, take_eeprom, BOARD_EEPROM_BYTES, 27},
    [WRITE_EEPROM] = {ask_write_eeprom, NULL, BOARD_EEPROM_BYTES, 29},
    [VERIFY_EEPROM] = {ask_eeprom, expect_new_eeprom, BOARD_EEPROM_BYTES, 37},
    [WRITE_FLASH] = {ask_write_flash, NULL, BOARD_FLASH_BYTES, 39},
    [VERIFY_FLASH] = {ask_flash, expect_new_flash, BOARD_FLASH_BYTES, 79},
    [LEAVE] = {ask_leave, NULL, 1, 99},
};

static void end_stage(Stages *stages)
{
    static const StageName FIRST[FLASH_STEP_COUNT] = {READ_FUSES, WRITE_FUSES, ERASE};
    const size_t ended = stages->stage++;
    stages->at = 0;
    if (ended == REIDENTIFY)
        plan_chip_read(stages->plan, &stages->chip);
    else if (ended == WRITE_FUSES || ended == VERIFY_FLASH)
        plan_step_done(stages->plan);
    if (ended == IDENTIFY || ended == REIDENTIFY)
        stages->stage = FIRST[stages->plan->step];
}

static void ask_next(Stages *stages)
{
    while (stages->plan->state == FLASH_RUNNING) {
        if (stages->at >= STAGES[stages->stage].end) {
            end_stage(stages);
            continue;
        }
        stages->size = 1;
        if (STAGES[stages->stage].ask(stages))
            return;
        stages->at += stages->size;
    }
    stages->stage = LEAVE;
    ask_leave(stages);
}

void stages_start(Stages *stages, FlashPlan *plan, Link *link)
{
    *stages = (Stages){.plan = plan, .link = link};
    ask_next(stages);
}

bool stages_continue(Stages *stages)
{
    if (stages->stage == LEAVE)
        return false;
    if (!stages->addressing && stages->plan->state == FLASH_RUNNING) {
        if (STAGES[stages->stage].take)
            STAGES[stages->stage].take(stages, link_data(stages->link));
        stages->at += stages->size;
    }
    ask_next(stages);
    return true;
}

uint8_t stages_percent(const Stages *stages)
{
    if (stages->stage == LEAVE)
        return 0;
    const uint32_t start = STAGES[stages->stage].percent, end = STAGES[stages->stage + 1].percent;
    return (uint8_t)(start + (end - start) * stages->at / STAGES[stages->stage].end);
}
