/* Capsules: line up four of a pattern, until no virus is left in the bottle. */
#include "rules.h"

enum { RIGHT_X = 108, CURES_Y = 29, SECOND_VIRUS_FRAME = PATTERNS, POP_FRAME = 7 * PATTERNS };
enum { LANDING_FRAME = POP_FRAME + 2 }; /* then one for each kind of dose that is not medicine */
enum { CHEERING, WORRIED };

static uint8_t beat(void)
{
    return ticks() / 16 % 2;
}

/* A sneeze, a bomb, serum and a chain shake the bottle. */
static uint8_t jolt(void)
{
    return (state.phase == SNEEZING ||
            (state.phase == MATCHED && (state.chain > 1 || state.capsule.dose.kind))) &&
           state.wait & 4;
}

static uint8_t column_x(uint8_t place)
{
    return (uint8_t)(BOTTLE_X + place % COLUMNS * CELL_WIDTH);
}

static uint8_t frame_of(uint8_t cell)
{
    if (cell & POPPING && state.wait < POP_TICKS / 2)
        return state.wait & 4 ? POP_FRAME : POP_FRAME + 1;
    cell &= (uint8_t)~POPPING;
    const uint8_t frame = (uint8_t)(cell - cell / 4 - 1);
    return cell > VIRUS && beat() ? frame + SECOND_VIRUS_FRAME : frame;
}

/* A match lights up before it pops. */
static void draw_cell(uint8_t x, uint8_t y, uint8_t cell)
{
    if (cell & POPPING && state.wait >= POP_TICKS / 2) {
        draw_rect(x, y, CELL_WIDTH, CELL_HEIGHT);
        draw_ink(INK_DARK);
    }
    draw_sprite(CELLS, x, y, frame_of(cell));
    draw_ink(INK_LIGHT);
}

static void draw_pair(uint8_t x, uint8_t y, bool upright, uint16_t frames)
{
    draw_sprite(CELLS, x, y, (uint8_t)frames);
    upright ? (y -= CELL_HEIGHT) : (x += CELL_WIDTH);
    draw_sprite(CELLS, x, y, frames >> 8);
}

static void draw_dose(const Dose *dose, uint8_t x, uint8_t y, bool upright)
{
    uint8_t first = frame_of(dose->first | (upright ? JOINED_UP : JOINED_RIGHT));
    uint8_t second = frame_of(dose->second | (upright ? JOINED_DOWN : JOINED_LEFT));
    if (dose->kind)
        first = second = LANDING_FRAME + dose->kind;
    draw_pair(x, y, upright, WORD(first, second));
}

/* The landing mark goes before the capsule can overlap it. */
static void draw_falling_capsule(void)
{
    const Capsule *capsule = &state.capsule;
    const uint8_t x = column_x(capsule->place);
    uint8_t y = row_y(capsule->place) - state.lag;
    /* Enough of a half that sticks out of the top is shown to tell its pattern. */
    if (capsule->upright && (int8_t)y < CELL_HEIGHT / 2)
        y = CELL_HEIGHT / 2;
    draw_sprite(POINTER, x - POINTER_WIDTH, y, 0);
    draw_sprite(POINTER, x + CELLS_WIDTH + (capsule->upright ? 0 : CELL_WIDTH), y, FLIPPED);
    draw_dose(&capsule->dose, x, y, capsule->upright);
    if ((uint8_t)(state.landing - capsule->place) > (capsule->upright ? COLUMNS : 0))
        draw_pair(x, row_y(state.landing), capsule->upright, WORD(LANDING_FRAME, LANDING_FRAME));
}

/* A page is a row of cells. */
static void draw_bottle(void)
{
    const uint8_t y = page_top();
    draw_sprite(GLASS, BOTTLE_X - 4, 0, 0);
    draw_sprite(GLASS, BOTTLE_X + COLUMNS * CELL_WIDTH - 1, 0, FLIPPED);
    draw_rect(BOTTLE_X, SCREEN_HEIGHT - 1, COLUMNS * CELL_WIDTH - 1, 1);
    const uint8_t *cell = &state.cells[y / CELL_HEIGHT * COLUMNS];
    for (uint8_t x = BOTTLE_X + jolt(); x < BOTTLE_X + COLUMNS * CELL_WIDTH;
         x += CELL_WIDTH, cell++) {
        if (*cell)
            draw_cell(x, y, *cell);
    }
    if (state.phase == STEERING)
        draw_falling_capsule();
    if (state.phase == SNEEZING) {
        draw_burst(column_x(state.landing) + CELLS_WIDTH / 2,
                   row_y(state.landing) + CELLS_HEIGHT / 2, 6 + state.wait / 4);
        draw_panel(48, 9, 31, 11);
        draw_centred(12, "ACHOO!");
    }
}

