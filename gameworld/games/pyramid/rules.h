/* What the frog and its enemies do. */
#ifndef PYRAMID_RULES_H
#define PYRAMID_RULES_H

#include "board.h"

enum { MOST_SPARES = 3, MOST_GEMS = 3, POINTS_PER_LIFE = 1000 };
enum { GEM_LEVEL = 2, EARLY_SNAKE_LEVEL = 3, RAIN_LEVEL = 4, EARLY_SNAKE = 3, LATE_SNAKE = 6 };
enum { GEM_CHANCE = 40, RAIN_CHANCE = 64 }; /* in 256 */
enum { TILE_POINTS = 5, CATCH_POINTS = 50, KICK_POINTS = 75, LURE_POINTS = 250 };
enum { LEVEL_POINTS = 100, SPARED_POINTS = 25, CROWN_POINTS = 5000 };
enum { RIDE_TICKS = 80, STUN_TICKS = 70, CHEER_TICKS = 80, FREEZE_TICKS = 240, THAWING_TICKS = 64 };
enum {
    HELD_REST_TICKS = 12,
    TEETER_TICKS = 32,
    FIRST_HINT_TICKS = 20,
    HINT_TICKS = 150,
    SPARKLE_TICKS = 10
};
enum { LONGEST_REST = 48, REST_PER_LEVEL = 2, QUIET_TICKS = 60, TOUCH = 5, EAGER_REST = 6 };
enum { STATUS_ROWS = 8, TOP_RISE = 4 };

/* Enough for the hints on the tiles beside it, and its sparks. */
static void redraw_near_frog(void)
{
    redraw_rows(state.stage.frog.y - 2 * PITCH - 1, 3 * PITCH + 6);
}

static bool hints_show(const struct Stage *stage)
{
    return !(stage->until_hints | stage->frog.motion | stage->cheering | stage->stunned);
}

static void award(uint8_t points)
{
    score_add(points);
    redraw_rows(0, STATUS_ROWS);
    state.towards_life += points;
    if (state.towards_life < POINTS_PER_LIFE)
        return;
    state.towards_life -= POINTS_PER_LIFE;
    if (state.spares < MOST_SPARES) {
        state.spares++;
        sound_play(PRIZE);
    }
}

/* Clears the enemies away and stands the frog on a tile. */
static void set_stage(Spot spot)
{
    state.stage = (struct Stage){.frog = {.kind = FROG, .spot = spot}, .next_enemy = QUIET_TICKS};
    place(&state.stage.frog);
    redraw_all();
}

static void next_level(void)
{
    state.rule = LEVELS[state.level++];
    for (uint8_t tile = 0; tile != TILES; tile++)
        state.tiles[tile] = map_cell(SHAPES, tile, state.rule & SHAPE) ? GAP : UNLIT;
    state.discs = LEFT_DISC | RIGHT_DISC;
    set_stage((Spot){0, 0});
}

static void start(void)
{
    state.level = state.first_level;
    state.spares = MOST_SPARES;
    state.gems = 1;
    state.towards_life = state.doubt = 0;
    next_level();
}

static void finish_level(void)
{
    redraw_all();
    if (state.level < LAST_LEVEL) {
        if (state.levels_done < state.level)
            state.levels_done = state.level;
        save_changed();
        next_level();
    } else {
        score_add(CROWN_POINTS);
        game_won();
    }
}

static void lose_life(void)
{
    if (!state.spares) {
        game_over();
        return;
    }
    state.spares--;
    const Spot spot = state.stage.frog.spot;
    set_stage(is_tile(spot) ? spot : (Spot){0, 0});
}

static uint8_t dark_tiles(void)
{
    uint8_t dark = 0;
    FOR_EACH(const uint8_t, tile, state.tiles)
        if (*tile < LIT)
            dark++;
    return dark;
}

/* Each hop in a row that brightens a tile is worth more than the last. */
static void light_tile(Spot spot)
{
    uint8_t *tile = &state.tiles[tile_index(spot)];
    const uint8_t before = *tile;
    *tile = after_landing(before);
    redraw_rows(SUMMIT_Y - TOP_RISE + pixels(spot.row), 2 * TOP_RISE + 1);
    const uint8_t dark = dark_tiles();
    if (*tile <= before)
        state.stage.streak = 0;
    else if (state.stage.streak < MOST_STREAK)
        state.stage.streak++;
    sound_note(state.stage.streak ? NOTE_C7 + TILES - dark : NOTE_C6, 4);
    award(TILE_POINTS * state.stage.streak);
    if (dark)
        return;
    const uint8_t spared = (uint8_t)(state.discs + 1) / 2 + state.gems;
    award((uint8_t)(LEVEL_POINTS + spared * SPARED_POINTS));
    set_stage(spot);
    state.stage.cheering = CHEER_TICKS;
    sound_play(FANFARE);
}

