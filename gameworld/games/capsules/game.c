/* Capsules: line up four of a pattern, until no virus is left in the bottle. */
#include "rules.h"

enum {
    OWL_X = 98,
    KEY_Y = 48,
    CURES_Y = 42,
    SECOND_VIRUS_FRAME = PATTERNS,
    POP_FRAME = 7 * PATTERNS
};
enum { GHOST_FRAME = POP_FRAME + 2, BOMB_FRAME };
enum { WATCHING, BLINKING, CHEERING };

static uint8_t beat(void)
{
    return ticks() / 16 % 2;
}

static uint8_t column_x(uint8_t place)
{
    return (uint8_t)(BOTTLE_X + place % COLUMNS * CELL_WIDTH);
}

/* Inverts the page directly, since a full bottle of draw_sprite() calls would overrun the tick. */
static void draw_frame(uint8_t x, uint8_t y, uint8_t frame)
{
    if (!page_holds(y, CELL_HEIGHT))
        return;
    Sprite source = &CELLS[SPRITE_PIXELS + (uint8_t)(frame * CELLS_WIDTH)];
    const int8_t down = (int8_t)(y - page_top());
    uint8_t *column = &page_columns[x];
    for (uint8_t left = CELL_WIDTH; left; left--) {
        uint8_t bits = *source++;
        int8_t rest = bits ? down : 0;
        for (; rest > 0; rest--)
            bits += bits;
        for (; rest; rest++)
            bits >>= 1;
        *column++ ^= bits;
    }
}

static uint8_t frame_of(uint8_t cell)
{
    const uint8_t frame = (uint8_t)(cell - cell / 4 - 1);
    if (cell & POPPING)
        return state.wait & 4 ? POP_FRAME : POP_FRAME + 1;
    return cell > VIRUS && beat() ? frame + SECOND_VIRUS_FRAME : frame;
}

static void draw_pair(uint8_t x, uint8_t y, bool upright, uint8_t first, uint8_t second)
{
    draw_frame(x, y, first);
    upright ? draw_frame(x, y - CELL_HEIGHT, second) : draw_frame(x + CELL_WIDTH, y, second);
}

static void draw_capsule(const Capsule *capsule, uint8_t x, uint8_t y)
{
    const bool upright = capsule->upright;
    uint8_t first = frame_of(capsule->first | (upright ? JOINED_UP : JOINED_RIGHT));
    uint8_t second = frame_of(capsule->second | (upright ? JOINED_DOWN : JOINED_LEFT));
    if (capsule->bomb)
        first = second = beat() ? BOMB_FRAME : POP_FRAME;
    draw_pair(x, y, upright, first, second);
}

/* The ghost goes before the capsule can overlap it. */
static void draw_falling_capsule(void)
{
    const Capsule *capsule = &state.capsule;
    const uint8_t x = column_x(capsule->place);
    draw_capsule(capsule, x, row_y(capsule->place) - state.lag);
    if ((uint8_t)(state.landing - capsule->place) > (capsule->upright ? COLUMNS : 0))
        draw_pair(x, row_y(state.landing), capsule->upright, GHOST_FRAME, GHOST_FRAME);
}

/* Under the lesson: each virus in the line that cures it. */
static void draw_cures(void)
{
    for (uint8_t pattern = 1, y = CURES_Y; pattern <= (uint8_t)PATTERNS; pattern++, y += 7) {
        draw_frame(column_x(2), y, frame_of(VIRUS | pattern));
        for (uint8_t half = 1; half != MATCH; half++)
            draw_frame(column_x(2 + half), y, frame_of(LOOSE | pattern));
    }
}

static void draw_bottle(void)
{
    draw_sprite(BOTTLE, BOTTLE_X - 3, 0, 0);
    draw_sprite(BOTTLE, BOTTLE_X + 59, 0, FLIPPED);
    draw_rect(BOTTLE_X + 4, 0, 18, 2);
    draw_rect(BOTTLE_X + 41, 0, 18, 2);
    draw_rect(BOTTLE_X + 4, SCREEN_HEIGHT - 1, 55, 1);
    if (state.phase == INFECTING && !long_ticks()) {
        draw_cures();
        return;
    }
    const uint8_t *cell = state.cells;
    for (uint8_t y = BOTTLE_Y; y != BOTTLE_Y + ROWS * CELL_HEIGHT; y += CELL_HEIGHT) {
        if (!page_holds(y, CELL_HEIGHT)) {
            cell += COLUMNS;
            continue;
        }
        for (uint8_t x = BOTTLE_X; x < BOTTLE_X + COLUMNS * CELL_WIDTH; x += CELL_WIDTH, cell++) {
            if (*cell)
                draw_frame(x, y, frame_of(*cell));
        }
    }
    if (state.phase == STEERING)
        draw_falling_capsule();
}

