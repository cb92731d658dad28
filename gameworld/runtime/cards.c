/* The order of a tick, and how one card leads to another. */
#include "gameworld/runtime/cards.h"

enum { CARD_FOOTER_PAGE = 0x80, CARD_OVER_DEAF_TICKS = 45, CARD_LEAVING_TICKS = 60 };

Runtime runtime;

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

static OUT_OF_LINE void card_follows(CardId card)
{
    runtime.next_card = card;
    runtime.music.next = 0;
}

static IN_LINE void card_enter(ROM const Card *card, Tune tune)
{
    if (tune)
        music_play(tune);
    if (card->enter)
        card->enter();
}

/* The scene under a result stands still, unless the game moves it. */
static IN_LINE bool card_moves(CardId card)
{
    return card != CARD_OVER || md_game()->over.update;
}

static IN_LINE void card_begin(CardId card)
{
    Runtime *self = IN_REGISTER(&runtime);
    const CardId before = self->card;
    self->card = card;
    self->next_card = CARD_NONE;
    if (card_moves(card))
        self->ticks = 0;
    self->halt = 0;
    self->footer_ticks = FOOTER_LISTENS_FROM;
    if (card == CARD_PLAY) {
        self->score = 0;
        self->won = self->new_best = false;
        self->had_best = (uint8_t)(self->save.best | self->save.best >> 8);
        if (game_teaches())
            self->halt = before == CARD_OVER ? HALT_RETRY : HALT_READY;
        card_enter(&md_game()->play, md_game()->play.tune);
    } else if (card == CARD_TITLE) {
        card_enter(&md_game()->title, md_game()->title.tune);
    } else {
        self->footer_ticks = FOOTER_LISTENS_FROM - CARD_OVER_DEAF_TICKS - 1;
        card_enter(&md_game()->over,
                   md_game()->won_tune && self->won ? md_game()->won_tune : md_game()->over.tune);
    }
}

static OUT_OF_LINE void card_switch_sound(void)
{
    if (pressed(BUTTON_DOWN)) {
        runtime.save.muted ^= 1;
        runtime.changed_pages |= CARD_FOOTER_PAGE;
        save_changed();
    }
}

static IN_LINE void card_update_footer(void)
{
    Runtime *self = IN_REGISTER(&runtime);
    uint8_t ticks = self->footer_ticks + 1;
    if (!ticks)
        ticks = FOOTER_LISTENS_FROM;
    self->footer_ticks = ticks;
    if (!(ticks % FOOTER_BLINK_TICKS) || self->pressed)
        self->changed_pages |= CARD_FOOTER_PAGE;
    if (ticks < FOOTER_LISTENS_FROM)
        return;
    const bool on_title = self->card == CARD_TITLE;
    if (self->pressed & BUTTON_FIRE)
        card_follows(on_title || game_teaches() ? CARD_PLAY : CARD_TITLE);
    else if (on_title)
        card_switch_sound();
    else if (game_teaches() && self->pressed & BUTTON_LEFT)
        card_follows(CARD_TITLE);
}

static IN_LINE void card_update(void)
{
    redraw_all();
    if (runtime.card == CARD_PLAY) {
        md_game()->play.update ? md_game()->play.update() : redraw_none();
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

/* A tick on which play stands still. Returns whether the whole screen changes. */
static IN_LINE bool card_update_halt(void)
{
    Runtime *self = IN_REGISTER(&runtime);
    uint8_t halt = self->halt;
    self->changed_pages = 0;
    if (halt == HALT_PAUSED) {
        if (!(self->pressed & BUTTON_FIRE)) {
            /* A hold, since a player who is about to resume may well push left. */
            if (!(self->held & BUTTON_LEFT))
                self->footer_ticks = CARD_LEAVING_TICKS + 1;
            if (!--self->footer_ticks)
                card_follows(CARD_TITLE);
            card_switch_sound();
            return false;
        }
    } else if (!game_teaches() || self->held & BUTTON_PAUSE) {
        self->halt = HALT_PAUSED;
        return true;
    } else if (!self->pressed && (halt == HALT_READY || (self->halt = --halt))) {
        return false;
    }
    /* On the next tick a direction that is held is a new press, and this fire is not. */
    self->held &= BUTTON_FIRE;
    self->halt = 0;
    return true;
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
    uint8_t new_screen = runtime.next_card;
    if (!new_screen && runtime.card == CARD_PLAY && (runtime.halt || held(BUTTON_PAUSE))) {
        new_screen = card_update_halt();
        md_tone(0, 0);
    } else {
        if (new_screen)
            card_begin(new_screen);
        else if (card_moves(runtime.card))
            runtime.ticks++;
        card_update();
        sound_step();
    }
    uint8_t pages = runtime.changed_pages;
    if (new_screen) {
        pages = 0xff;
        if (runtime.save_wait)
            runtime.save_wait = 1;
    }
    save_step();
    return pages;
}
