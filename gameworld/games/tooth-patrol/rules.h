/* Tooth Patrol's rules. A place is the middle of a thing. */
#ifndef TOOTH_PATROL_RULES_H
#define TOOTH_PATROL_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { SOCKETS = 8, SOCKET = 13, MOUTH_WIDTH = SOCKETS * SOCKET, WALL = 6, LIVES = 3 };
enum { UPPER, LOWER, UPPER_BITE_Y = 16, LOWER_BITE_Y = 48, MIDDLE_Y = 32, FIELD_Y = 8 };
/* Speeds are in 64ths of a pixel a tick, except the squirt's. */
enum { TUBE_SPEED = 104, TUBE_PUSH = 13, TUBE_DRAG = 20, SQUIRT_SPEED = 3 };
enum { TOSS_SPEED = 100, SHORTEST_TOSS = 20, LONGEST_LULL = 30 };
enum { SLOWEST_FOOD = 20, SLOWEST_DRIFT = 4, LONGEST_STEP = 2 };
enum { MOST_FOOD = 8, FIRST_PAIRS = 6, PAIR_GAP = 14, LONGEST_PAIR_WAIT = 150, LONGEST_BITE = 170 };
/* Waves count from 0. */
enum { LAST_WAVE = 17, CAKE_EVERY = 6, CAKE_REACH = 12, FOOD_REACH = 6, FLINCH_TICKS = 30 };
enum {
    FIRST_GERM_WAVE = 2,
    FIRST_CHOCOLATE_WAVE = 8,
    GERM_PASTE = 6,
    GERM_LIFE = 250,
    GERM_SPEED = 112
};
enum { FULL_PASTE = 22, LOW_PASTE = 8, FILLING_PASTE = 2, REFILL_X = 15, REFILL_REACH = 14 };
enum { FOAM_TICKS = 12, BANNER_TICKS = 70, SHAKE_TICKS = 16 };
enum { HIT_POINTS = 10, TOOTH_POINTS = 10, CAKE_POINTS = 250, WIN_POINTS = 8000 };
enum { HITS_PER_MULTIPLE = 8, LONGEST_STREAK = 2 * HITS_PER_MULTIPLE };

/* In the order of the sprite's frames. */
enum { NOTHING, BURGER, ICE_CREAM, CHIPS, SWEET, DOUGHNUT, CHERRIES, CHOCOLATE, GERM, BURST };
enum { GAP, CAVITY, HEALTHY };

typedef struct Food {
    Fine x, y;
    uint8_t kind, age, jaw;
    int8_t heading, drift;
    Timer bite, toss;
} Food;

typedef struct Tooth {
    uint8_t health;
    bool bitten;
} Tooth;

static struct State {
    struct Wave {
        Food food[MOST_FOOD];
        uint8_t pairs_left, tally, refill_x, squirt_y, squirt_hits;
        int8_t squirt_speed;
        uint8_t cake_health, cake_turn;
        Timer arrival, banner, shake, flinch;
    } wave;
    Tooth teeth[2 * SOCKETS]; /* the upper jaw first */
    Fine x, y;
    int8_t speed_x, speed_y;
    uint8_t aim, paste, lives, streak, number, first, furthest;
} state;

static uint8_t tube_x(void)
{
    return pixel_of(state.x);
}

static uint8_t tube_y(void)
{
    return pixel_of(state.y);
}

static uint8_t cake_x(void)
{
    return 20 + distance(state.wave.cake_turn, 0) / 2;
}

static uint8_t multiple(void)
{
    return 1 + state.streak / HITS_PER_MULTIPLE;
}

static Tooth *tooth_at(uint8_t x, uint8_t jaw)
{
    Tooth *tooth = &state.teeth[jaw == LOWER ? SOCKETS : 0];
    for (; x >= SOCKET; x -= SOCKET)
        tooth++;
    return tooth;
}

/* An event that changes the teeth or the panel. */
static void announce(Tune effect)
{
    sound_play(effect);
    redraw_all();
}

static void begin_wave(void)
{
    const uint8_t number = state.number;
    state.wave = (struct Wave){0};
    state.wave.pairs_left = FIRST_PAIRS + number;
    state.wave.arrival = BANNER_TICKS;
    state.paste = FULL_PASTE;
    if ((uint8_t)(number % CAKE_EVERY) == CAKE_EVERY - 1) {
        state.wave.cake_health = number + 5;
        music_play(SUGAR_RUSH);
    }
}

static void renew_teeth(void)
{
    FOR_EACH(Tooth, tooth, state.teeth)
        *tooth = (Tooth){HEALTHY, false};
    state.lives = LIVES;
}