static void draw_chart(void)
{
    draw_sprite(CLIPBOARD, -3, 0, 0);
    if (result_is_shown())
        draw_rect(0, 8, 25, 22);
    draw_ink(INK_DARK);
    if (result_is_shown()) {
        draw_label(3, 16, "STILL");
        draw_label(3, 23, "ALIVE");
    } else {
        draw_score(3, 16, score());
        draw_number(17, 25, state.level, 2);
    }
    draw_number(17, 32, state.viruses, 2);
    draw_ink(INK_LIGHT);
}

static void draw_germ(uint8_t x, uint8_t y, uint8_t kind)
{
    draw_sprite(GERM, x, y, 2 * kind + beat());
}

static void draw_owl(uint8_t x, uint8_t y, bool cheering)
{
    draw_sprite(OWL, x, y, cheering && beat() ? CHEERING : ticks() < 16 ? BLINKING : WATCHING);
}

/* Each virus, over the half that cures it. */
static void draw_key(void)
{
    draw_rect(OWL_X + 1, KEY_Y, 29, 1);
    for (uint8_t pattern = 1, x = OWL_X + 3; pattern <= (uint8_t)PATTERNS; pattern++, x += 9) {
        draw_frame(x, KEY_Y + 3, frame_of(VIRUS | pattern));
        draw_frame(x, KEY_Y + 10, frame_of(LOOSE | pattern));
    }
}

static void draw_ending(void)
{
    draw_owl(48, 14, true);
    draw_centred(46, "EVERY VIRUS IS CURED");
    for (uint8_t radius = 4; radius < 16; radius += 4) {
        draw_burst(24, 26, radius);
        draw_burst(104, 26, radius);
    }
}

static void draw(void)
{
    if (game_was_won()) {
        draw_ending();
        return;
    }
    const bool cleared = state.phase == CLEARED;
    draw_chart();
    draw_sprite(DISH, -3, 56, 0);
    if (state.phase == MATCHED)
        draw_burst(12, 51, 11 - state.wait / 4 * 2);
    else if (!cleared)
        draw_germ(2, 40, state.germ);
    draw_sprite(BUBBLE, OWL_X + 2, 0, 0);
    if (state.chain > 1) {
        draw_label(OWL_X + 6, 3, "CHAIN");
        draw_character(OWL_X + 11, 10, 'X');
        draw_number(OWL_X + 16, 10, state.chain, 1);
    } else {
        draw_text(OWL_X + 8, 3, state.next.bomb ? TEXT("BOMB") : TEXT("NEXT"));
        draw_capsule(&state.next, OWL_X + 8, 10);
    }
    draw_owl(OWL_X, 22, cleared || state.chain);
    if (page_top() >= KEY_Y)
        draw_key();
    draw_bottle();
    if (cleared) {
        draw_panel(45, 18, 37, 13);
        draw_label(52, 22, "CURED!");
    }
}

static void enter_title(void)
{
    state.first_level = state.saved.level;
}

static void update_title(void)
{
    redraw_every(16);
    if (pick(&state.first_level, TOP_LEVEL)) {
        state.saved.level = state.first_level;
        save_changed();
    }
    if (pressed(BUTTON_UP)) {
        if (++state.saved.speed == SPEEDS)
            state.saved.speed = 0;
        sound_note(NOTE_C7 + state.saved.speed, 2);
        save_changed();
        redraw_all();
    }
}

static void draw_title(void)
{
    static ROM const char SPEED_NAMES[SPEEDS][7] = {"SLOW", "MEDIUM", "FAST"};
    draw_sprite(LOGO, 2, 0, 0);
    draw_owl(0, 27, true);
    for (uint8_t kind = 0; kind != PATTERNS; kind++)
        draw_germ((uint8_t)(40 + 30 * kind), (kind ^ beat()) & 1 ? 27 : 25, kind);
    draw_picker(58, 49, "LEVEL", state.first_level);
    draw_label(90, 49, "UP:");
    draw_text(103, 49, SPEED_NAMES[state.saved.speed]);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, SURGERY},
     .play = {start, update, draw}, .over = {.tune = RELAPSE}, .won_tune = SURGERY,
     .draw_how_far = draw_how_far, .lesson_y = 24, SAVED(state.saved));
