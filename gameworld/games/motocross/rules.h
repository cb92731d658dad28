/* The race: the rivals, the turbo, and the championship. */
#ifndef MOTOCROSS_RULES_H
#define MOTOCROSS_RULES_H

#include "bike.h"

/* The field is strung out ahead, and gains RIVAL_GAIN with each track. A bike that drops out of
 * sight behind comes round again as the next rival to be met. */
enum { FIELD = 8, LAST_PODIUM_PLACE = 2, RIVAL_SPEED = 94, RIVAL_GAIN = 3 };
enum { TAIL_GAP = 48, WHEEL_GAP = 22, FIRST_SWERVING_TRACK = 2 };
enum { LIVES = 3, LIGHTS_TICKS = 90, PODIUM_TICKS = 150, TENTH_TICKS = 6 };
enum { START_X = 32, GRID_GAP = 54 };
/* Each tenth of a second under par is a point too. */
enum { PLACE_POINTS = 100, TRACK_POINTS = 50, CUP_POINTS = 250, PAR_TENTHS = 8 };

static void begin_race(void)
{
    Race *race = &state.race;
    *race = (Race){0};
    uint8_t x = START_X, lane_y = LANE;
    FOR_EACH(Bike, bike, race->bikes) {
        bike->x = x;
        bike->lane_y = bike->goal_y = lane_y;
        x += GRID_GAP;
        lane_y = lane_y ? 0 : LAST_LANE_Y;
    }
    race->place = FIELD;
    race->unmet = FIELD - RIVALS;
    race->fuel = FIRST_TANK;
    race->lights = LIGHTS_TICKS;
    while (piece_at(race->length) != FINISH_LINE)
        race->length++;
    sound_play(LIGHTS);
}

static void start(void)
{
    state.track = state.first_track;
    state.lives = LIVES;
    begin_race();
}

/* A rival goes round barrels, and makes for a ramp only before a pond. On open track it weaves,
 * after the first races. */
static void choose_lane(Bike *rival)
{
    const uint8_t number = piece_number(rival->x + PIECE - LIP_X), piece = piece_at(number);
    if (piece == SHEEP)
        rival->goal_y = state.race.sheep_y < LANE ? LAST_LANE_Y : 0;
    else if (piece < CAN && (piece >= FIRST_BARRELS || piece_at(number + 1) == POND))
        rival->goal_y = BEST_LANE_Y[piece];
    else if (state.track >= FIRST_SWERVING_TRACK && !random_below(64))
        rival->goal_y = random_below(LANES) * LANE;
}

/* Running into a rival's back wheel loses speed, and coming down on its head wrecks it. */
static void jostle(Bike *rival)
{
    Bike *player = PLAYER;
    if ((uint16_t)(rival->x - player->x + 8) > WHEEL_GAP + 8 || rival->crash || rival->height ||
        distance(rival->lane_y, player->lane_y) > 4 || player->height > LIP_HEIGHT)
        return;
    if (player->flying && player->climb < -UNIT) {
        crash(rival);
        reward(FLIP_FUEL, STOMP_POINTS, STOMPED);
    } else if (rival->x > player->x + 8 && player->speed > rival->speed && !player->height) {
        player->speed = rival->speed - rival->speed / 8;
        sound_play(SKID);
        announce(BLOCKED);
    }
}

static void ride_rivals(Race *race)
{
    uint8_t place = race->unmet;
    for (Bike *rival = PLAYER + 1; rival <= PLAYER + RIVALS; rival++) {
        const int16_t lead = (int16_t)(rival->x - PLAYER->x);
        if (lead > 0) {
            place++;
        } else if (lead < -TAIL_GAP && race->unmet) {
            race->unmet--;
            rival->x += RIVALS * GRID_GAP;
        }
        rival->top_speed = (uint8_t)(RIVAL_SPEED + RIVAL_GAIN * state.track);
        choose_lane(rival);
        ride(rival, 0);
        if (!race->podium)
            jostle(rival);
    }
    if (race->podium)
        return;
    if (place < race->place)
        sound_note(NOTE_C7 + 2 * (FIELD - place), 6);
    race->place = place;
}

