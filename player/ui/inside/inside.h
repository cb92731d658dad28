/* Looking inside a game as it plays: its variables, its memories, what it prints and what each tick
 * costs. inside.c keeps time, inside_input.c takes events, and inside_view.c lays out the views. */
#ifndef PLAYER_UI_INSIDE_INSIDE_H
#define PLAYER_UI_INSIDE_INSIDE_H

#include "player/session/session.h"
#include "player/ui/controls.h"
#include "player/ui/draw/canvas.h"
#include "player/ui/event.h"
#include "player/ui/inside/readout.h"
#include "player/ui/probe.h"

typedef enum View { VIEW_VARIABLES, VIEW_RAM, VIEW_EEPROM, VIEW_PRINTED, VIEW_COUNT } View;

/* What a key or a click asks for. */
typedef enum Command {
    COMMAND_NONE,
    COMMAND_HOLD,
    COMMAND_STEP,
    COMMAND_NEXT_VIEW,
    COMMAND_DOWN,
    COMMAND_UP,
    COMMAND_OPEN,
    COMMAND_CHOOSE,
    COMMAND_EMULATE,
    COMMAND_CLOSE,
    COMMAND_VIEW, /* from here on, only clicks, and with an item */
    COMMAND_OPEN_ROW,
    COMMAND_CHOOSE_ROW,
    COMMAND_DROP_CHOSEN,
} Command;

typedef struct Button {
    Box box;
    Command command;
    int32_t item;
} Button;

enum { INSIDE_MAX_BUTTONS = 256 };

/* In the panel's own units, which are finer than the menu's. */
typedef struct InsideLayout {
    int32_t unit;
    Box picture, graph, shelf, side, footer;
} InsideLayout;

/* Fills `variables`, which is empty, for what the session is running. */
typedef void (*VariablesReader)(const Session *session, Variables *variables);

/* All zeros is closed. */
typedef struct Inside {
    VariablesReader read_variables; /* may be NULL */
    bool open, held;
    uint32_t steps_owed;
    Key repeating;
    Command repeated;
    uint32_t repeat_wait;

    bool known; /* `variables` and `readout` are of the session's console */
    Variables variables;
    Readout readout;
    /* Paths, so that they outlast a new build. */
    Buffer chosen, opened;
    bool is_open[VARIABLES_MAX], is_chosen[VARIABLES_MAX];
    int32_t rows[VARIABLES_MAX], row_count; /* the variables that show */

    View view;
    int32_t top[VIEW_COUNT]; /* the first row shown; of the printed lines, how far back */
    int32_t cursor;
    int32_t page_rows;

    InsideLayout layout;
    Button buttons[INSIDE_MAX_BUTTONS];
    size_t button_count;
    int32_t pointer_x, pointer_y;

    /* While it is closed, new lines show for a moment, until it has once been open. */
    bool been_open;
    uint32_t lines_seen, glimpse_ticks;
    Box glimpse_drawn;
} Inside;

void inside_free(Inside *inside);
/* Call when the session has another console. */
void inside_forget(Inside *inside);
/* Call when a game is left. */
void inside_leave(Inside *inside);
/* Opens it with these variables chosen: paths with commas between. */
void inside_choose(Inside *inside, const char *paths);
/* Only the commands before COMMAND_VIEW. */
void inside_command(Inside *inside, Session *session, Command command);
void inside_toggle(Inside *inside);

/* Takes the place of play_tick, which it calls unless the game is held. */
bool inside_play_tick(Inside *inside, Session *session, Controls *controls, uint8_t turns,
                      Probe *probe);
/* Brings the variables and the readout up to date. */
void inside_refresh(Inside *inside, const Session *session);
/* Opens or closes, or chooses or drops, a variable. */
void inside_toggle_path(Inside *inside, Buffer *paths, const char *path);

/* Each is true if the panel has taken it. */
bool inside_press(Inside *inside, Session *session, Key key, const Keymap *keys);
bool inside_point(Inside *inside, Session *session, const Event *event);

/* Returns the room for the picture, in pixels. */
Box inside_arrange(Inside *inside, const Canvas *canvas);
/* Call before each drawing. */
void inside_damage(Inside *inside, const Session *session, Canvas *canvas);
void inside_draw(Inside *inside, const Session *session, Canvas *canvas, const Keymap *keys);

#endif