static void start(void)
{
    state.number = state.first;
    state.x = FINE(MOUTH_WIDTH / 2);
    state.y = FINE(MIDDLE_Y + 6);
    state.speed_x = state.speed_y = 0;
    state.aim = UPPER;
    state.streak = 0;
    renew_teeth();
    begin_wave();
}

static void accelerate(int8_t *speed, int8_t push)
{
    nudge_signed(speed, push ? push * TUBE_PUSH : -clamp(*speed, -TUBE_DRAG, TUBE_DRAG),
                 -TUBE_SPEED, TUBE_SPEED);
}

static void steer_tube(void)
{
    const int8_t vertical = stick_y(held(BUTTON_STICK));
    const uint8_t x = tube_x(), y = tube_y();
    if (vertical && state.aim != (vertical > 0)) {
        state.aim ^= 1;
        redraw_all();
    }
    accelerate(&state.speed_x, stick_x(held(BUTTON_STICK)));
    accelerate(&state.speed_y, vertical);
    glide_within(&state.x, 4 * state.speed_x, WALL, MOUTH_WIDTH - WALL);
    glide_within(&state.y, 2 * state.speed_y, UPPER_BITE_Y + 3, LOWER_BITE_Y - 3);
    /* The line of sight moves with it. */
    if (x != tube_x())
        redraw_rows(state.aim == LOWER ? MIDDLE_Y - 8 : FIELD_Y, 32);
    if (x != tube_x() || y != tube_y())
        redraw_rows(y - TUBE_HEIGHT / 2 - 1, TUBE_HEIGHT + 2);
}

/* A squirt that met no food fills a cavity, or else is a miss. Either takes more paste. */
static void land_squirt(struct Wave *wave)
{
    Tooth *tooth = tooth_at(tube_x(), wave->squirt_speed > 0);
    wave->squirt_speed = 0;
    if (wave->squirt_hits)
        return;
    if (tooth->health == CAVITY) {
        tooth->health = HEALTHY;
        sound_play(SPARKLE);
    } else {
        state.streak = 0;
    }
    nudge(&state.paste, -FILLING_PASTE, 0, FULL_PASTE);
    redraw_all();
}

static void move_squirt(struct Wave *wave)
{
    if (pressed(BUTTON_FIRE) && !wave->squirt_speed) {
        if (!state.paste) {
            sound_note(NOTE_C6, 2);
            return;
        }
        state.paste--;
        wave->squirt_speed = state.aim == LOWER ? SQUIRT_SPEED : -SQUIRT_SPEED;
        wave->squirt_y = tube_y();
        wave->squirt_hits = 0;
        announce(SQUEEZE);
    }
    if (!wave->squirt_speed)
        return;
    wave->squirt_y = (uint8_t)(wave->squirt_y + wave->squirt_speed);
    redraw_rows(wave->squirt_y - 7, 14);
    if (distance(wave->squirt_y, MIDDLE_Y) > LOWER_BITE_Y - MIDDLE_Y + 3)
        land_squirt(wave);
}

/* The squirt follows the tube sideways. */
static bool is_squirted(uint8_t x, uint8_t y, uint8_t reach)
{
    return state.wave.squirt_speed && distance(x, tube_x()) <= reach &&
           distance(y, state.wave.squirt_y) <= 5;
}

/* More paste waits on the far side of the mouth. */
static void offer_refill(struct Wave *wave)
{
    if (!wave->refill_x) {
        if (state.paste > LOW_PASTE)
            return;
        wave->refill_x = tube_x() < MOUTH_WIDTH / 2 ? MOUTH_WIDTH - REFILL_X : REFILL_X;
        redraw_all();
    } else if (distance(tube_x(), wave->refill_x) < REFILL_REACH &&
               distance(tube_y(), MIDDLE_Y) < 11) {
        wave->refill_x = 0;
        state.paste = FULL_PASTE;
        announce(GLUG);
    }
}

