/* Cave Jaws: run through a cave that bites, from one gap in its teeth to the next. */
#include "rules.h"

enum { STAND_FRAME, STRIDE_FRAME, CHEER_FRAME = 3 };
enum { STOOP_FRAME, DUCK_FRAME, FLAT_FRAME };
enum { ASLEEP_FRAME, STIRRING_FRAME, AWAKE_FRAME };
enum { ROOF_FRAME = 0, FLOOR_FRAME = 2 };
enum { CHEER_PHASE = 40, WAKING_PHASE = 224, SIGN_ROOM = 13, GAUGE_X = 54 };
/* The gauge empties as the jaws leave no room to walk, a little before they meet. */
enum { GAUGE_WIDTH = 29 };
enum { LOW_BAT = 11, HIGH_BAT = 27 };

/* `drop` is from where the jaws meet to the top of a tooth's picture. */
static void draw_jaw(uint8_t drop, uint8_t frame)
{
    if (!page_holds(HIGHEST_FLOOR + drop, LOWEST_FLOOR - HIGHEST_FLOOR + TOOTH_HEIGHT))
        return;
    uint8_t x = x_of(run->left - 1);
    for (uint8_t number = run->left - 1; number != run->made; number++, x += COLUMN_WIDTH) {
        const Column *column = column_at(number);
        const uint8_t y = column->floor + drop;
        if (page_holds(y, TOOTH_HEIGHT))
            draw_sprite(TOOTH, x, y, frame + (column->content == GAP));
    }
}

static void draw_eyes(Arg8 y, uint8_t frame)
{
    enum { EYE_X = 36 };
    draw_sprite(EYE, EYE_X, y, frame);
    draw_sprite(EYE, SCREEN_WIDTH - EYE_WIDTH - EYE_X, y, frame + FLIPPED);
}

static void draw_content(uint8_t number, Content content)
{
    const uint8_t x = x_of(number), floor = floor_of(number), beat = ticks() / 16 % 2;
    if (content == HOLDS_CRAB) {
        draw_sprite(CRAB, x - 3, floor - CRAB_HEIGHT, beat);
    } else if (content == HOLDS_GEM) {
        draw_sprite(GEM, x - 1, column_at(number)->floor - GEM_HEIGHT + 1, 0);
    } else if (content == DRIPS) {
        if (drip_y(number) < floor - DRIP_HEIGHT / 2)
            draw_sprite(DRIP, x, drip_y(number), 0);
    } else if (run->opening >= SIGN_ROOM && number != run->here) {
        if (page_holds(floor - 13, TEXT_HEIGHT))
            draw_label(x - 4, floor - 13, "SAFE");
        draw_sprite(ARROW, x, floor - 7 + beat, 0);
    }
}

static void draw_contents(void)
{
    if (run->opening < CRAWLING_ROOM ||
        !page_holds(HIGHEST_FLOOR - run->opening / 2 - 1, run->opening + 6))
        return;
    for (uint8_t number = run->left - 1; number != run->made; number++) {
        const Content content = column_at(number)->content;
        if (content != BARE)
            draw_content(number, content);
    }
    if (run->bat_x)
        draw_sprite(BAT, run->bat_x - BAT_WIDTH / 2,
                    HIGHEST_FLOOR + 2 + run->opening / 2 - (run->bat_is_low ? LOW_BAT : HIGH_BAT),
                    ticks() / 8 % 2);
}

/* Marks a depth, if that is on the screen. */
static void draw_pennant(uint16_t depth, ROM const char *text)
{
    const uint16_t ahead = (uint16_t)(depth + MIDDLE - run->depth);
    const uint8_t number = (uint8_t)(run->left + ahead);
    if (!depth || ahead >= AHEAD - 1 || run->opening < SIGN_ROOM)
        return;
    draw_sprite(PENNANT, x_of(number), floor_of(number) - PENNANT_HEIGHT, 0);
    draw_text(x_of(number) - 4, floor_of(number) - 15, text);
}

static ROM const char *advice_for_caver(void)
{
    if (!is_gap(run->here))
        return rumbling() ? TEXT("HIDE!") : TEXT("");
    /* A gap that has sheltered is about to close. */
    return pixel_of(run->phase) < REGROWTH_PHASE && run->here == run->shelter ? TEXT("GO ON")
                                                                              : TEXT("SAFE!");
}

/* A gap's own sign gives way to the caver, who then says whether this is the place to be. */
static void draw_advice(uint8_t x, uint8_t y)
{
    ROM const char *advice = advice_for_caver();
    if (!*advice || !page_holds(y, TEXT_HEIGHT + 4))
        return;
    draw_panel(x, y, 23, TEXT_HEIGHT + 4);
    draw_text(x + 2, y + 2, advice);
}

