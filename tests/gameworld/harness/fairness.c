#include "tests/gameworld/harness/fairness.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    BLIND_TICKS = 3 * MINUTE,
    SAFE_TICKS = MINUTE / 2,
    LONGEST_TICKS = 10 * MINUTE,
    BLIND_SHARE = 4,
    TICKS_BETWEEN_SEEDS = 7,
};

/* In the order of Unfairness's bits. */
static const char *const COMPLAINTS[] = {
    "BLIND_LASTS: a blind run outlasts three minutes",
    "BLIND_SCORES: a blind run scores a quarter of the stand-in's median, or more",
    "HARSH_START: the stand-in loses in the first half minute on more than one seed",
    "GOAL_MISSED: the stand-in misses the first goal on half of the seeds, or more",
    "NEVER_LOST: the stand-in outlasts ten minutes in half of its runs, or more",
    "LOSS_OUTSCORES_WIN: a loss scores as much as a win, or more",
};

bool outcome_tick(Outcome *outcome, uint8_t buttons)
{
    hold(buttons, 1);
    outcome->ticks++;
    outcome->score = runtime.score;
    outcome->ended = !in_play();
    /* A puzzle that returns to its title has not been lost. */
    outcome->won = outcome->ended && (runtime.won || runtime.next_card == CARD_TITLE);
    outcome->reached_goal |= subject.bot->first_goal && subject.bot->first_goal();
    const bool past_opening =
        outcome->ticks >= SAFE_TICKS && (outcome->reached_goal || !subject.bot->first_goal);
    return !outcome->ended && !(outcome->opening_only && past_opening);
}

static uint32_t whole_runs(void)
{
    const uint32_t asked = subject.bot->whole_runs;
    return asked && asked < FAIRNESS_SEEDS && !getenv("TINYJOYPAD_WHOLE_RUNS") ? asked
                                                                               : FAIRNESS_SEEDS;
}

static void begin_seed(uint32_t seed)
{
    subject.random = (seed + 1) * 2654435761U;
    begin_play(seed * TICKS_BETWEEN_SEEDS);
}

/* Each run gets a process of its own, so that the bot's statics start afresh. */
static Outcome play_apart(void (*play)(uint32_t, Outcome *), uint32_t seed)
{
    Outcome *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(shared != MAP_FAILED);
    bool succeeded;
    if (process_split(&succeeded)) {
        /* Otherwise a bot's failed assertion would go on to the next test, in this process. */
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        begin_seed(seed);
        shared->opening_only = seed >= whole_runs();
        play(LONGEST_TICKS, shared);
        _exit(0);
    }
    const Outcome outcome = *shared;
    munmap(shared, sizeof *shared);
    if (!succeeded)
        fail_msg("the bot failed on seed %u, near tick %u of play", seed, outcome.ticks);
    return outcome;
}

void fairness_try(Trial *trial)
{
    *trial = (Trial){0};
    for (uint32_t seed = 0; seed < FAIRNESS_SEEDS; seed++) {
        for (size_t player = 0; player < BLIND_PLAYERS; player++) {
            begin_seed(seed);
            blind_play(player, BLIND_TICKS, &trial->blind[player][seed]);
        }
        trial->stand_in[seed] = play_apart(stand_in_play, seed);
    }
    if (subject.bot->first_goal && !subject.bot->endless)
        trial->bot = play_apart(bot_play, 0);
}

typedef struct Spread {
    uint32_t least, median, most;
} Spread;

typedef struct Summary {
    Spread ticks, score;
    uint32_t whole, ended, won; /* of the whole runs, as the spreads are */
    uint32_t reached_goal, lost_early;
} Summary;