static void qualify(Race *race)
{
    const uint16_t par = multiply(race->length, PAR_TENTHS);
    score_add(multiply(PLACE_POINTS, LAST_PODIUM_PLACE + 1 - race->place) +
              multiply(TRACK_POINTS, state.track));
    if (race->time < par)
        score_add(par - race->time);
    sound_play(FINISH);
    /* No time yet is 0, which wraps round to the longest. */
    if (race->time <= (uint16_t)(word_get(state.saved.times[state.track]) - 1))
        word_set(state.saved.times[state.track], race->time);
    if (state.track == state.saved.furthest && state.track < TRACKS_LEVELS - 1)
        state.saved.furthest++;
    save_changed();
}

static void watch_the_line(Race *race)
{
    if (piece_number(PLAYER->x) != race->length)
        return;
    if (race->place > LAST_PODIUM_PLACE) {
        state.lives--;
        sound_play(RETIRED);
    } else {
        qualify(race);
    }
    race->podium = PODIUM_TICKS;
    redraw_all();
    PLAYER->top_speed = 0;
}

/* A race that ends off the podium is ridden again. */
static OUT_OF_LINE void next_race(void)
{
    redraw_all();
    if (!state.lives) {
        game_over();
        return;
    }
    if (state.race.place <= LAST_PODIUM_PLACE) {
        if (state.track == TRACKS_LEVELS - 1) {
            score_add(multiply(CUP_POINTS, TRACKS_LEVELS - state.first_track));
            game_won();
            return;
        }
        state.track++;
    }
    begin_race();
}

/* A push is one lane. The start of the pause gesture is taken back. */
static void steer(Race *race)
{
    const uint8_t news = push_watch(&race->doubt);
    if (news == PUSH_BEGINS)
        race->goal_before_push = PLAYER->goal_y;
    else if (news == PUSH_WAS_PAUSE)
        PLAYER->goal_y = race->goal_before_push;
    nudge(&PLAYER->goal_y, stick_y(pressed(BUTTON_UP | BUTTON_DOWN)) * LANE, 0, LAST_LANE_Y);
}

/* The turbo burns nothing in the air. The engine's note rises with its speed. */
static void run_engine(Race *race)
{
    Bike *player = PLAYER;
    player->top_speed = CRUISE_SPEED;
    if (held(BUTTON_FIRE) && race->fuel && !player->flying && !player->crash) {
        race->fuel--;
        player->top_speed = TURBO_SPEED;
    }
    if (!sound_is_playing() && ticks() % 4 == 0)
        sound_note(NOTE_C4 + player->speed / 8, 2);
}

static void take_can(Race *race)
{
    const uint8_t number = piece_number(PLAYER->x);
    if (has_can(number, PLAYER->lane_y) && (uint8_t)(PLAYER->x % PIECE - THING_X) < THING_LENGTH &&
        PLAYER->height < LIP_HEIGHT) {
        race->can_taken = number;
        reward(CAN_FUEL, CAN_POINTS, NO_NEWS);
    }
}

static void race_on(Race *race)
{
    steer(race);
    if (timer_expires(&race->news_left))
        race->news = NO_NEWS;
    if (ticks() % 4 == 0) {
        approach(&race->sheep_y, race->sheep_goal);
        if (race->sheep_y == race->sheep_goal && !random_below(8))
            race->sheep_goal = random_below(LANES) * LANE;
    }
    ride(PLAYER, stick_x(held(BUTTON_STICK)));
    ride_rivals(race);
    if (race->podium) {
        if (timer_expires(&race->podium))
            next_race();
        return;
    }
    run_engine(race);
    take_can(race);
    race->time += timer_every(&race->tenth, TENTH_TICKS);
    watch_the_line(race);
}

#endif
