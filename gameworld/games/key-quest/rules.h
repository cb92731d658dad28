/* How the cat and its foes move and meet. */
#ifndef KEY_QUEST_RULES_H
#define KEY_QUEST_RULES_H

#include "level.h"

static void start(void)
{
    state.lives = LIVES;
    state.fish = 0;
    state.level = state.first_level;
    begin_level();
    state.stage.opening = 0;
}

static void celebrate(Tune effect, uint8_t points)
{
    state.stage.sparkle = SPARKLE_TICKS;
    sound_play(effect);
    score_add(points);
    redraw_all();
}

/* Whatever throws the cat up gives back its mid-air jump. */
static OUT_OF_LINE void throw_cat(int8_t speed)
{
    Cat *cat = &state.stage.cat;
    cat->speed_y = speed;
    cat->jumps_left = JUMPS - 1;
    cat->may_cut_jump = false;
}

static void hurt(void)
{
    if (state.stage.immune)
        return;
    state.stage.immune = IMMUNE_TICKS;
    throw_cat(BOUNCE);
    celebrate(OUCH, 0);
    if (!--state.lives)
        game_over();
}

static OUT_OF_LINE bool cat_touches(uint16_t x, uint8_t y)
{
    const Cat *cat = &state.stage.cat;
    return (uint16_t)(cat->x - x + 8) <= 16 && (uint8_t)(cat->y - y + 6) <= 12;
}

/* Whether either side of the cat would be in such a cell at this height. */
static bool cat_meets(uint8_t cell, Arg8 y)
{
    const uint16_t x = state.stage.cat.x;
    return cell_at(x + 1, y) == cell || cell_at(x + 6, y) == cell;
}

static bool cat_stands(void)
{
    const uint8_t below = state.stage.cat.y + TILE;
    return below % TILE == 0 && (cat_meets(WALL, below) || cat_meets(PLANK, below));
}

static void walk(Cat *cat)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    cat->walking = heading;
    if (!heading)
        return;
    cat->facing = (uint8_t)heading & FLIPPED;
    cat->x += (uint16_t)heading;
    if (cat_meets(WALL, cat->y) || cat_meets(WALL, cat->y + TILE - 1))
        cat->x -= (uint16_t)heading;
}

static void jump(Cat *cat)
{
    sound_play(--cat->jumps_left ? HOP : TUMBLE);
    cat->speed_y = JUMP;
    cat->may_cut_jump = true;
}

/* Moves a pixel at a time, so that no speed passes through a floor. */
static void rise_or_fall(Cat *cat)
{
    int8_t speed = cat->speed_y;
    if (speed < SHORT_JUMP && cat->may_cut_jump && !held(BUTTON_FIRE))
        speed = SHORT_JUMP;
    if (speed < FALL)
        speed += GRAVITY;
    int8_t travel = (int8_t)(cat->fraction + speed);
    for (; travel < 0; travel += 16) {
        if (cat_meets(WALL, cat->y - 1))
            speed = 0;
        else
            cat->y--;
    }
    if (++cat->air_ticks == LEDGE_GRACE_TICKS && cat->jumps_left == JUMPS)
        cat->jumps_left--;
    for (; speed >= 0; travel -= 16, cat->y++) {
        if (cat_stands()) {
            speed = travel = 0;
            cat->air_ticks = 0;
            cat->jumps_left = JUMPS;
        }
        if (travel < 16)
            break;
    }
    cat->fraction = (uint8_t)travel;
    cat->speed_y = speed;
}

static void take_key(void)
{
    celebrate(--state.stage.keys_left ? JINGLE : UNLOCK, KEY_POINTS);
    state.stage.patience = PATIENCE;
    state.stage.foes[MOST_FOES].kind = AIR;
}

