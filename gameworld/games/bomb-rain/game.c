/* Bomb Rain: dodge through six raids, and risk a run for the coins that buy umbrellas. */
#include "rules.h"

enum { SKYLINE_Y = 32, DISTRICTS = 4, UMBRELLA_WARNING = 30, NEWS_Y = 25 };

/* Each raid leaves another district in ruins. */
static void draw_skyline(void)
{
    static ROM const uint8_t RUINED_AT[DISTRICTS] = {2 * LEVELS_PER_RAID, 4 * LEVELS_PER_RAID,
                                                     LEVELS_PER_RAID, 3 * LEVELS_PER_RAID};
    if (!page_holds(SKYLINE_Y, SKYLINE_HEIGHT))
        return;
    const uint8_t row = (uint8_t)((page_top() - SKYLINE_Y) * (SKYLINE_WIDTH / 8));
    Sprite houses = SKYLINE + SPRITE_PIXELS + row;
    uint8_t *column = page_columns;
    for (uint8_t district = 0; district != DISTRICTS; district++) {
        Sprite source = houses;
        houses += SKYLINE_WIDTH * SKYLINE_HEIGHT / 8;
        if (state.level >= RUINED_AT[district]) {
            if (!row) {
                column += SKYLINE_WIDTH;
                continue;
            }
            source =
                RUINS + SPRITE_PIXELS +
                (uint8_t)(row - RUINS_WIDTH + (district & 1 ? RUINS_WIDTH * RUINS_HEIGHT / 8 : 0));
        }
        for (uint8_t left = SKYLINE_WIDTH; left; left--)
            *column++ = *source++;
    }
}

/* A strip that starts at the top of a page. It is quicker than draw_strip. */
static void copy_strip(Sprite strip, uint8_t scroll, uint8_t y)
{
    if (!page_holds(y, strip[SPRITE_ROWS]))
        return;
    const uint8_t width = strip[SPRITE_WIDTH];
    Sprite row = strip + SPRITE_PIXELS + multiply(width, (uint8_t)(page_top() - y) / 8);
    for (uint8_t *column = page_columns; column != page_columns + SCREEN_WIDTH; column++)
        *column |= row[scroll++ & (uint8_t)(width - 1)];
}

static void draw_plain(Arg8 x, uint8_t y)
{
    draw_sprite(BOMB, x - BOMB_WIDTH / 2, y + 1 - BOMB_HEIGHT, y / 4 % 2);
}

static void draw_blast(Arg8 x, uint8_t y)
{
    draw_sprite(BLAST, x - BLAST_WIDTH / 2, STREET_Y - BLAST_HEIGHT,
                (uint8_t)(y - STREET_Y) / (BLAST_LENGTH / BLAST_FRAMES));
}

/* The street shows where a dart will land, and how far a heavy bomb's blast will reach. */
static void draw_bomb(uint8_t x, uint8_t y, uint8_t kind)
{
    if (y >= STREET_Y) {
        draw_blast(x, y);
        if (kind == WIDE) {
            draw_blast(x - (HEAVY_BLAST - BOMB_REACH), y);
            draw_blast(x + (HEAVY_BLAST - BOMB_REACH), y);
        }
    } else if (kind == AIMED) {
        draw_sprite(TARGET, x - TARGET_WIDTH / 2, STREET_Y - TARGET_HEIGHT, 0);
        draw_sprite(DART, x - DART_WIDTH / 2, y + 1 - DART_HEIGHT, 0);
    } else if (kind == WIDE) {
        draw_pattern(x - HEAVY_BLAST + 1, STREET_Y - 2, 2 * HEAVY_BLAST - 1, 2, PATTERN_HALF);
        draw_sprite(HEAVY, x - HEAVY_WIDTH / 2, y + 1 - HEAVY_HEIGHT, 0);
    } else if (kind == PAIRED) {
        const uint8_t spread = (uint8_t)clamp(y + TWINS_SPREAD - TWINS_PART_Y, 3, TWINS_SPREAD);
        draw_plain(x - spread, y);
        draw_plain(x + spread, y);
    } else {
        draw_plain(x, y);
    }
}

static void draw_coin(void)
{
    const uint8_t life = state.coin_life;
    if (life && (life > COIN_WARNING || life & 2))
        draw_sprite(COIN, state.coin_x - COIN_WIDTH / 2, STREET_Y - COIN_HEIGHT, life / 4 % 4);
    if (state.prize) {
        const uint8_t y = DUDE_Y - PRIZE_LIFE / 2 + state.prize / 2;
        draw_panel(state.coin_x - 5, y, 11, 9);
        draw_number(state.coin_x + (state.coin_points > COIN_POINTS ? 1 : -1), y + 2,
                    state.coin_points, 1);
    }
}

