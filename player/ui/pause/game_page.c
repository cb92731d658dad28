/* The choices that each game has for itself. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/store/setup.h"
#include "player/ui/app_game.h"
#include "player/ui/pause/pause.h"

enum { ROW_ROTATION, ROW_BOARD, ROW_CLOCK, ROW_PANEL, ROW_RESTART };

static const BoardClock CLOCKS[] = {CLOCK_UNSAID, CLOCK_1_MHZ, CLOCK_8_MHZ, CLOCK_16_MHZ,
                                    CLOCK_16_5_MHZ};
enum { PANEL_CHOICES = PANEL_SSD1306_128X32 + 1 };

static void enter(App *app)
{
    Pause *pause = &app->pause;
    pause->target = app->session ? app->session->target : app->menu.preview.target;
    free(pause->boards);
    pause->boards = setup_boards(app->options.store, &pause->board_count);
    const Owner owner = target_owner(&pause->target);
    preferences_enter_game(&app->preferences, &owner,
                           app->session ? app->session->run.console : app->menu.preview.console);
    app_machine_for(app, &pause->target, &pause->machine);
}

/* 0 for none, and otherwise 1 + its place in the list. */
static size_t board_number(const Pause *pause, const Board *board)
{
    size_t number = pause->board_count;
    while (number && strcmp(pause->boards[number - 1].name, board->name) != 0)
        number--;
    return number;
}

static bool awaits_restart(const App *app)
{
    return app->session && app->session->run.setup != session_setup(app->session);
}

/* What the game runs on now; NULL if natively, or if that no longer follows the choices. */
static const Board *board_in_use(const App *app)
{
    Console *console = app->session ? app->session->run.console : app->menu.preview.console;
    return console && !awaits_restart(app) ? console_board(console) : NULL;
}

/* `chosen` is empty if the player has left it open, and `found` if nothing is known. */
static void add_part(App *app, int32_t id, const char *label, const char *chosen, const char *found,
                     bool fixed, const char *hint)
{
    Error none;
    const Target *target = &app->pause.target;
    Choice *row = choices_add_value(&app->choices, id, label, chosen);
    if (!*chosen)
        snprintf(row->value, sizeof row->value, "auto%s%s", *found ? ": " : "", found);
    row->disabled = fixed || !target_image(target, &none);
    row->hint = fixed           ? "The command line has set this."
                : row->disabled ? "This program was built without firmware."
                : target->game && !*chosen
                    ? "Choose anything but auto, and the game runs as firmware on the emulator."
                    : hint;
}

static void list(App *app)
{
    static const Board UNKNOWN;
    const MachineConfig *chosen = &app->pause.machine, *given = &app->options.machine;
    const Board *found = board_in_use(app) ? board_in_use(app) : &UNKNOWN;
    char degrees[16];
    snprintf(degrees, sizeof degrees, "%d", app->preferences.look.turns * 90);
    choices_add_value(&app->choices, ROW_ROTATION, "Rotation", degrees)->hint =
        "In degrees, clockwise. The stick turns with the picture.";
    add_part(app, ROW_BOARD, "Board", chosen->board.name, found->name,
             board_is_given(&given->board),
             board_is_given(&chosen->board)
                 ? chosen->board.title
                 : "How the buttons and the display are wired. Auto finds out by trying the game.");
    add_part(app, ROW_CLOCK, "Clock, MHz", board_clock_name(chosen->clock),
             board_clock_name(found->clock), given->clock,
             "If the game runs at twice or half its pace, it was built for another clock.");
    add_part(app, ROW_PANEL, "Panel", board_panel_name(chosen->panel),
             board_panel_name(found->panel), given->panel,
             "The display's controller. With the wrong one, the picture is shifted or scrambled.");
    if (awaits_restart(app))
        pause_add_row(app, ROW_RESTART, "Restart with these",
                      "This run goes on as it began. Every restart from now on has these.");
}

static size_t stepped(size_t index, int32_t step, size_t count)
{
    return (index + (step < 0 ? count - 1 : 1)) % count;
}

static bool change_part(App *app, const Owner *owner, Chosen chosen, Error *error)
{
    const Pause *pause = &app->pause;
    Settings *settings = &app->preferences.settings;
    if (chosen.id == ROW_PANEL)
        return setup_choose_panel(
            settings, owner, (PanelKind)stepped(pause->machine.panel, chosen.step, PANEL_CHOICES),
            error);
    if (chosen.id == ROW_CLOCK) {
        size_t index = COUNT_OF(CLOCKS) - 1;
        while (index && CLOCKS[index] != pause->machine.clock)
            index--;
        return setup_choose_clock(settings, owner,
                                  CLOCKS[stepped(index, chosen.step, COUNT_OF(CLOCKS))], error);
    }
    const size_t number =
        stepped(board_number(pause, &pause->machine.board), chosen.step, pause->board_count + 1);
    return setup_choose_board(settings, owner, number ? &pause->boards[number - 1] : &(Board){0},
                              error);
}

static Request choose(App *app, Chosen chosen)
{
    Pause *pause = &app->pause;
    const Owner owner = target_owner(&pause->target);
    Error error;
    if (chosen.id == ROW_RESTART)
        return app_game_carry_out(app, ACTION_RESTART);
    if (chosen.id == ROW_ROTATION) {
        preferences_turn_by(&app->preferences, &owner, chosen.step, &app->notice);
        app->menu.preview.turns = app->preferences.look.turns;
        return REQUEST_NONE;
    }
    if (!change_part(app, &owner, chosen, &error))
        notice_report(&app->notice, &error);
    const bool emulated = app_machine_for(app, &pause->target, &pause->machine);
    if (app->session)
        session_change_machine(app->session, &pause->machine, emulated || app->asked_firmware);
    else
        app->menu.previewed = NULL;
    return REQUEST_NONE;
}

const Page PAGE_GAME = {"This game", list, choose, .enter = enter};
