/* Capsules: line up four of a pattern, until no virus is left in the bottle. */
#include "rules.h"

enum { OWL_X = 97, SECOND_VIRUS_FRAME = PATTERNS, POP_FRAME = 7 * PATTERNS };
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
static void draw_cell(uint8_t x, uint8_t y, uint8_t cell)
{
    if (!page_holds(y, CELL_HEIGHT))
        return;
    uint8_t frame = (uint8_t)(cell - cell / 4 - 1);
    if (cell & POPPING)
        frame = state.wait & 4 ? POP_FRAME : POP_FRAME + 1;
    else if (cell > VIRUS && beat())
        frame += SECOND_VIRUS_FRAME;
    Sprite source = &CELLS[SPRITE_PIXELS + (uint8_t)(frame * CELLS_WIDTH)];
    const int8_t down = (int8_t)(y - page_top());
    uint8_t *column = &page_columns[x];
    for (uint8_t left = CELL_WIDTH; left; left--) {
        uint8_t bits = *source++;
        int8_t rest = down;
        for (; rest > 0; rest--)
            bits += bits;
        for (; rest; rest++)
            bits >>= 1;
        *column++ ^= bits;
    }
}

static void draw_capsule(const Capsule *capsule, uint8_t x, uint8_t y)
{
    if (capsule->upright) {
        draw_cell(x, y, capsule->first | JOINED_UP);
        draw_cell(x, y - CELL_HEIGHT, capsule->second | JOINED_DOWN);
    } else {
        draw_cell(x, y, capsule->first | JOINED_RIGHT);
        draw_cell(x + CELL_WIDTH, y, capsule->second | JOINED_LEFT);
    }
}

static void draw_bottle(void)
{
    draw_sprite(BOTTLE, BOTTLE_X - 4, 0, 0);
    draw_sprite(BOTTLE, BOTTLE_X + 52, 0, FLIPPED);
    draw_rect(BOTTLE_X + 3, 0, 16, 2);
    draw_rect(BOTTLE_X + 36, 0, 16, 2);
    draw_rect(BOTTLE_X + 3, SCREEN_HEIGHT - 1, 49, 1);
    const uint8_t *cell = state.cells;
    for (uint8_t y = BOTTLE_Y; y != BOTTLE_Y + ROWS * CELL_HEIGHT; y += CELL_HEIGHT) {
        if (!page_holds(y, CELL_HEIGHT)) {
            cell += COLUMNS;
            continue;
        }
        for (uint8_t x = BOTTLE_X; x < BOTTLE_X + COLUMNS * CELL_WIDTH; x += CELL_WIDTH, cell++) {
            if (*cell)
                draw_cell(x, y, *cell);
        }
    }
    if (state.phase == STEERING)
        draw_capsule(&state.capsule, column_x(state.capsule.place),
                     row_y(state.capsule.place) - state.lag);
}

static void draw_chart(void)
{
    draw_sprite(CLIPBOARD, 0, 0, 0);
    draw_ink(INK_DARK);
    draw_score(6, 16, score());
    draw_number(20, 25, state.saved.level, 2);
    draw_number(20, 32, state.viruses, 2);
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

static void draw(void)
{
    const bool cleared = state.phase == CLEARED;
    draw_chart();
    draw_sprite(DISH, 0, 56, 0);
    if (state.phase == MATCHED)
        draw_burst(15, 51, 11 - state.wait / 4 * 2);
    else if (!cleared)
        draw_germ(5, 40, state.germ);
    draw_sprite(BUBBLE, OWL_X + 2, 0, 0);
    if (state.chain > 1) {
        draw_label(OWL_X + 6, 3, "CHAIN");
        draw_character(OWL_X + 11, 10, 'X');
        draw_number(OWL_X + 16, 10, state.chain, 1);
    } else {
        draw_label(OWL_X + 8, 3, "NEXT");
        draw_capsule(&state.next, OWL_X + 9, 10);
    }
    draw_owl(OWL_X, 22, cleared || state.chain);
    draw_sprite(SHELF, OWL_X, 48, 0);
    draw_bottle();
    if (cleared) {
        draw_panel(45, 18, 37, 13);
        draw_label(52, 22, "CURED!");
    }
}

static void update_title(void)
{
    const int8_t step = stick_x(repeated(BUTTON_STICK));
    state.saved.level = (uint8_t)clamp(state.saved.level + step, 0, TOP_LEVEL);
    if (pressed(BUTTON_UP) && ++state.saved.speed == SPEEDS)
        state.saved.speed = 0;
    if (step || pressed(BUTTON_UP)) {
        sound_note(NOTE_C5 + state.saved.level, 2);
        save_changed();
    } else if (ticks() % 16) {
        redraw_none();
    }
}

static void draw_title(void)
{
    static ROM const char SPEED_NAMES[SPEEDS][7] = {"SLOW", "MEDIUM", "FAST"};
    draw_sprite(LOGO, 2, 0, 0);
    draw_owl(0, 27, true);
    for (uint8_t kind = 0; kind != PATTERNS; kind++)
        draw_germ((uint8_t)(40 + 30 * kind), (kind ^ beat()) & 1 ? 27 : 25, kind);
    draw_label(34, 49, "< LEVEL    >");
    draw_number(66, 49, state.saved.level, 2);
    draw_label(90, 49, "UP:");
    draw_text(103, 49, SPEED_NAMES[state.saved.speed]);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.saved.level, 2);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = SURGERY},
     .play = {begin_level, update, draw}, .over = {.tune = RELAPSE}, .draw_how_far = draw_how_far,
     .lesson_y = 40, SAVED(state.saved));