static void draw_dude(void)
{
    uint8_t y = DUDE_Y, frame = state.stride;
    if (state.dying || !state.lives) {
        y = (uint8_t)(y - (sine(2 * state.dying) >> 2));
        frame = BLOWN_UP_FRAME;
    }
    draw_sprite(DUDE, state.x - DUDE_WIDTH / 2, y, frame + state.facing);
    if (state.umbrella > UMBRELLA_WARNING || state.umbrella & 4)
        draw_sprite(UMBRELLA, state.x - UMBRELLA_WIDTH / 2, UMBRELLA_Y, 0);
    if (state.pop)
        draw_burst(state.pop_x, UMBRELLA_Y, POP_TICKS - state.pop);
    if (state.dying) {
        draw_burst(state.x, STREET_Y - 4, DYING_TICKS - state.dying);
        draw_burst(state.x, STREET_Y - 4, (DYING_TICKS - state.dying) / 2);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "RAID", state.level / LEVELS_PER_RAID + 1U, 1);
}

static void draw_status(void)
{
    draw_ink(INK_DARK);
    for (uint8_t life = 0; life < state.lives; life++)
        draw_sprite(ICON, 1 + 6 * life, 1, 0);
    for (uint8_t umbrella = 0; umbrella < state.umbrellas; umbrella++)
        draw_sprite(ICON, 24 + 6 * umbrella, 1, 1);
    draw_how_far(62, 1);
    /* A mark for each part of the raid, tall until it has been survived. */
    for (uint8_t part = 0; part < LEVELS_PER_RAID; part++) {
        const uint8_t height = part < state.level % LEVELS_PER_RAID ? 1 : 5;
        draw_rect(78 + 4 * part, 6 - height, 2, height);
    }
    draw_score(107, 1, score());
}

/* What the coming raid brings. */
static void draw_news(void)
{
    static ROM const char NEWS[RAIDS - 1][16] = {"  HEAVY BOMBS", " THICKER RAIN", "  TWIN BOMBS",
                                                 " DOUBLE DARTS", " THE LAST RAID"};
    draw_text(36, NEWS_Y, NEWS[state.level / LEVELS_PER_RAID - 1]);
}

static void draw_clouds(void)
{
    copy_strip(CLOUDS, long_ticks() / 16 % CLOUDS_WIDTH, 0);
}

static void draw(void)
{
    if (!page_top()) {
        draw_clouds();
        draw_status();
        return;
    }
    draw_skyline();
    if (state.lull)
        draw_news();
    copy_strip(STREET, 0, SCREEN_HEIGHT - STREET_HEIGHT);
    const uint8_t shake = state.dying > DYING_TICKS / 2 ? ticks() & 2 : 0;
    draw_shift(shake);
    draw_coin();
    FOR_EACH(const Bomb, bomb, state.bombs) {
        if (bomb->y &&
            (page_holds(bomb->y - BLAST_HEIGHT - BLAST_LENGTH, BLAST_HEIGHT + BLAST_LENGTH + 1) ||
             bomb->kind))
            draw_bomb(bomb->x, bomb->y, bomb->kind);
    }
    draw_dude();
    draw_shift(-shake);
    draw_clouds();
}

static void update_title(void)
{
    redraw_every(4);
}

static void draw_title(void)
{
    enum { PAVEMENT_Y = 51 };
    const uint8_t fallen = ticks() / 4;
    draw_sprite(LOGO, 0, 1, 0);
    draw_sprite(MASCOT, 78, 7, 0);
    /* Lifted, so that the bomb bursts on this pavement. */
    draw_shift(PAVEMENT_Y - STREET_Y);
    draw_bomb(123, fallen + BLAST_LENGTH / 2, PLAIN);
    draw_shift(STREET_Y - PAVEMENT_Y);
    draw_sprite(COIN, 82, PAVEMENT_Y - COIN_HEIGHT, fallen / 2 % 4);
    copy_strip(STREET, 0, PAVEMENT_Y / 8 * 8);
}

static void draw_ending(void)
{
    if (game_was_won()) {
        draw_sprite(CITY, 0, 14, 0);
        draw_label(4, 11, "ALL CLEAR!");
        draw_sprite(DUDE, 58, 41, 0);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = MARCH},
     .play = {start, update, draw}, .over = {.draw = draw_ending, .tune = LAST_POST},
     .won_tune = MARCH, .draw_how_far = draw_how_far);
