/* Cave Jaws: run through a cave that bites, from one gap in its teeth to the next. */
#include "rules.h"

enum { STAND_FRAME, STRIDE_FRAME };
enum { WATCHING_FRAME, FURIOUS_FRAME, BITING_FRAME };
enum { GAUGE_X = 52, GAUGE_WIDTH = 24, LOW_BAT = 14, HIGH_BAT = 29, PRIZE_Y = 26 };

static uint8_t floor_y(void)
{
    return SHUT_FLOOR + run->opening / 4;
}

/* `y` is the top of the gum that they sit on. */
static void draw_eyes(uint8_t y, uint8_t frame)
{
    enum { EYE_X = 26 };
    draw_sprite(EYE, EYE_X, y - EYE_HEIGHT, frame);
    draw_sprite(EYE, SCREEN_WIDTH - EYE_WIDTH - EYE_X, y - EYE_HEIGHT, frame + FLIPPED);
}

/* The teeth and the depths behind them repeat every two columns, so one pair is drawn and copied.
 */
static void draw_teeth(uint8_t gum, uint8_t floor)
{
    enum {
        PAIR = 2 * COLUMN_WIDTH,
        DEPTHS_Y = 32,
        DEPTHS_BYTES = DEPTHS_WIDTH * DEPTHS_HEIGHT / 8
    };
    const uint8_t origin = x_of(0), first = origin % PAIR;
    for (uint8_t i = 0, x = first; i < 2; i++, x += COLUMN_WIDTH) {
        draw_sprite(FANG, x, gum, i);
        draw_sprite(MOLAR, x, floor, 0);
    }
    const uint8_t down = page_top() - DEPTHS_Y;
    uint8_t rows = 0, offset = 0;
    if (run->opening >= TALL && down < DEPTHS_HEIGHT) {
        rows = page_rows(0, floor - 1);
        offset = (uint8_t)(multiply(DEPTHS_BYTES, cave() % DEPTHS_FRAMES) + 2 * (down & 0x18));
    }
    ROM const uint8_t *depths = DEPTHS + SPRITE_PIXELS + offset;
    uint8_t along = (uint8_t) - (origin / 2), dim = 0x11;
    for (uint8_t *at = page_columns; at != page_columns + PAIR; at++, along++) {
        uint8_t bits = at[0] | at[PAIR];
        if (rows) {
            bits |= depths[(uint8_t)(along & DEPTHS_WIDTH ? ~along : along) % DEPTHS_WIDTH] & rows &
                    dim;
            dim ^= 0x55;
        }
        at[0] = at[PAIR] = at[2 * PAIR] = at[3 * PAIR] = bits;
    }
}

static uint8_t glare(void)
{
    if (run->shake)
        return BITING_FRAME;
    return rumbling() || run->dying ? FURIOUS_FRAME : WATCHING_FRAME;
}

static void draw_jaws(void)
{
    const uint8_t floor = floor_y(), gum = (uint8_t)(floor - run->opening - FANG_HEIGHT);
    if (page_holds(gum, SCREEN_HEIGHT)) {
        draw_teeth(gum, floor);
        for (uint8_t number = run->left - 1; number != (uint8_t)(run->made - 2); number++) {
            if (!is_gap(number))
                continue;
            const uint8_t x = x_of(number);
            draw_ink(INK_DARK);
            draw_rect(x, gum + 2, COLUMN_WIDTH, floor - gum + GAP_DEPTH - 2);
            draw_ink(INK_LIGHT);
            draw_rect(x, floor + GAP_DEPTH, COLUMN_WIDTH, 1);
        }
    }
    draw_eyes(gum, glare());
}

static OUT_OF_LINE void draw_content(uint8_t number, Content content)
{
    const uint8_t x = x_of(number), beat = run->clock / 16 % 2;
    const uint8_t y = (uint8_t)(floor_y() - lift_of(number, run->clock));
    if (content >= HOLDS_CRAB) {
        draw_sprite(CRAB, x - 3, y - CRAB_HEIGHT, beat);
    } else if (content == HOLDS_GEM) {
        draw_sprite(GEM, x + 1, y - GEM_HEIGHT + 1 + beat, 0);
    } else if (content == DRIPS) {
        if (y <= floor_y())
            draw_sprite(DRIP, x + 2, y - DRIP_HEIGHT + 1, 0);
    } else if (number != run->here && is_in_reach(number)) {
        /* The word is for a newcomer, and for when the bite is near. */
        const bool is_underfoot = run->stride && number == (uint8_t)(run->here - run->heading);
        if ((rumbling() || !run->bites) && !is_underfoot)
            draw_label(x, y - 9, "HIDE");
        draw_sprite(ARROW, x + 1, y - 3 + beat, 0);
    }
}

/* Marks a depth, if that is on the screen. */
static void draw_pennant(uint16_t depth, ROM const char *text)
{
    const uint16_t ahead = (uint16_t)(depth + MIDDLE - run->depth);
    if (!depth || ahead >= AHEAD - 1)
        return;
    const uint8_t x = x_of((uint8_t)(run->left + ahead)), y = floor_y() - TALL;
    draw_rect(x - 2, y, 1, TALL);
    draw_text(x, y, text);
}