/* A pair comes in file for one jaw, or abreast for both, when one squirt can take the two. */
static void admit_pair(struct Wave *wave)
{
    /* Each kind has a wave to itself, and then they mix. */
    const uint8_t number = state.number;
    Food next = {0};
    next.kind = BURGER + (number < CHERRIES - 1
                              ? number
                              : random_below(number < FIRST_CHOCOLATE_WAVE ? CHERRIES : CHOCOLATE));
    next.drift = (int8_t)(SLOWEST_DRIFT + number / 2 + random_below(4));
    next.toss = SHORTEST_TOSS + random_below(48);
    const uint8_t chance = random_below(8);
    const bool abreast = (number && chance & 4) || wave->cake_health;
    next.jaw = chance & 1;
    next.heading = chance & 2 ? 1 : -1;
    uint8_t x = chance & 2 ? (uint8_t)-WALL : MOUTH_WIDTH + WALL, left = 2;
    if (wave->cake_health)
        x = cake_x();
    else
        wave->pairs_left--;
    FOR_EACH(Food, food, wave->food) {
        if (food->kind || !left)
            continue;
        left--;
        next.x = FINE(x);
        next.y = abreast == next.jaw ? FINE(MIDDLE_Y + 5) : FINE(MIDDLE_Y - 5);
        *food = next;
        if (number >= FIRST_GERM_WAVE && wave->pairs_left % 4 == 2 && !wave->cake_health)
            next.kind = GERM;
        if (abreast)
            next.jaw ^= 1;
        else
            x = (uint8_t)(x - next.heading * PAIR_GAP);
    }
    /* After the first wave they come in swarms of three pairs, with a breather between. */
    wave->arrival = (uint8_t)(LONGEST_PAIR_WAIT - 4 * number);
    if (number && !wave->cake_health && (uint8_t)(wave->pairs_left % 3))
        wave->arrival /= 3;
    redraw_all();
}

static void fly(Food *food)
{
    int8_t across = (int8_t)(SLOWEST_FOOD + state.number), down = food->drift;
    const uint8_t x = pixel_of(food->x), y = pixel_of(food->y), age = ++food->age;
    if ((int8_t)x < WALL)
        food->heading = 1;
    else if (x > MOUTH_WIDTH - WALL)
        food->heading = -1;
    if (food->toss || x >= MOUTH_WIDTH) {
        /* It is tossed well into the mouth before it makes for a jaw. */
        timer_expires(&food->toss);
        across = TOSS_SPEED;
        down = 0;
    } else if (food->kind == ICE_CREAM) {
        across = (int8_t)(age & 32 ? 2 * across + 16 : 0);
    } else if (food->kind == CHIPS) {
        down = (int8_t)((age & 96) == 96 ? 4 * down : down / 2);
    } else if (food->kind == SWEET) {
        down = (int8_t)(down + (age & 16 ? 20 : -20));
    } else if (food->kind == DOUGHNUT) {
        down = (int8_t)(down - sine(age * 4) / 8);
        across = (int8_t)(across + cosine(age * 4) / 4);
    } else if (food->kind == CHERRIES && age % 32 == 0 && distance(x, tube_x()) < 16) {
        food->heading = x < tube_x() ? -1 : 1;
    }
    glide(&food->x, 4 * (food->heading > 0 ? across : -across));
    const bool at_a_jaw =
        glide_within(&food->y, 4 * (food->jaw == LOWER ? down : -down), UPPER_BITE_Y, LOWER_BITE_Y);
    if (x != pixel_of(food->x) || y != pixel_of(food->y))
        redraw_rows(y - FOOD_HEIGHT / 2 - LONGEST_STEP, FOOD_HEIGHT + 2 * LONGEST_STEP);
    /* Over a gap, food slides along the gum until it meets a tooth. */
    if (at_a_jaw && (y > MIDDLE_Y) == food->jaw && pixel_of(food->x) < MOUTH_WIDTH &&
        tooth_at(pixel_of(food->x), food->jaw)->health) {
        food->bite = (uint8_t)(LONGEST_BITE - 6 * state.number);
        redraw_all();
    }
}

static void burst(Food *food)
{
    food->kind = BURST;
    food->age = food->bite = 0;
    redraw_all();
}

/* A germ hunts the tube for a few seconds, and spills its paste. */
static void hunt(Food *germ)
{
    const int8_t across = (int8_t)(tube_x() - pixel_of(germ->x)),
                 down = (int8_t)(tube_y() - pixel_of(germ->y));
    glide(&germ->x, across > 0 ? GERM_SPEED : -GERM_SPEED);
    glide(&germ->y, down > 0 ? GERM_SPEED / 8 : -GERM_SPEED / 8);
    redraw_rows(pixel_of(germ->y) - FOOD_HEIGHT / 2 - 1, FOOD_HEIGHT + 2);
    if (distance(across, 0) < FOOD_REACH && distance(down, 0) < 7) {
        nudge(&state.paste, -GERM_PASTE, 0, FULL_PASTE);
        state.streak = 0;
        state.wave.shake = SHAKE_TICKS / 2;
        sound_play(ROTTEN);
        burst(germ);
    } else if (++germ->age == GERM_LIFE) {
        burst(germ);
    }
}