static void land_frog(Hopper *frog)
{
    const uint8_t disc = disc_at(frog->spot);
    state.stage.hop_in_doubt = false;
    state.stage.until_hints = state.level == 1 ? FIRST_HINT_TICKS : HINT_TICKS;
    if (frog->motion == RIDING) {
        /* The last stretch is a hop from the disc on to the summit. */
        const Spot step = {frog->spot.across < 0 ? 1 : -1, 0};
        frog->spot = (Spot){-step.across, 0};
        hop(frog, step);
        redraw_all();
    } else if (is_tile(frog->spot)) {
        set_motion(frog, RESTING, HELD_REST_TICKS);
        light_tile(frog->spot);
    } else if (disc) {
        state.discs ^= disc;
        redraw_all();
        set_motion(frog, RIDING, RIDE_TICKS);
        sound_play(LIFT);
    } else {
        set_motion(frog, FALLING, FALL_TICKS);
        sound_play(PLUMMET);
    }
}

/* At an edge the frog first teeters, and only the same push again takes it over. */
static void leap(Hopper *frog, uint8_t button)
{
    const Spot step = step_for(button);
    const bool insists = state.stage.teetering && button == state.stage.edge_push;
    if (!insists && !has_footing(beyond(frog->spot, step))) {
        state.stage.edge_push = button;
        state.stage.teetering = TEETER_TICKS;
        sound_play(TEETER);
        return;
    }
    state.stage.teetering = 0;
    state.stage.hop_in_doubt = state.doubt;
    hop(frog, step);
    frog->left--;
    sound_play(BOING);
}

static void take_back_hop(Hopper *frog)
{
    state.stage.wanted_hop = state.stage.teetering = 0;
    if (state.stage.hop_in_doubt) {
        state.stage.hop_in_doubt = false;
        state.stage.stunned = 0;
        frog->spot.across -= frog->step.across;
        frog->spot.row -= frog->step.row;
        set_motion(frog, RESTING, 0);
        place(frog);
    }
    redraw_all();
}

static void move_frog(Hopper *frog)
{
    /* A push late in a hop is kept for the landing; a held stick hops again after a breath. */
    if (pressed(BUTTON_STICK) && frog->motion <= HOPPING)
        state.stage.wanted_hop = pressed(BUTTON_STICK);
    const bool done = timer_expires(&frog->left);
    if (frog->motion == RESTING) {
        uint8_t button = state.stage.wanted_hop;
        if (!button && done && !state.stage.teetering)
            button = held(BUTTON_STICK);
        state.stage.wanted_hop = 0;
        /* Two directions at once mean neither. */
        if (!button || button & (button - 1))
            return;
        if (hints_show(&state.stage))
            redraw_near_frog();
        leap(frog, button);
    } else if (done) {
        frog->motion == FALLING ? lose_life() : land_frog(frog);
    }
    if (frog->motion > HOPPING)
        state.stage.wanted_hop = 0;
    place(frog);
}

static uint8_t rest_ticks(void)
{
    return (uint8_t)(LONGEST_REST - REST_PER_LEVEL * state.level);
}

/* Towards the frog, and even over the edge after one that has gone by disc. A little chance, and
 * a dislike of doubling back, get the snake round gaps. */
static Spot chase(const Hopper *snake)
{
    const Hopper *frog = &state.stage.frog;
    uint8_t least = UINT8_MAX, best = 0;
    for (uint8_t button = BUTTON_LEFT; button != BUTTON_FIRE; button += button) {
        const Spot step = step_for(button), to = beyond(snake->spot, step);
        uint8_t cost = distance(to.across, frog->spot.across) + distance(to.row, frog->spot.row);
        cost += random_below(3);
        if (step.across != snake->step.across && step.row != snake->step.row)
            cost += 3;
        if (cost < least && (frog->motion == RIDING || is_tile(to))) {
            least = cost;
            best = button;
        }
    }
    return step_for(best);
}

static void land_enemy(Hopper *enemy)
{
    if (!is_tile(enemy->spot)) {
        set_motion(enemy, FALLING, FALL_TICKS);
        if (enemy->kind == SNAKE) {
            award(LURE_POINTS);
            sound_play(PLUMMET);
        }
        return;
    }
    if (enemy->kind == RAINDROP) {
        state.tiles[tile_index(enemy->spot)] = UNLIT;
        redraw_all();
    }
    const bool eager = enemy->kind == SNAKE && state.stage.frog.motion == RIDING;
    set_motion(enemy, RESTING, eager ? EAGER_REST : rest_ticks());
    if (!sound_is_playing())
        sound_note(NOTE_C6, 1);
}

