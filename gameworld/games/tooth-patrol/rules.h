/* Tooth Patrol's rules. A place is the middle of a thing. */
#ifndef TOOTH_PATROL_RULES_H
#define TOOTH_PATROL_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { SOCKETS = 8, SOCKET = 13, MOUTH_WIDTH = SOCKETS * SOCKET, FIRST_TEETH = 0x3c };
enum { UPPER, LOWER, UPPER_BITE_Y = 16, LOWER_BITE_Y = 48, MIDDLE_Y = 32, WALL = 6 };
/* Speeds are in 64ths of a pixel a tick, except the squirt's. */
enum {
    TUBE_SPEED = 104,
    TUBE_PUSH = 13,
    TUBE_DRAG = 9,
    SQUIRT_SPEED = 3,
    SLOWEST_FOOD = 20,
    SLOWEST_DRIFT = 5
};
enum { MOST_FOOD = 8, PAIRS = 20, PAIR_GAP = 14, LONGEST_STEP = 2, TOP_WAVE = 16, LAST_WAVE = 98 };
enum { LONGEST_PAIR_WAIT = 50, LONGEST_BREATHER = 250 };
enum { FULL_PASTE = 176, LOW_PASTE = 48, REFILL_PASTE = 64, REFILL_TICKS = 240 };
enum { LONGEST_RESCUE = 170, FOAM_TICKS = 12, BANNER_TICKS = 70, SHAKE_TICKS = 16 };
enum { HIT_POINTS = 10, TOOTH_POINTS = 20, POINTS_PER_TOOTH = 1000, MOST_SPARES = 9 };

/* In the order of the sprite's frames. */
enum { NOTHING, BURGER, ICE_CREAM, CHIPS, SWEET, DOUGHNUT, CHERRIES, BURST };

typedef struct Axis {
    uint8_t at, fraction;
} Axis;

typedef struct Food {
    Axis x, y;
    uint8_t kind, age;
    int8_t heading;
} Food;

static struct State {
    struct Wave {
        Food food[MOST_FOOD];
        uint8_t pairs_left, paste, jaw, biter, bitten_socket, tally;
        uint8_t squirt_y, refill_x;
        int8_t squirt_speed;
        Timer arrival, drain, rescue, refill, banner, shake;
    } wave;
    Axis x, y;
    int8_t speed_x, speed_y;
    uint8_t aim, teeth[2], spares, number;
    uint16_t towards_tooth;
    uint8_t first, furthest;
} state;

static OUT_OF_LINE uint8_t difficulty(void)
{
    return state.number < TOP_WAVE ? state.number : TOP_WAVE;
}

static OUT_OF_LINE uint8_t rescue_ticks(void)
{
    return (uint8_t)(LONGEST_RESCUE - 6 * difficulty());
}

/* The upper jaw's sockets are 0 to 7, and the lower's 8 to 15. */
static bool has_tooth(uint8_t socket)
{
    return bit_test(state.teeth, socket);
}

static bool toothless(void)
{
    return !(state.teeth[UPPER] | state.teeth[LOWER]);
}

static OUT_OF_LINE void begin_wave(void)
{
    state.wave = (struct Wave){0};
    state.wave.pairs_left = PAIRS;
    state.wave.paste = FULL_PASTE;
    state.wave.jaw = state.number % 2;
    state.wave.banner = state.wave.arrival = BANNER_TICKS;
    redraw_all();
}

static void start(void)
{
    state.number = state.first;
    state.x.at = MOUTH_WIDTH / 2;
    state.y.at = MIDDLE_Y + 8;
    state.speed_x = state.speed_y = 0;
    state.aim = UPPER;
    state.teeth[UPPER] = state.teeth[LOWER] = FIRST_TEETH;
    state.spares = 0;
    state.towards_tooth = 0;
    begin_wave();
}