static void draw_contents(void)
{
    if (run->opening < TALL || !page_holds(floor_y() - WIDEST_OPENING - 1, WIDEST_OPENING + 5))
        return;
    for (uint8_t number = run->left - 1; number != (uint8_t)(run->made - 1); number++) {
        const Content content = *column_at(number);
        if (content != BARE)
            draw_content(number, content);
    }
    draw_pennant(EXIT_DEPTH, TEXT("EXIT"));
    if (run->record < EXIT_DEPTH)
        draw_pennant(run->record, TEXT("BEST"));
    if (run->bat_x)
        draw_sprite(BAT, run->bat_x - BAT_WIDTH / 2,
                    floor_y() - (run->bat_is_low ? LOW_BAT : HIGH_BAT), run->clock / 8 % 2);
}

/* `y` is the row under the boots. A fright also shows in the face. */
static void draw_figure(uint8_t x, uint8_t y, uint8_t frame, bool is_frightened)
{
    draw_sprite(HEAD, x, y - TALL - 1, (frame & FLIPPED) + is_frightened);
    draw_sprite(BODY, x + 1, y - BODY_HEIGHT, frame);
}

static OUT_OF_LINE void draw_caver(void)
{
    const uint8_t x = caver_x(), y = (uint8_t)(floor_y() + run->sunk - run->lift);
    const uint8_t flip = (uint8_t)run->heading & FLIPPED;
    if (run->dying) {
        draw_sprite(GHOST, x + 3, y - 8 - (DYING_TICKS - run->dying) / 2, 0);
        return;
    }
    if (run->tripped) {
        draw_sprite(HEAD, x, y - HEAD_HEIGHT, flip + 1);
        draw_burst(x + 8, y - 7, 11 + run->tripped / 4 % 2);
        return;
    }
    const uint8_t frame = run->jump     ? STRIDE_FRAME
                          : run->stride ? STRIDE_FRAME + run->stride / 8
                                        : STAND_FRAME;
    draw_figure(x, y, frame + flip, rumbling() && !is_gap(run->here));
    if (run->prize && page_holds(PRIZE_Y, TEXT_HEIGHT)) {
        draw_character(x - 13, PRIZE_Y, '+');
        draw_number(x - 9, PRIZE_Y, run->chain, 2);
    }
}

static void draw_status(void)
{
    for (uint8_t life = 0; life < run->lives; life++)
        draw_sprite(HEART, 8 * life, 0, 0);
    draw_score(108, 1, score());
    draw_label(GAUGE_X + 5, 0, "BITE");
    draw_pattern(GAUGE_X, 7, GAUGE_WIDTH, 1, PATTERN_COLUMNS);
    const uint8_t left = (uint8_t)~pixel_of(run->phase) / 8;
    draw_rect(GAUGE_X, 6, left - left / 4, 2);
}

/* Over the gum: why a life was lost, what a new cave brings, or how far it is after a bite. */
static void draw_news(void)
{
    static ROM const char NEWS[][8] = {" DRIPS", " BATS", "HOPPERS", " SWARM"};
    if (!page_holds(STATUS_HEIGHT, 9) || !run->banner)
        return;
    draw_panel(34, STATUS_HEIGHT, 61, 9);
    if (run->dying) {
        draw_label(39, 10, "HIDE IN A GAP");
    } else if (run->banner_counts_steps) {
        draw_count(64, 10, "EXIT IN", EXIT_DEPTH - run->depth, 3);
    } else {
        draw_count(49, 10, "CAVE", cave() + 1, 1);
        draw_text(65, 10, NEWS[cave() - 1]);
    }
}

static void draw(void)
{
    if (page_top() < STATUS_HEIGHT)
        draw_status();
    draw_shift(run->shake & 2);
    draw_jaws();
    draw_contents();
    draw_caver();
    draw_news();
}

static void update_maw(void)
{
    redraw_every(8);
}

static void draw_title(void)
{
    const uint8_t beat = ticks() / 8 % 16, gum = 10 + distance(beat, 8) / 4;
    draw_eyes(gum, beat == 3 ? WATCHING_FRAME : FURIOUS_FRAME);
    draw_strip(FANG, 0, gum, 0);
    draw_strip(MOLAR, 0, 45, 0);
    draw_figure(3, 44, ticks() & 64 ? FLIPPED : 0, true);
    draw_sprite(LOGO, 22, 26, 0);
}

static void update_over(void)
{
    game_was_won() ? update_maw() : redraw_none();
}

static void draw_over(void)
{
    if (page_top() < STATUS_HEIGHT) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_strip(MOLAR, 0, 45, 0);
        draw_centred(12, "OUT ALIVE!");
        draw_figure(56, ticks() & 8 ? 40 : 44, STRIDE_FRAME, false);
        for (uint8_t x = 6; x < 48; x += 16) {
            const uint8_t y = (ticks() / 16 + x / 16) % 2 ? 26 : 30;
            draw_sprite(GEM, x, y, 0);
            draw_sprite(GEM, SCREEN_WIDTH - GEM_WIDTH - x, y, 0);
        }
    } else {
        draw_jaws();
        draw_sprite(GHOST, 4, 10, 0);
        draw_number(27, 12, EXIT_DEPTH - run->depth, 1);
        draw_label(35, 12, "STEPS SHORT OF THE EXIT");
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "DEPTH", run->depth, 3);
}

GAME(state, SAVED(state.furthest), .save_version = 1,
     .title = {.update = update_maw, .draw = draw_title, .tune = LURK},
     .play = {start, update, draw},
     .over = {.update = update_over, .draw = draw_over, .tune = LAMENT}, .won_tune = DAYLIGHT,
     .draw_how_far = draw_how_far);
