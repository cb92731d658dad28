#include "player/flash/plan.h"

#include <string.h>

#include "player/flash/transfer.h"

enum { LOCK_BITS = 0x03 };

void plan_start(FlashPlan *plan, const Store *store, const FlashOrder *order)
{
    *plan = (FlashPlan){.task = order->task,
                        .has_image = order->image != NULL,
                        .eeprom_given = order->eeprom != NULL};
    if (order->image)
        plan->image = *order->image;
    if (order->eeprom)
        memcpy(plan->eeprom, order->eeprom, sizeof plan->eeprom);
    plan->clock_mhz = fuses_clock_mhz(&plan->image, order->clock_mhz);
    vault_open(&plan->vault, store, &plan->notes);
    if (plan->task == FLASH_FETCH_SAVE)
        return;
    buffer_format(&plan->caveat, "%s", order->caveat ? order->caveat : "");
    const Owner owner = owner_of_image(&plan->image);
    if (plan->task == FLASH_SEND_SAVE && !transfer_load(store, &owner, plan->eeprom, &plan->error))
        plan_fail(plan, "No save to send");
    else if (plan->clock_mhz != FUSES_USUAL_MHZ)
        buffer_format(&plan->notes, "The chip will run at %u MHz\n", plan->clock_mhz);
}

/* Returns NULL, or the cause of a failure. */
static const char *exchange_saves(FlashPlan *plan, const IspMemory *memory)
{
    static const char CANNOT_KEEP[] = "Cannot keep the save";
    ChipContents chip = {.image.size = BOARD_FLASH_BYTES};
    memcpy(chip.image.flash, memory->flash, sizeof memory->flash);
    memcpy(chip.eeprom, memory->eeprom, sizeof memory->eeprom);
    if (!vault_deposit(&plan->vault, &chip, &plan->error))
        return CANNOT_KEEP;
    const Owner owner = owner_of_image(plan->has_image ? &plan->image : &chip.image);
    if (plan->task == FLASH_FETCH_SAVE)
        return transfer_fetch(&plan->vault, &chip, &owner, &plan->error);
    if (plan->task == FLASH_SEND_SAVE)
        transfer_send(&plan->vault, &chip, &owner, plan->eeprom);
    else if (!plan->eeprom_given &&
             !vault_withdraw(&plan->vault, &chip, &plan->image, plan->eeprom, &plan->error))
        return CANNOT_KEEP;
    return NULL;
}

static bool fuses_are_right(const FlashPlan *plan, const IspMemory *chip)
{
    for (size_t i = 0; i < FUSES_WRITTEN; i++) {
        const FuseSetting setting = fuses_setting(plan->clock_mhz, i);
        if (!fuses_match(setting, chip->fuses[setting.fuse]))
            return false;
    }
    return true;
}

void plan_chip_read(FlashPlan *plan, const IspMemory *chip)
{
    if ((chip->fuses[FUSE_LOCK] & LOCK_BITS) != LOCK_BITS) {
        error_set(&plan->error,
                  "the chip's lock bits are set, to protect what is on it. To give "
                  "that up, save included, erase it with avrdude's -e and flash again");
        plan_fail(plan, "The chip is locked");
        return;
    }
    const char *cause = exchange_saves(plan, chip);
    if (cause)
        plan_fail(plan, cause);
    else if (plan->task == FLASH_FETCH_SAVE)
        plan->state = FLASH_DONE;
    else
        plan->step = fuses_are_right(plan, chip) ? FLASH_STEP_WRITE : FLASH_STEP_FUSES;
}

void plan_step_done(FlashPlan *plan)
{
    if (plan->step == FLASH_STEP_FUSES) {
        plan->step = FLASH_STEP_WRITE;
        return;
    }
    plan->state = FLASH_DONE;
    if (!vault_note_flashed(&plan->vault, &plan->image, &plan->error))
        buffer_format(&plan->notes, "%s\n", plan->error.text);
}

void plan_fail(FlashPlan *plan, const char *cause)
{
    plan->state = FLASH_FAILED;
    plan->cause = cause;
    buffer_format(&plan->notes, "%s\n",
                  plan->step == FLASH_STEP_WRITE
                      ? "No save is lost, but the chip needs flashing again"
                      : "The chip's game and save are as they were");
}

FlashProgress plan_progress(const FlashPlan *plan, uint8_t percent, bool busy)
{
    static const char *const STEPS[FLASH_STEP_COUNT] = {"Reading the chip", "Setting the fuses",
                                                        "Writing the game"};
    const FlashState state = busy ? FLASH_RUNNING : plan->state;
    const bool done = state == FLASH_DONE, failed = state == FLASH_FAILED;
    const char *step = state == plan->state ? STEPS[plan->step] : "Releasing the chip";
    const char *outcome = plan->task == FLASH_FETCH_SAVE ? "Save fetched" : "Written and verified";
    return (FlashProgress){
        .state = state,
        .percent = done ? 100 : percent,
        .step = done ? outcome : step,
        .notes = plan->notes.bytes ? plan->notes.bytes : "",
        .caveat = done && plan->caveat.bytes ? plan->caveat.bytes : "",
        .cause = failed ? plan->cause : "",
        .explanation = failed ? plan->error.text : "",
    };
}

void plan_free(FlashPlan *plan)
{
    vault_close(&plan->vault);
    buffer_free(&plan->notes);
    buffer_free(&plan->caveat);
}