static OUT_OF_LINE void award(uint8_t points)
{
    score_add(points);
    redraw_rows(0, 8);
    state.towards_tooth += points;
    if (state.towards_tooth < POINTS_PER_TOOTH)
        return;
    state.towards_tooth -= POINTS_PER_TOOTH;
    if (state.spares < MOST_SPARES)
        state.spares++;
    sound_play(NEW_TOOTH);
    redraw_all();
}

/* True if it reaches another pixel. */
static OUT_OF_LINE bool slide(Axis *axis, Arg8 speed)
{
    const uint16_t travel = (uint16_t)(axis->fraction + (int8_t)speed * 4);
    axis->fraction = (uint8_t)travel;
    axis->at += (uint8_t)(travel >> 8);
    return travel >> 8;
}

static OUT_OF_LINE int8_t accelerate(int8_t speed, int8_t push)
{
    if (!push)
        return (int8_t)(speed - clamp(speed, -TUBE_DRAG, TUBE_DRAG));
    return clamp(speed + push * TUBE_PUSH, -TUBE_SPEED, TUBE_SPEED);
}

static void steer_tube(void)
{
    const int8_t vertical = stick_y(held(BUTTON_STICK));
    if (vertical)
        state.aim = vertical > 0;
    state.speed_x = accelerate(state.speed_x, stick_x(held(BUTTON_STICK)));
    state.speed_y = accelerate(state.speed_y, vertical);
    if (slide(&state.x, state.speed_x) | slide(&state.y, state.speed_y / 2) | (vertical != 0))
        redraw_rows(state.y.at - TUBE_HEIGHT / 2 - 1, TUBE_HEIGHT + 2);
    state.x.at = (uint8_t)clamp(state.x.at, WALL, MOUTH_WIDTH - WALL);
    state.y.at = (uint8_t)clamp(state.y.at, UPPER_BITE_Y + 3, LOWER_BITE_Y - 3);
}

static void move_squirt(struct Wave *wave)
{
    if (!wave->squirt_speed) {
        if (!held(BUTTON_FIRE) || !wave->paste)
            return;
        wave->squirt_speed = state.aim ? SQUIRT_SPEED : -SQUIRT_SPEED;
        wave->squirt_y = state.y.at;
        sound_play(SQUEEZE);
    }
    /* The tube is squeezed while it flies. */
    redraw_rows(state.y.at - TUBE_HEIGHT / 2, TUBE_HEIGHT);
    wave->squirt_y = (uint8_t)(wave->squirt_y + wave->squirt_speed);
    redraw_rows(wave->squirt_y - 6, 12);
    if (distance(wave->squirt_y, MIDDLE_Y) > LOWER_BITE_Y - MIDDLE_Y + 3)
        wave->squirt_speed = 0;
}

/* Whether the tooth was saved or lost, the swarm turns to the other jaw. */
static OUT_OF_LINE void end_bite(Tune effect)
{
    struct Wave *wave = IN_REGISTER(&state.wave);
    wave->rescue = 0;
    wave->jaw ^= 1;
    sound_play(effect);
    redraw_all();
}

static OUT_OF_LINE void burst(Food *food)
{
    food->kind = BURST;
    food->age = 0;
}

static void admit_pair(struct Wave *wave)
{
    uint8_t room = 0;
    FOR_EACH(const Food, food, wave->food)
        room = (uint8_t)(room + !food->kind);
    if (room < 2 || !wave->pairs_left)
        return;
    wave->pairs_left--;
    redraw_all();
    /* Each kind has a wave to itself, and then they mix. */
    const uint8_t kind = BURGER + (state.number < CHERRIES ? state.number : random_below(CHERRIES));
    const int8_t heading = random_below(2) ? 1 : -1;
    const uint8_t y =
        (uint8_t)((wave->jaw == LOWER ? MIDDLE_Y - 12 : MIDDLE_Y + 4) + random_below(9));
    uint8_t x = heading > 0 ? (uint8_t)-WALL : MOUTH_WIDTH + WALL, placed = 0;
    for (Food *food = wave->food; placed < 2; food++) {
        if (food->kind)
            continue;
        *food = (Food){{x, 0}, {y, 0}, kind, 0, heading};
        x = (uint8_t)(x - heading * PAIR_GAP);
        placed++;
    }
}

