/* The game's bot, slowed and made clumsy to stand in for a person. docs/api.md gives the model. */
#include <string.h>

#include "tests/gameworld/harness/players.h"

enum {
    LAG_TICKS = 15,
    GLANCE_TICKS = 5,
    /* The age of what it sees, as it glances. By the next glance it is as far past the lag. */
    FRESHEST_TICKS = LAG_TICKS - GLANCE_TICKS / 2,
    REMEMBERED_TICKS = 32,
    TICKS_PER_LATE_PRESS = 3 * TICKS_PER_SECOND,
    TICKS_PER_WRONG_PRESS = 20 * TICKS_PER_SECOND,
    LATEST_TICKS = 3,
    SLIP_TICKS = 8,
    RETHINK_TICKS = 30,
};

typedef struct Hand {
    uint8_t meant[REMEMBERED_TICKS], made[REMEMBERED_TICKS];
    uint32_t tick, slip_end, lateness;
    bool late_is_due, wrong_is_due;
    uint8_t wrong_way;
} Hand;

static bool surprised;

bool bot_was_surprised(void)
{
    return surprised;
}

static uint8_t meant_before(const Hand *hand, uint32_t ticks)
{
    return hand->meant[(hand->tick - ticks) % REMEMBERED_TICKS];
}

/* Slips fall due by the clock, so that a bot that fidgets makes no more of them than a calm one. */
static uint8_t hand_press(Hand *hand, uint8_t meant)
{
    hand->meant[hand->tick % REMEMBERED_TICKS] = meant;
    hand->late_is_due |= !subject.bot->takes_turns && !test_random(TICKS_PER_LATE_PRESS);
    hand->wrong_is_due |= !test_random(TICKS_PER_WRONG_PRESS);
    if (hand->tick >= hand->slip_end) {
        hand->lateness = hand->wrong_way = 0;
        if (hand->wrong_is_due && meant & ~meant_before(hand, 1) & BUTTON_STICK) {
            do
                hand->wrong_way = (uint8_t)(1 << test_random(4));
            while (hand->wrong_way == (meant & BUTTON_STICK));
            hand->wrong_is_due = false;
        } else if (hand->late_is_due && meant != meant_before(hand, 1)) {
            hand->lateness = 1 + test_random(LATEST_TICKS);
            hand->late_is_due = false;
        }
        if (hand->lateness || hand->wrong_way)
            hand->slip_end = hand->tick + SLIP_TICKS;
    }
    uint8_t made = meant_before(hand, hand->lateness);
    if (hand->wrong_way && made & BUTTON_STICK)
        made = (made & BUTTON_FIRE) | hand->wrong_way;
    return hand->made[hand->tick++ % REMEMBERED_TICKS] = made;
}

/* Nothing moves while it thinks, so it sees the true board, and the lag is the time between
 * presses. */
static void take_turns(uint32_t most_ticks, Outcome *outcome)
{
    Hand hand = {0};
    uint32_t next_press = LAG_TICKS;
    for (uint8_t meant = 0; hand.tick < most_ticks;) {
        const uint8_t wanted = subject.bot->play();
        const bool presses = wanted & ~meant;
        meant = presses && hand.tick < next_press ? meant & wanted : wanted;
        if (presses && meant == wanted)
            next_press = hand.tick + LAG_TICKS;
        if (!outcome_tick(outcome, hand_press(&hand, meant)))
            return;
    }
}

/* Never 0. The game's generator is linear, so flipping some bits would not hide its numbers. */
static uint16_t other_luck(uint16_t random)
{
    return (uint16_t)(1 + (random * 2654435761U >> 16) % UINT16_MAX);
}

/* The real game runs the lag behind. The bot plays a guess at the present: what it last saw,
 * carried forward by the presses that it meant, with other luck. */
static void react(uint32_t most_ticks, Outcome *outcome)
{
    Hand hand = {0};
    Snapshot real, last_guess;
    snapshot_take(&real);
    bool misled = false;
    for (uint32_t next_rethink = 0; outcome->ticks < most_ticks;) {
        snapshot_take(&last_guess);
        snapshot_restore(&real);
        while (outcome->ticks + FRESHEST_TICKS < hand.tick) {
            if (!outcome_tick(outcome, hand.made[outcome->ticks % REMEMBERED_TICKS]) ||
                outcome->ticks == most_ticks)
                return;
        }
        snapshot_take(&real);
        runtime.random = other_luck(runtime.random);
        for (uint32_t age = hand.tick - outcome->ticks; age && in_play(); age--)
            hold(meant_before(&hand, age), 1);

        misled |= memcmp(last_guess.game, subject.game->state, subject.game->state_size) != 0;
        for (uint32_t i = 0; i < GLANCE_TICKS; i++) {
            surprised = misled && in_play() && hand.tick >= next_rethink;
            if (surprised) {
                misled = false;
                next_rethink = hand.tick + RETHINK_TICKS;
            }
            const uint8_t meant = in_play() ? subject.bot->play() : 0;
            hand_press(&hand, meant);
            hold(meant, in_play());
        }
    }
}

void stand_in_play(uint32_t most_ticks, Outcome *outcome)
{
    (subject.bot->takes_turns ? take_turns : react)(most_ticks, outcome);
    surprised = false;
}

void bot_play(uint32_t most_ticks, Outcome *outcome)
{
    while (outcome->ticks < most_ticks && outcome_tick(outcome, subject.bot->play()))
        continue;
}