static void draw_germ(uint8_t x, uint8_t y, uint8_t kind)
{
    draw_sprite(GERM, x, y, 2 * kind + beat());
}

static void draw_doctor(uint8_t x, uint8_t y, bool cheering)
{
    if (cheering)
        y -= beat();
    draw_sprite(DOCTOR, x, y, 0);
    draw_ink(INK_DARK);
    draw_sprite(FACE, x + 5, y + 8, cheering ? CHEERING : WORRIED);
    draw_ink(INK_LIGHT);
}

/* The germ stands for all the viruses that are left, and warns of its sneeze. */
static void draw_patient(void)
{
    draw_score(0, 1, score());
    draw_label(0, 9, "LV");
    draw_number(12, 9, state.level, 2);
    if (state.phase == MATCHED && state.wait & 4)
        draw_burst(10, 28, 9);
    else if (state.phase != CLEARED)
        draw_germ(0, 18 + jolt(), state.germ);
    draw_number(6, COUNT_Y, state.viruses, 2);
    draw_label(2, COUNT_Y + 6, "LEFT");
    if (state.level >= SNEEZE_LEVEL && state.patience <= 1 && beat())
        draw_label(0, 57, "AH...");
}

static bool is_nearly_full(void)
{
    return state.cells[ENTRANCE + 2 * COLUMNS] | state.cells[ENTRANCE + 2 * COLUMNS + 1];
}

static void draw_surgery(void)
{
    static ROM const char NAMES[][6] = {"NEXT", "BOMB", "SERUM"};
    draw_text(RIGHT_X + 1, 1, NAMES[state.next.kind]);
    draw_dose(&state.next, RIGHT_X, 9, false);
    if (state.chain > 1) {
        draw_label(RIGHT_X + 1, 18, "CHAIN");
        draw_character(RIGHT_X + 8, 24, '0' + state.chain);
    } else if (state.gain) {
        draw_character(RIGHT_X, 24, '+');
        draw_number(RIGHT_X + 12, 24, state.gain, 2);
    } else {
        draw_label(RIGHT_X + 5, 18, "UP:");
        draw_label(RIGHT_X + 2, 24, "SWAP");
    }
    draw_doctor(RIGHT_X - 1, 40, state.phase != SNEEZING && !is_nearly_full());
}

static void draw_tidings(void)
{
    const uint8_t next = state.level + 1;
    draw_panel(26, 16, 75, 23);
    draw_centred(20, "CURED!");
    draw_text(30, 30,
              next == SNEEZE_LEVEL     ? TEXT("NOW IT SNEEZES...")
              : next == SERUM_LEVEL    ? TEXT("SERUM ENDS A KIND")
              : next == BREEDING_LEVEL ? TEXT("SNEEZES NOW BREED")
              : next == FEVER_LEVEL    ? TEXT("THE FEVER RISES")
                                       : TEXT("CHAINS EARN BOMBS"));
}

/* Under the lesson: each virus in the line that cures it. */
static void draw_cures(void)
{
    draw_germ(2, 34, state.germ);
    draw_doctor(RIGHT_X - 1, 40, true);
    for (uint8_t pattern = 1, y = CURES_Y; pattern <= PATTERNS; pattern++, y += 12) {
        for (uint8_t column = 1; column != 1 + MATCH; column++)
            draw_cell(column_x(column), y, column == 1 ? VIRUS | pattern : LOOSE | pattern);
        draw_character(column_x(5) + 4, y + 1, '>');
        draw_sprite(CELLS, column_x(6), y, POP_FRAME);
    }
}

static void draw_ending(void)
{
    draw_doctor(54, 16, true);
    draw_centred(46, "EVERY GERM IS GONE");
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
    if (state.phase == INFECTING && !long_ticks()) {
        draw_cures();
        return;
    }
    draw_patient();
    draw_surgery();
    draw_bottle();
    if (state.phase == CLEARED)
        draw_tidings();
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
    draw_doctor(4, 28, true);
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
     .draw_how_far = draw_how_far, SAVED(state.saved));