static void draw_caver(void)
{
    const uint8_t x = caver_x() - 3, y = caver_y(), flip = (uint8_t)run->heading & FLIPPED;
    const uint8_t room = is_gap(run->here) ? run->opening + 2 * GAP_DEPTH : run->opening;
    if (room < BODY || run->tripped) {
        const uint8_t frame = room < GAP_DEPTH                       ? FLAT_FRAME
                              : room < CRAWLING_ROOM || run->tripped ? DUCK_FRAME
                                                                     : STOOP_FRAME;
        draw_sprite(LOW_CAVER, x, y + 1 - LOW_CAVER_HEIGHT, frame + flip);
    } else {
        uint8_t frame = run->stride ? STRIDE_FRAME + run->stride / 4 : STAND_FRAME;
        if (run->jump)
            frame = STRIDE_FRAME;
        else if (pixel_of(run->phase) < CHEER_PHASE && is_gap(run->here))
            frame = CHEER_FRAME;
        draw_sprite(CAVER, x, y + 1 - CAVER_HEIGHT, frame + flip);
    }
    if (!run->tripped && !run->dying && !run->prize && !run->jump)
        draw_advice(x - 24, y - 21);
    if (run->tripped)
        draw_burst(x + 6, y - 6, 9 + ticks() / 4 % 2);
    if (run->prize && page_holds(y - 10, TEXT_HEIGHT)) {
        draw_character(x - 13, y - 10, '+');
        draw_number(x - 9, y - 10, run->chain, 2);
    }
    if (run->dying)
        draw_sprite(GHOST, x + 2, y - 8 - (DYING_TICKS - run->dying) / 4, run->dying / 8 % 2);
}

static void draw_status(void)
{
    for (uint8_t life = 0; life < run->lives; life++)
        draw_sprite(HEART, 9 * life, 0, 0);
    if (run->banner)
        draw_count(116, 1, "CAVE", cave() + 1, 1);
    else
        draw_score(108, 1, score());
    draw_label(GAUGE_X - 19, 1, "BITE");
    draw_panel(GAUGE_X - 2, 0, GAUGE_WIDTH + 4, 7);
    draw_rect(GAUGE_X, 2, clamp(GAUGE_WIDTH - pixel_of(run->phase) / 8, 0, GAUGE_WIDTH), 3);
}

static void draw(void)
{
    if (page_top() < STATUS_HEIGHT) {
        draw_status();
        return;
    }
    const uint8_t drop = run->opening / 2, rise = run->opening - drop;
    if (run->shake)
        draw_shift(ticks() & 2);
    const bool awake = run->shake || run->dying || pixel_of(run->phase) >= WAKING_PHASE;
    draw_eyes(8 - rise, awake ? AWAKE_FRAME : rumbling() ? STIRRING_FRAME : ASLEEP_FRAME);
    draw_jaw((uint8_t)(-rise - TOOTH_HEIGHT), ROOF_FRAME);
    draw_jaw(drop, FLOOR_FRAME);
    draw_pennant(EXIT_DEPTH, TEXT("EXIT"));
    if (run->record < EXIT_DEPTH)
        draw_pennant(run->record, TEXT("BEST"));
    draw_contents();
    draw_caver();
}

static void update_maw(void)
{
    redraw_every(8);
}

static void draw_title(void)
{
    const uint8_t beat = ticks() / 8 % 16, gape = distance(beat, 8) / 2;
    draw_eyes(-1, beat == 3 ? STIRRING_FRAME : AWAKE_FRAME);
    draw_strip(UPPER_JAW, 0, 10 + gape / 2, 0);
    draw_strip(LOWER_JAW, 4, 44 - gape / 2, 0);
    draw_sprite(HERO, 1, 24, ticks() & 64 ? FLIPPED : 0);
    draw_sprite(LOGO, 22, 25, 0);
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
        draw_strip(LOWER_JAW, 4, 44, 0);
        draw_centred(10, "OUT ALIVE!");
        draw_label(3, 17, "HASTE +");
        draw_number(31, 17, multiply(HASTE_POINTS, PAR_BITES - run->bites), 3);
        draw_sprite(HERO, 54, 24 - ticks() / 8 % 2 * 2, 0);
        for (uint8_t x = 6; x < 48; x += 16) {
            const uint8_t y = (ticks() / 16 + x / 16) % 2 ? 26 : 30;
            draw_sprite(GEM, x, y, 0);
            draw_sprite(GEM, SCREEN_WIDTH - GEM_WIDTH - x, y, 0);
        }
    } else {
        draw();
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