static void touch_cell(uint16_t x, uint8_t y)
{
    const uint8_t cell = cell_at(x, y);
    if (cell != KEY && cell != FISH)
        return;
    *cell_in((uint8_t)(x / CELL_WIDTH), y / TILE) = AIR;
    if (cell == KEY) {
        take_key();
        return;
    }
    celebrate(TUMBLE, FISH_POINTS);
    if (++state.fish == FISH_PER_LIFE) {
        state.fish = 0;
        sound_play(ONWARD);
        if (state.lives < MOST_LIVES)
            state.lives++;
    }
}

/* Prizes are taken by any corner of the cat, but only its middle meets spikes. */
static void touch_scenery(const Cat *cat)
{
    for (uint8_t corner = 0; corner < 4; corner++)
        touch_cell((uint16_t)(cat->x + (corner & 1 ? 6 : 1)),
                   (uint8_t)(cat->y + (corner & 2 ? 6 : 1)));
    const uint8_t cell = cell_at(cat->x + 4, cat->y + 4);
    if (cell == SPIKES) {
        hurt();
    } else if (cell == SPRING && cat->speed_y >= 0) {
        throw_cat(SPRING_JUMP);
        sound_play(BOING);
    } else if (!state.stage.keys_left && cat_touches(state.stage.door_x, state.stage.door_y)) {
        state.stage.closing = CURTAIN_TICKS;
        celebrate(ONWARD, LEVEL_POINTS);
    }
}

/* A dog runs only at a cat that it can hear, and is slow to turn. */
static void patrol(Foe *foe, const Cat *cat)
{
    const int16_t away = (int16_t)(cat->x - foe->x);
    if (foe->kind >= DOG) {
        const bool hears = (uint16_t)(away + EARSHOT) < 2 * EARSHOT && cat->y + 3 * TILE > foe->y &&
                           cat->y <= foe->y;
        if (foe->kind == DOG) {
            if (hears && !foe->count)
                sound_play(BARK);
            foe->count = hears;
            if (!hears)
                return;
        }
        if (hears && !random_below(16))
            foe->heading = away < 0 ? -1 : 1;
    } else if (ticks() % 2) {
        return;
    }
    const uint16_t nose = (uint16_t)(foe->x + (foe->heading > 0 ? TILE + 3 : -4));
    const uint8_t ahead = cell_at(nose, foe->y);
    const uint8_t ground = cell_at(nose, foe->y + TILE);
    const bool at_end =
        foe->kind == BAT ? ++foe->count % BAT_RANGE == 0 : ground != WALL && ground != PLANK;
    if (at_end || ahead == WALL || ahead == SPIKES)
        foe->heading = (int8_t)-foe->heading;
    else
        foe->x += (uint16_t)foe->heading;
}

/* It drifts through walls, at half the cat's speed. */
static void haunt(Foe *ghost, const Cat *cat)
{
    ghost->heading = (int16_t)(cat->x - ghost->x) < 0 ? -1 : 1;
    ghost->x += (uint16_t)ghost->heading;
    ghost->y = cat->y < ghost->y ? ghost->y - 1 : ghost->y + (cat->y > ghost->y);
}

static void lose_patience(Stage *stage)
{
    if (!timer_expires(&stage->patience))
        return;
    Foe *ghost = &stage->foes[MOST_FOES];
    ghost->kind = GHOST;
    ghost->x = stage->camera + SCREEN_WIDTH;
    sound_play(WAIL);
}

/* Dogs are only dazed, and each stamp knocks a key out of the bulldog. */
static void stamp_on(Foe *foe)
{
    throw_cat(BOUNCE);
    foe->dazed = DAZED_TICKS;
    if (foe->kind == BULLDOG) {
        take_key();
        if (++foe->count == BULLDOG_KEYS)
            foe->kind = AIR;
    } else if (foe->kind == DOG) {
        celebrate(BOING, 0);
    } else {
        foe->kind = AIR;
        celebrate(BOING, STOMP_POINTS);
    }
}

