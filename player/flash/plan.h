/* What flashing does, and in which order. A driver, avrdude or flasher.h, carries out `step` and
 * reports back until `state` is no longer FLASH_RUNNING. */
#ifndef PLAYER_FLASH_PLAN_H
#define PLAYER_FLASH_PLAN_H

#include "player/flash/fuses.h"
#include "player/flash/progress.h"
#include "player/flash/vault.h"

typedef enum FlashTask {
    FLASH_WRITE,
    FLASH_SEND_SAVE,  /* write the game, with the save that is played here */
    FLASH_FETCH_SAVE, /* only read the chip, and play its save here from now on */
} FlashTask;

typedef struct FlashOrder {
    const Image *image;    /* to fetch a save, whose; NULL for that of the game on the chip */
    const uint8_t *eeprom; /* NULL: the save kept for this game, or else the image's own data */
    uint8_t clock_mhz;     /* 1, 8 or 16; 0: what the image declares, or else 16 */
    FlashTask task;
    const char *caveat; /* a Preparation's; may be NULL */
} FlashOrder;

typedef enum FlashStep {
    /* Check the signature. Read the fuses, the lock bits and the flash, and the EEPROM twice: ISP
     * has no checksum, and this copy is about to be the only one. */
    FLASH_STEP_READ,
    /* Write and verify each fuses_setting. */
    FLASH_STEP_FUSES,
    /* Erase; write and verify the EEPROM, then the flash. In this order, wherever it is cut short,
     * no game is left on the chip with another's save. */
    FLASH_STEP_WRITE,
    FLASH_STEP_COUNT,
} FlashStep;

/* It must not move once it is started. */
typedef struct FlashPlan {
    FlashState state;
    FlashStep step;
    FlashTask task;
    bool has_image;
    Image image;
    uint8_t clock_mhz;
    uint8_t eeprom[BOARD_EEPROM_BYTES]; /* to be written; known once the chip is read */
    bool eeprom_given;
    Vault vault;
    Buffer notes, caveat;
    const char *cause;
    Error error;
} FlashPlan;

/* Copies the order. `store` is the user's, and must outlast the plan. It fails at once if
 * there is no save to send. */
void plan_start(FlashPlan *plan, const Store *store, const FlashOrder *order);
/* Ends FLASH_STEP_READ. Unless the chip's save is then in the store, the plan fails. */
void plan_chip_read(FlashPlan *plan, const IspMemory *chip);
/* Ends any other step. */
void plan_step_done(FlashPlan *plan);
/* `plan->error` has the explanation already. */
void plan_fail(FlashPlan *plan, const char *cause);
/* While the driver is `busy` with the chip, even a plan that has ended is shown as running. */
FlashProgress plan_progress(const FlashPlan *plan, uint8_t percent, bool busy);
void plan_free(FlashPlan *plan);

#endif