static int ascending(const void *one, const void *other)
{
    const uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

static Spread spread_of(uint32_t *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
    const uint32_t median = (values[(count - 1) / 2] + values[count / 2]) / 2;
    return (Spread){values[0], median, values[count - 1]};
}

static Summary summary_of(const Outcome runs[FAIRNESS_SEEDS])
{
    Summary summary = {0};
    uint32_t ticks[FAIRNESS_SEEDS], scores[FAIRNESS_SEEDS];
    for (size_t seed = 0; seed < FAIRNESS_SEEDS; seed++) {
        const Outcome *run = &runs[seed];
        if (!run->opening_only) {
            ticks[summary.whole] = run->ticks;
            scores[summary.whole++] = run->score;
            summary.ended += run->ended;
            summary.won += run->won;
        }
        summary.reached_goal += run->reached_goal;
        summary.lost_early += run->ended && !run->won && run->ticks < SAFE_TICKS;
    }
    summary.ticks = spread_of(ticks, summary.whole);
    summary.score = spread_of(scores, summary.whole);
    return summary;
}

typedef struct Endings {
    int32_t worst_win, best_loss;
} Endings;

static void note_endings(Endings *endings, const Outcome *runs, size_t count)
{
    for (const Outcome *run = runs; run < runs + count; run++) {
        const int32_t score = (int32_t)run->score;
        if (run->won && score < endings->worst_win)
            endings->worst_win = score;
        if (run->ended && !run->won && score > endings->best_loss)
            endings->best_loss = score;
    }
}

uint32_t fairness_judge(const Trial *trial)
{
    const Bot *bot = subject.bot;
    const Summary stand_in = summary_of(trial->stand_in);
    Endings endings = {INT32_MAX, -1};
    note_endings(&endings, trial->stand_in, FAIRNESS_SEEDS);
    note_endings(&endings, &trial->bot, 1);
    const bool has_score = !subject.game->hides_best || stand_in.score.most;
    uint32_t found = 0;
    for (size_t player = 0; player < BLIND_PLAYERS; player++) {
        const Summary blind = summary_of(trial->blind[player]);
        note_endings(&endings, trial->blind[player], FAIRNESS_SEEDS);
        if (!bot->takes_turns && blind.ended < FAIRNESS_SEEDS)
            found |= BLIND_LASTS;
        if (has_score && blind.score.most * BLIND_SHARE >= stand_in.score.median)
            found |= BLIND_SCORES;
    }
    if (stand_in.lost_early > 1)
        found |= HARSH_START;
    if (bot->first_goal && stand_in.reached_goal <= FAIRNESS_SEEDS / 2)
        found |= GOAL_MISSED;
    if (bot->endless && stand_in.ended - stand_in.won <= stand_in.whole / 2)
        found |= NEVER_LOST;
    if (has_score && endings.best_loss >= endings.worst_win)
        found |= LOSS_OUTSCORES_WIN;
    return found;
}

static void print_row(const char *name, Summary row)
{
    print_message("%-20s %5u %6u %5u  %6u %6u %6u  %4u %5u %4u\n", name,
                  row.ticks.least / TICKS_PER_SECOND, row.ticks.median / TICKS_PER_SECOND,
                  row.ticks.most / TICKS_PER_SECOND, row.score.least, row.score.median,
                  row.score.most, row.whole, row.ended, row.won);
}

void fairness_print(const Trial *trial)
{
    const Bot *bot = subject.bot;
    print_message("%-20s %-19s %s\n", subject.id, "seconds", " score");
    print_message("%-20s least median  most   least median   most  runs ended  won\n", "");
    for (size_t player = 0; player < BLIND_PLAYERS; player++)
        print_row(blind_name(player), summary_of(trial->blind[player]));
    const Summary stand_in = summary_of(trial->stand_in);
    print_row("stand-in", stand_in);
    print_message("the stand-in lost %u of %d runs in the first half minute\n", stand_in.lost_early,
                  FAIRNESS_SEEDS);
    if (bot->first_goal)
        print_message("it reached the first goal in %u\n", stand_in.reached_goal);
    if (trial->bot.ended)
        print_message("the bot %s with %u\n", trial->bot.won ? "won" : "lost", trial->bot.score);
    const uint32_t found = fairness_judge(trial);
    for (size_t i = 0; i < COUNT_OF(COMPLAINTS); i++) {
        if (found >> i & 1)
            print_message("%s%s\n", COMPLAINTS[i], bot->excused >> i & 1 ? " (excused)" : "");
    }
}

TEST(play_is_fair)
{
    static Trial trial;
    fairness_try(&trial);
    fairness_print(&trial);
    if (subject.bot->first_goal && fairness_judge(&trial) & ~subject.bot->excused)
        fail_msg("the game is unfair in the ways listed above");
}

int harness_run_fairness_check(void)
{
    const struct CMUnitTest fairness[] = {cmocka_unit_test(play_is_fair)};
    subject_note_tests(fairness, 1);
    return cmocka_run_group_tests(fairness, NULL, NULL);
}
