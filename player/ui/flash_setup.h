/* What the dialog for writing to a chip chooses. Each change is remembered at once. */
#ifndef PLAYER_UI_FLASH_SETUP_H
#define PLAYER_UI_FLASH_SETUP_H

#include "emulator/config.h"
#include "player/console/target.h"
#include "player/flash/preparation.h"
#include "player/flash/programmer.h"

/* Adds the path, and a NUL, of each serial port that is there; `known` may be one more. */
typedef void (*PortLister)(const char *known, Buffer *ports);

typedef struct FlashSetup {
    const Store *store;
    PortLister list_ports;
    const char *given_programmer, *given_port; /* on the command line, until others are chosen */
    PanelKind given_panel;

    Programmer programmer;
    char unlisted[PROGRAMMER_NAME_BYTES]; /* one that only the command line can name; or empty */
    bool port_is_there;
    MyBoard mine;
    Image image;
    Preparation ready;
    bool has_save;  /* the game has one here, to send */
    Error unusable; /* why the game cannot be written; or empty */
    FlashTask task;
} FlashSetup;

/* `target` is NULL if it could not be read, with the reason in `unusable`. `machine` is what the
 * game plays on here. */
void flash_setup_open(FlashSetup *setup, const Target *target, const MachineConfig *machine);
/* Looks at the ports again. Returns whether anything has changed. */
bool flash_setup_find_port(FlashSetup *setup);
bool flash_setup_has_port_row(const FlashSetup *setup);

/* `step` is 1 or -1. They fail if the choice cannot be remembered, and it holds all the same. */
bool flash_setup_step_programmer(FlashSetup *setup, int32_t step, Error *error);
bool flash_setup_step_port(FlashSetup *setup, int32_t step, Error *error);
bool flash_setup_step_panel(FlashSetup *setup, int32_t step, Error *error);
bool flash_setup_turn_panel(FlashSetup *setup, Error *error);

FlashOrder flash_setup_order(const FlashSetup *setup);

#endif