static void meet_foes(const Cat *cat)
{
    FOR_EACH(Foe, foe, state.stage.foes) {
        /* Those that are far out of sight wait. */
        if (!foe->kind || (foe->kind != GHOST &&
                           (uint16_t)(foe->x - state.stage.camera + 24) > SCREEN_WIDTH + 48))
            continue;
        /* The lesser foes move on every other tick. */
        if (foe->kind >= DOG || ticks() % 2 == 0)
            redraw_rows(foe->y + FIELD_Y - 5, FOE_HEIGHT + 1 + (foe->kind == GHOST));
        if (foe->kind == BULLDOG)
            redraw_rows(foe->y + FIELD_Y - 15, TILE);
        if (foe->dazed) {
            foe->dazed--;
            continue;
        }
        if (foe->kind != GHOST)
            patrol(foe, cat);
        else if (ticks() % 2)
            haunt(foe, cat);
        uint8_t top = foe->y;
        if (foe->kind == BULLDOG && cat->y < top - 4)
            top -= BULLDOG_HEIGHT;
        if (!cat_touches(foe->x, top))
            continue;
        if (foe->kind == GHOST) {
            foe->kind = AIR;
            state.stage.patience = PATIENCE / 3;
            hurt();
        } else if (cat->speed_y > 0 && cat->y < top && foe->kind != HEDGEHOG) {
            stamp_on(foe);
        } else {
            hurt();
        }
    }
}

static void leave_level(void)
{
    if (state.level == LEVELS_LEVELS - 1) {
        score_add(WIN_POINTS + multiply(LIFE_POINTS, state.lives));
        game_won();
    } else {
        if (++state.level > state.furthest) {
            state.furthest = state.level;
            save_changed();
        }
        begin_level();
    }
}

static void redraw_cat(void)
{
    const uint8_t y = state.stage.cat.y + FIELD_Y;
    redraw_rows(y + TILE - CAT_HEIGHT + 1, CAT_HEIGHT - 1);
    if (state.stage.sparkle)
        redraw_rows(y - SPARKLE_TICKS, 2 * SPARKLE_TICKS + TILE);
}

/* Whether a key, or at last the door, has been left out of sight behind. */
static bool has_gone_too_far(const Stage *stage)
{
    const uint8_t *cell = stage->cells[0];
    const uint8_t wanted = stage->keys_left ? KEY : EXIT,
                  first = (uint8_t)(stage->camera / CELL_WIDTH);
    for (uint8_t row = LEVELS_HEIGHT; row; row--) {
        for (uint8_t column = 0; column != LEVELS_WIDTH; column++) {
            if (*cell++ == wanted && column < first)
                return true;
        }
    }
    return false;
}

static OUT_OF_LINE void update(void)
{
    Stage *stage = &state.stage;
    Cat *cat = &stage->cat;
    if (stage->closing) {
        if (timer_expires(&stage->closing))
            leave_level();
        else if (stage->closing % 4 != 3)
            redraw_every(4);
        return;
    }
    redraw_none();
    /* The curtain moves a page on every fourth tick. */
    if (stage->opening && --stage->opening % 4 == 0)
        redraw_all();
    redraw_cat();
    timer_expires(&stage->immune);
    timer_expires(&stage->sparkle);

    walk(cat);
    if (pressed(BUTTON_FIRE) && cat->jumps_left)
        jump(cat);
    rise_or_fall(cat);
    touch_scenery(cat);
    if (!stage->closing)
        meet_foes(cat);
    if (ticks() % PATIENCE_TICKS == 0) {
        lose_patience(stage);
        /* The scenery's frames change as often, and the status only with its arrows. */
        const bool too_far = has_gone_too_far(stage);
        redraw_rows(too_far == stage->turn_back ? FIELD_Y : 0, SCREEN_HEIGHT);
        stage->turn_back = too_far;
    }
    follow_cat();
    redraw_cat();
}

#endif