static void fly(Food *food, struct Wave *wave)
{
    int8_t across = (int8_t)(SLOWEST_FOOD + 2 * difficulty()),
           down = (int8_t)(SLOWEST_DRIFT + difficulty());
    const uint8_t x = food->x.at, age = food->age;
    if ((int8_t)x < WALL)
        food->heading = 1;
    else if (x > MOUTH_WIDTH - WALL)
        food->heading = -1;
    int8_t swirl = 0;
    if (x >= MOUTH_WIDTH) {
        down = 0;
    } else if (food->kind == ICE_CREAM) {
        across = (int8_t)(age & 32 ? 2 * across + 16 : 0);
    } else if (food->kind == CHIPS) {
        down = (int8_t)((age & 96) == 96 ? 4 * down : down / 2);
    } else if (food->kind == SWEET) {
        down = (int8_t)(down + (age & 16 ? -24 : 24));
    } else if (food->kind == DOUGHNUT) {
        down = (int8_t)(down + sine(age * 4) / 4);
        swirl = cosine(age * 4) / 4;
    } else if (food->kind == CHERRIES && age % 32 == 0 && distance(x, state.x.at) < 16) {
        food->heading = x < state.x.at ? -1 : 1;
    }
    across = (int8_t)(across + swirl);
    if (slide(&food->x, food->heading > 0 ? across : -across) |
        slide(&food->y, wave->jaw == LOWER ? down : -down))
        redraw_rows(food->y.at - FOOD_HEIGHT / 2 - LONGEST_STEP, FOOD_HEIGHT + 2 * LONGEST_STEP);
    food->y.at = (uint8_t)clamp(food->y.at, UPPER_BITE_Y, LOWER_BITE_Y);
}

/* Over a gap, food slides along the gum until it meets a tooth. */
static void try_to_bite(const Food *food, struct Wave *wave, uint8_t index)
{
    if (food->y.at != (wave->jaw == LOWER ? LOWER_BITE_Y : UPPER_BITE_Y) ||
        (uint8_t)(food->x.at - 3) >= MOUTH_WIDTH - 6)
        return;
    const uint8_t socket = (uint8_t)(food->x.at / SOCKET + wave->jaw * SOCKETS);
    if (!has_tooth(socket))
        return;
    wave->biter = index;
    wave->bitten_socket = socket;
    wave->rescue = rescue_ticks();
    redraw_all();
}

/* Returns how many pieces are left. */
static uint8_t play_food(struct Wave *wave)
{
    uint8_t left = 0, index = 0;
    for (Food *food = wave->food; index < MOST_FOOD; food++, index++) {
        if (!food->kind)
            continue;
        left++;
        if (food->kind == BURST) {
            if (++food->age % 4 == 0)
                redraw_rows(food->y.at - FOAM_HEIGHT / 2, FOAM_HEIGHT);
            if (food->age == FOAM_TICKS)
                food->kind = NOTHING;
        } else if (wave->squirt_speed && distance(food->x.at, state.x.at) <= 5 &&
                   distance(food->y.at, wave->squirt_y) <= 5) {
            wave->squirt_speed = 0;
            burst(food);
            redraw_rows(food->y.at - FOAM_HEIGHT / 2, FOAM_HEIGHT);
            sound_play(POP);
            if (wave->rescue && wave->biter == index)
                end_bite(RESCUED);
            award(HIT_POINTS);
        } else if (!wave->rescue) {
            food->age++;
            fly(food, wave);
            try_to_bite(food, wave, index);
        }
    }
    return left;
}

