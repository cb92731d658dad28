#include "player/flash/preparation.h"

#include <stdio.h>

#include "emulator/board/board_list.h"
#include "emulator/fitting.h"
#include "emulator/trial.h"
#include "player/flash/rehearsal.h"

#define SAY(text, ...) snprintf((text), sizeof(text), __VA_ARGS__)

static bool is_tinyjoypad(const MyBoard *mine)
{
    return !board_is_given(&mine->board) || fitting_is_plain(&mine->board);
}

bool my_board_recall(MyBoard *mine, const Store *store, Error *error)
{
    if (is_tinyjoypad(mine))
        return panel_choice_recall(&mine->panel, store, error);
    if (!mine->panel.kind)
        mine->panel.kind = mine->board.panel;
    return true;
}

bool my_board_remember(const MyBoard *mine, const Store *store, Error *error)
{
    return !is_tinyjoypad(mine) || panel_choice_remember(mine->panel, store, error);
}

static bool same_bus(const Board *one, const Board *other)
{
    return one->sda == other->sda && one->scl == other->scl;
}

static bool sounds_into_a_button(const Board *meant, const Board *board)
{
    for (size_t i = 0; i < BOARD_BUTTONS; i++) {
        if (board->buttons[i].wired && board->buttons[i].pin == meant->piezo)
            return true;
    }
    return false;
}

static bool lacks_a_button(const Board *meant, const Board *board)
{
    for (size_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *wanted = &meant->buttons[i], *own = &board->buttons[i];
        if (wanted->wired && (wanted->wired != own->wired || wanted->pin != own->pin))
            return true;
    }
    return false;
}

/* Which buttons firmware reads is partly a guess, so a user who names the board knows better. */
static void find_danger(Preparation *self, const Board *board, bool named)
{
    const Board *meant = &self->meant;
    if (same_bus(meant, board) && !sounds_into_a_button(meant, board) &&
        (named || !lacks_a_button(meant, board)))
        return;
    SAY(self->danger,
        "This firmware is for another wiring (%s). On your board (%s) it will not play, and it may "
        "drive a pin that a button shorts.",
        meant->title, board->title);
}

/* An Arduino sketch shows its clock as it starts, and that beats its board's usual one. */
static uint8_t choose_clock(const Image *image, const Board *meant, const MyBoard *mine)
{
    Habits habits;
    BoardClock usual = board_is_given(&mine->board) ? mine->board.clock : meant->clock;
    if (!fitting_is_plain(meant) && trial_find_bus(image, &habits) && habits.clock)
        usual = habits.clock;
    const uint8_t asked = board_fused_mhz(mine->clock);
    return fuses_clock_mhz(image,
                           asked || fuses_declared_mhz(image) ? asked : board_fused_mhz(usual));
}

static void patch(Preparation *self, PanelFit built)
{
    PanelFit fit = self->panel;
    if (fit.kind == PANEL_SSD1306_128X32) {
        fit.kind = PANEL_SSD1306;
        SAY(self->caveat, "This game needs 64 rows, so it cannot be patched for a 128x32 panel. "
                          "Half of its picture will be missing.");
    }
    if (fit.kind == built.kind && fit.upside_down == built.upside_down)
        return;
    panel_lists_patch(&self->image, fit);
    SAY(self->patch, "Patched for an %s, mounted %s.", panel_title(fit.kind),
        fit.upside_down ? "upside down" : "upright");
}

static void judge(Preparation *self, const Board *board)
{
    static const char *const FAULTS[] = {
        [PICTURE_SHIFTED] = "its picture is two columns too far left",
        [PICTURE_WRONG] = "its picture is wrong",
        [PICTURE_DARK] = "it shows nothing in its first 5 seconds"};
    _Static_assert(REHEARSAL_SECONDS == 5, "the message gives the time");
    const PanelFit panel = self->panel;
    const MachineConfig config = {.board = *board, .clock = self->clock_mhz, .panel = panel.kind};
    const Picture picture = rehearse(&self->image, config, self->meant.panel);
    const char *turned = panel.upside_down && picture != PICTURE_DARK ? "upside down" : "";
    if (picture != PICTURE_RIGHT)
        SAY(self->caveat, "This firmware cannot be patched. On an emulated %s %s%s%s.",
            panel_title(panel.kind), FAULTS[picture], *turned ? ", and " : "", turned);
    else if (*turned)
        SAY(self->caveat, "This firmware cannot be patched, so its picture will be upside down.");
}

void preparation_make(Preparation *self, const Image *image, const MyBoard *mine)
{
    const bool named = board_is_given(&mine->board);
    const Board board = named ? mine->board : board_at(BOARD_TINYJOYPAD);
    PanelFit built = {board.panel, false};
    const bool patchable = panel_lists_read(image, &built);
    *self = (Preparation){.image = *image, .meant = fitting_board(image), .panel = built};
    if (mine->panel.kind)
        self->panel.kind = mine->panel.kind;
    if (mine->panel.mounting)
        self->panel.upside_down = mine->panel.mounting == MOUNTING_UPSIDE_DOWN;
    self->clock_mhz = choose_clock(image, &self->meant, mine);
    find_danger(self, &board, named);
    if (patchable)
        patch(self, built);
    if (!same_bus(&self->meant, &board))
        SAY(self->caveat,
            "It will show nothing on your board (%s), whose display is on other pins.",
            board.title);
    else if (!patchable)
        judge(self, &board);
}

FlashOrder preparation_order(const Preparation *self, FlashTask task)
{
    return (FlashOrder){
        .image = &self->image, .clock_mhz = self->clock_mhz, .task = task, .caveat = self->caveat};
}
