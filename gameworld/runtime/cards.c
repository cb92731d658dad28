/* The order of a tick, and what the title and game-over cards do in every game. */
#include "gameworld/runtime/game.h"
#include "runtime_assets.h"

enum {
    CARD_FOOTER_Y = 56,
    CARD_FOOTER_PAGE = 0x80,
    CARD_BLINK_TICKS = 32,
    CARD_LISTENING_FROM = 128,
    CARD_OVER_DEAF_TICKS = 90,
};

Runtime runtime;

#define CARD_CALL(function) ((function) ? (function)() : (void)0)

void game_over(void)
{
    runtime.next_card = CARD_OVER;
    runtime.music.next = 0;
}

void game_won(void)
{
    runtime.won = true;
    game_over();
}

/* Returns the card that begins on this tick, if any. */
static CardId card_latch(void)
{
    Runtime *self = IN_REGISTER(&runtime);
    self->changed_pages = 0xff;
    const CardId entering = self->next_card;
    uint16_t ticks = self->ticks + 1;
    if (entering) {
        self->next_card = CARD_NONE;
        self->card = entering;
        ticks = 0;
        uint8_t footer_ticks = CARD_LISTENING_FROM;
        if (entering == CARD_OVER)
            footer_ticks -= CARD_OVER_DEAF_TICKS + 1;
        self->footer_ticks = footer_ticks;
        if (entering == CARD_PLAY) {
            self->score = 0;
            self->won = self->new_best = false;
        }
    }
    /* The scene under a result stands still, unless the game moves it. */
    if (self->card != CARD_OVER || md_game()->over.update)
        self->ticks = ticks;
    return entering;
}

static void card_enter(CardId card)
{
    if (card == CARD_PLAY)
        CARD_CALL(md_game()->play.enter);
    else if (card == CARD_TITLE)
        CARD_CALL(md_game()->title.enter);
    else
        CARD_CALL(md_game()->over.enter);
}

static void card_update_footer(void)
{
    Runtime *self = IN_REGISTER(&runtime);
    uint8_t ticks = self->footer_ticks + 1;
    if (!ticks)
        ticks = CARD_LISTENING_FROM;
    self->footer_ticks = ticks;
    if (!(ticks % CARD_BLINK_TICKS) || self->pressed)
        self->changed_pages |= CARD_FOOTER_PAGE;
    const CardId card = self->card;
    if (self->pressed & BUTTON_FIRE && ticks >= CARD_LISTENING_FROM) {
        self->next_card = card + 1;
        self->music.next = 0;
    }
    if (self->pressed & BUTTON_DOWN && card == CARD_TITLE) {
        self->save.muted ^= 1;
        save_changed();
    }
}

static void card_update(void)
{
    if (runtime.card == CARD_PLAY) {
        md_game()->play.update();
        return;
    }
    if (runtime.card == CARD_TITLE) {
        /* How long the player waits here is the seed. */
        random_word();
        md_game()->title.update ? md_game()->title.update() : redraw_none();
    } else {
        md_game()->over.update ? md_game()->over.update() : redraw_none();
    }
    card_update_footer();
}

bool runtime_start(void)
{
    ((uint8_t *)&runtime.random)[HIGH_BYTE_FIRST] = 1; /* the high byte is already 0 */
    runtime.next_card = CARD_TITLE;
    return save_load();
}

uint8_t runtime_update(uint8_t buttons)
{
    input_latch(buttons);
    const CardId entering = card_latch();
    if (entering)
        card_enter(entering);
    card_update();
    sound_step();
    uint8_t pages = runtime.changed_pages;
    if (entering) {
        pages = 0xff;
        if (runtime.save_wait)
            runtime.save_wait = 1;
    }
    save_step();
    return pages;
}

void draw_score(Arg8 x, Arg8 y, uint16_t value)
{
    if (md_game()->draw_score)
        md_game()->draw_score(x, y, value);
    else
        draw_number(x, y, value, 5);
}

void draw_result(Arg8 y)
{
    draw_panel(37, y, 54, 22);
    draw_text(46, y + 4, runtime.won ? TEXT(" YOU WIN!") : TEXT("GAME OVER"));
    draw_text(42, y + 13, runtime.new_best ? TEXT("BEST!") : TEXT("SCORE"));
    draw_score(67, y + 13, runtime.score);
}

static void card_draw_footer(CardId card)
{
    if (card == CARD_TITLE)
        draw_sprite(SOUND_SWITCH, SCREEN_WIDTH - 1 - SOUND_SWITCH_WIDTH, CARD_FOOTER_Y + 2,
                    runtime.save.muted);
    draw_text(1, CARD_FOOTER_Y + 2, TEXT("BEST"));
    draw_score(21, CARD_FOOTER_Y + 2, runtime.save.best);
    if ((runtime.footer_ticks & (CARD_LISTENING_FROM | CARD_BLINK_TICKS)) == CARD_LISTENING_FROM)
        draw_text(58, CARD_FOOTER_Y + 2, TEXT("PRESS FIRE"));
}

void runtime_draw(uint8_t page)
{
    draw_begin(page);
    const uint8_t unshifted = pen.bottom;
    const CardId card = runtime.card;
    if (card != CARD_PLAY && page == SCREEN_PAGES - 1) {
        card_draw_footer(card);
    } else if (card == CARD_TITLE) {
        CARD_CALL(md_game()->title.draw);
    } else if (card == CARD_OVER && md_game()->over.draw) {
        md_game()->over.draw();
    } else {
        md_game()->play.draw();
        if (runtime.card == CARD_OVER) {
            pen.bottom = unshifted;
            draw_result(17);
        }
    }
}