static void rot_tooth(struct Wave *wave)
{
    if (wave->rescue % 8 == 1) {
        redraw_rows(wave->jaw == LOWER ? LOWER_BITE_Y - 4 : 0, 20);
        sound_note(NOTE_C6 - wave->rescue / 8, 2);
    }
    if (--wave->rescue)
        return;
    bit_flip(state.teeth, wave->bitten_socket);
    burst(&wave->food[wave->biter]);
    wave->shake = SHAKE_TICKS;
    end_bite(ROTTEN);
}

static void use_paste(struct Wave *wave)
{
    if (timer_every(&wave->drain, 16 - difficulty() / 2) && wave->paste && --wave->paste % 8 == 7)
        redraw_all();
    if (!wave->refill) {
        /* Each chance of a refill comes a while after the last. */
        if (wave->paste < LOW_PASTE && long_ticks() % 512 == 0) {
            wave->refill = REFILL_TICKS;
            wave->refill_x = 12 + random_below(MOUTH_WIDTH - 24);
            redraw_all();
        }
        return;
    }
    if (--wave->refill % 8 == 7 || !wave->refill)
        redraw_rows(MIDDLE_Y - 4, 8);
    if (distance(state.x.at, wave->refill_x) < 8 && distance(state.y.at, MIDDLE_Y) < 11) {
        wave->refill = 0;
        wave->paste += REFILL_PASTE;
        sound_play(GLUG);
        redraw_all();
    }
}

/* Spare teeth go to the middle of the mouth first. */
static void fit_spares(void)
{
    static ROM const uint8_t ORDER[] = {3, 12, 4, 11, 2, 13, 5, 10, 1, 14, 6, 9, 0, 15, 7, 8};
    FOR_EACH(ROM const uint8_t, socket, ORDER) {
        if (state.spares && !has_tooth(*socket)) {
            state.spares--;
            bit_flip(state.teeth, *socket);
            sound_play(NEW_TOOTH);
        }
    }
}

/* Counts the paste into the score, and then each tooth. */
static void tally(struct Wave *wave)
{
    if (ticks() % 4)
        return;
    redraw_all();
    if (wave->paste >= 8) {
        wave->paste -= 8;
        sound_note(NOTE_C5 + wave->paste / 8, 2);
        award(8);
    } else if (wave->tally <= 2 * SOCKETS) {
        if (has_tooth(wave->tally - 1)) {
            sound_note(NOTE_C6 + wave->tally, 3);
            award(TOOTH_POINTS);
        }
        wave->tally++;
    } else {
        fit_spares();
        if (toothless()) {
            game_over();
            return;
        }
        if (state.number < LAST_WAVE)
            state.number++;
        if (difficulty() > state.furthest) {
            state.furthest = state.number;
            save_changed();
        }
        begin_wave();
    }
}

static void update(void)
{
    struct Wave *wave = &state.wave;
    if (!wave->shake && ticks() % 16)
        redraw_none();
    timer_expires(&wave->shake);
    if (timer_expires(&wave->banner))
        redraw_all();
    steer_tube();
    if (wave->tally) {
        tally(wave);
        return;
    }
    move_squirt(wave);
    use_paste(wave);
    if (!state.teeth[wave->jaw])
        wave->jaw ^= 1;
    if (wave->rescue) {
        rot_tooth(wave);
    } else if (timer_expires(&wave->arrival)) {
        admit_pair(wave);
        /* Pairs come in swarms of four, with a breather between. */
        wave->arrival = (uint8_t)(wave->pairs_left % 4 ? LONGEST_PAIR_WAIT - 2 * difficulty()
                                                       : LONGEST_BREATHER - 8 * difficulty());
    }
    const uint8_t left = play_food(wave);
    /* Nobody is kept waiting in an empty mouth. */
    if (!left && wave->arrival > BANNER_TICKS)
        wave->arrival = BANNER_TICKS;
    if (!(left | wave->pairs_left) || (toothless() && !wave->shake)) {
        wave->tally = 1;
        wave->squirt_speed = 0;
        wave->refill = 0;
        redraw_all();
    }
}

#endif