static void move_enemy(Hopper *enemy)
{
    if (!timer_expires(&enemy->left)) {
        if (enemy->motion == RESTING)
            return;
    } else if (enemy->motion == FALLING) {
        enemy->kind = NOBODY;
    } else if (enemy->motion != RESTING) {
        land_enemy(enemy);
    } else {
        hop(enemy, enemy->kind == SNAKE ? chase(enemy) : (Spot){random_word() & 16 ? 1 : -1, 1});
    }
    place(enemy);
}

static void meet(Hopper *enemy)
{
    const Hopper *frog = &state.stage.frog;
    if (enemy->motion > HOPPING || frog->motion > HOPPING || distance(enemy->x, frog->x) >= TOUCH ||
        distance(enemy->y, frog->y) >= TOUCH)
        return;
    redraw_all();
    if (enemy->kind < BALL) {
        if (enemy->kind == GEM && state.gems < MOST_GEMS)
            state.gems++;
        enemy->kind = NOBODY;
        award(CATCH_POINTS);
    } else if (state.stage.frozen) {
        enemy->step = frog->step;
        set_motion(enemy, FALLING, FALL_TICKS);
        award(KICK_POINTS);
    } else {
        state.stage.stunned = STUN_TICKS;
        sound_play(CROAK);
        return;
    }
    state.stage.sparkle = SPARKLE_TICKS;
    sound_play(PRIZE);
}

static Kind choose_newcomer(uint8_t chance)
{
    if (state.level >= GEM_LEVEL && chance < GEM_CHANCE)
        return GEM;
    return state.level >= RAIN_LEVEL && chance > UINT8_MAX - RAIN_CHANCE ? RAINDROP : BALL;
}

/* The first place is the snake's. A newcomer hovers in plain sight before it can do harm. */
static void admit_enemy(void)
{
    state.stage.next_enemy = (uint8_t)(3 * rest_ticks() + HOP_TICKS);
    Hopper *enemy = state.stage.enemies;
    const uint8_t chance = (uint8_t)random_word();
    if (!enemy->kind &&
        ++state.stage.newcomers >= (state.level < EARLY_SNAKE_LEVEL ? LATE_SNAKE : EARLY_SNAKE)) {
        state.stage.newcomers = 0;
        enemy->kind = SNAKE;
        sound_play(HISS);
    } else {
        do {
            if (++enemy == state.stage.enemies + MOST_ENEMIES)
                return;
        } while (enemy->kind);
        enemy->kind = choose_newcomer(chance);
    }
    enemy->step.row = 1;
    enemy->spot = state.stage.frog.spot.row ? (Spot){0, 0} : (Spot){chance & 1 ? 1 : -1, 1};
    set_motion(enemy, ARRIVING, ARRIVAL_TICKS);
    place(enemy);
}

static void pass_time_for_enemies(struct Stage *stage)
{
    if (stage->frozen) {
        if (--stage->frozen <= THAWING_TICKS && stage->frozen % 8 == 0)
            redraw_all();
    } else if (pressed(BUTTON_FIRE) && state.gems) {
        state.gems--;
        stage->frozen = FREEZE_TICKS;
        sound_play(HISS);
        redraw_all();
    } else if (stage->frog.motion != RIDING && timer_expires(&stage->next_enemy)) {
        admit_enemy();
    }
    FOR_EACH(Hopper, enemy, stage->enemies) {
        if (!enemy->kind)
            continue;
        if (!stage->frozen || enemy->motion == FALLING)
            move_enemy(enemy);
        meet(enemy);
    }
}

static void update(void)
{
    struct Stage *stage = &state.stage;
    if (ticks() != 1) /* the first picture is drawn lower */
        redraw_none();
    if (push_watch(&state.doubt) == PUSH_WAS_PAUSE)
        take_back_hop(&stage->frog);
    if (ticks() % 8 == 0 && state.discs)
        redraw_rows(DISC_Y + DISC_HEIGHT - 2, 1); /* only its rim spins */
    if (stage->sparkle || stage->until_hints == 1)
        redraw_near_frog();
    if (stage->teetering)
        redraw_hopper(&stage->frog);
    timer_expires(&stage->sparkle);
    timer_expires(&stage->teetering);
    timer_expires(&stage->until_hints);
    if (stage->cheering) {
        if (stage->cheering % 4 == 0)
            redraw_all();
        if (timer_expires(&stage->cheering))
            finish_level();
    } else if (!stage->stunned) {
        move_frog(&stage->frog);
        pass_time_for_enemies(stage);
    } else if (!--stage->stunned) {
        stage->stunned = !state.spares; /* the last frog stays down, under the result */
        lose_life();
    }
}

#endif