static void gnaw(Food *food)
{
    Tooth *tooth = tooth_at(pixel_of(food->x), food->jaw);
    if (--food->bite) {
        tooth->bitten = true;
        if (food->bite % 16 == 0 && !sound_is_playing())
            sound_note(NOTE_C7 + 6 - food->bite / 16, 2);
        return;
    }
    burst(food);
    sound_play(ROTTEN);
    if (tooth->health && !--tooth->health && state.lives) {
        state.lives--;
        state.wave.shake = SHAKE_TICKS;
    }
}

/* The second piece on one squirt pays double, and so on. What a cake throws pays nothing. */
static void score_hit(struct Wave *wave)
{
    wave->squirt_hits++;
    if (!wave->cake_health)
        score_add(multiply(HIT_POINTS * multiple(), wave->squirt_hits));
    nudge(&state.streak, 1, 0, LONGEST_STREAK);
    sound_note(NOTE_C7 + state.streak, 4);
    redraw_all();
}

/* Chocolate stops the squirt, and leaves a sweet. */
static void unwrap(Food *chocolate)
{
    chocolate->kind = SWEET;
    chocolate->bite = 0;
    state.wave.squirt_speed = 0;
    redraw_all();
}

/* Returns how many pieces are left. */
static uint8_t play_food(struct Wave *wave)
{
    uint8_t left = 0;
    FOR_EACH(Tooth, tooth, state.teeth)
        tooth->bitten = false;
    FOR_EACH(Food, food, wave->food) {
        if (!food->kind)
            continue;
        left++;
        if (food->kind == BURST) {
            if (++food->age % 4 == 0)
                redraw_rows(pixel_of(food->y) - FOAM_HEIGHT / 2, FOAM_HEIGHT);
            if (food->age == FOAM_TICKS)
                food->kind = NOTHING;
        } else if (is_squirted(pixel_of(food->x), pixel_of(food->y), FOOD_REACH)) {
            score_hit(wave);
            if (food->kind == CHOCOLATE)
                unwrap(food);
            else
                burst(food);
        } else if (food->kind == GERM) {
            hunt(food);
        } else {
            if (!food->bite)
                fly(food);
            if (food->bite)
                gnaw(food);
        }
    }
    return left;
}

/* A hit makes it bolt, and it shrugs off the paste meanwhile. */
static void play_cake(struct Wave *wave)
{
    redraw_rows(MIDDLE_Y - CAKE_HEIGHT / 2, CAKE_HEIGHT + 2);
    wave->cake_turn++;
    if (wave->flinch) {
        wave->flinch--;
        wave->cake_turn += 2;
    } else if (is_squirted(cake_x(), MIDDLE_Y, CAKE_REACH)) {
        wave->flinch = FLINCH_TICKS;
        score_hit(wave);
        if (--wave->cake_health)
            return;
        wave->pairs_left = wave->arrival = 0;
        wave->shake = 2 * SHAKE_TICKS;
        score_add(CAKE_POINTS);
        renew_teeth();
        music_stop();
        announce(SPARKLE);
    }
}

/* Polishes the teeth in turn, and pays for each healthy one. */
static void tally(struct Wave *wave)
{
    if (ticks() % 4)
        return;
    redraw_all();
    if (wave->tally <= 2 * SOCKETS) {
        if (state.teeth[wave->tally - 1].health == HEALTHY) {
            sound_note(NOTE_C7 + wave->tally, 3);
            score_add(TOOTH_POINTS);
        }
        wave->tally++;
    } else if (state.number >= LAST_WAVE) {
        score_add(WIN_POINTS);
        game_won();
    } else {
        if (++state.number > state.furthest) {
            state.furthest = state.number;
            save_changed();
        }
        begin_wave();
        wave->banner = BANNER_TICKS;
    }
}

static void update(void)
{
    struct Wave *wave = &state.wave;
    if (wave->shake)
        wave->shake--;
    else
        redraw_every(16);
    if (!state.lives) {
        if (!wave->shake)
            game_over();
        return;
    }
    if (timer_expires(&wave->banner))
        redraw_all();
    steer_tube();
    move_squirt(wave);
    if (wave->tally) {
        tally(wave);
        return;
    }
    offer_refill(wave);
    if (timer_expires(&wave->arrival) && wave->pairs_left)
        admit_pair(wave);
    if (wave->cake_health)
        play_cake(wave);
    if (play_food(wave) || wave->cake_health)
        return;
    if (!wave->pairs_left)
        wave->tally = 1;
    else if (wave->arrival > LONGEST_LULL &&
             !wave->banner) /* Nobody is kept waiting in an empty mouth. */
        wave->arrival = LONGEST_LULL;
}

#endif
