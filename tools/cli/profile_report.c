#include "tools/cli/profile_report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "emulator/chip/registers.h"

enum { WHOLE_RUN_ROWS = 20, INTERVAL_ROWS = 10, SIZE_ROWS = 15 };

typedef struct Row {
    uint64_t rank;
    uint16_t symbol;
} Row;

typedef struct Report {
    const Symbols *symbols;
    bool all;
    Row rows[SYMBOLS_MAX];
    size_t count;
} Report;

static int by_rank(const void *one, const void *other)
{
    const Row *a = one, *b = other;
    return a->rank != b->rank ? (a->rank < b->rank) - (a->rank > b->rank) : a->symbol - b->symbol;
}

static void add_row(Report *report, uint16_t symbol, uint64_t rank)
{
    if (rank)
        report->rows[report->count++] = (Row){rank, symbol};
}

/* Sorts the rows, and returns how many to show. */
static size_t rank_rows(Report *report, size_t most)
{
    qsort(report->rows, report->count, sizeof(Row), by_rank);
    return report->all || report->count <= most + 1 ? report->count : most;
}

static void print_name(const Report *report, uint16_t symbol)
{
    const Symbol *named = &report->symbols->list[symbol];
    printf("  %s%s%s\n", named->name, *named->file ? "  " : "", named->file);
}

static double percent(uint64_t part, uint64_t whole)
{
    return whole ? 100.0 * (double)part / (double)whole : 0;
}

static void print_cycles(uint64_t cycles, uint64_t whole)
{
    printf("%13" PRIu64 " %5.1f%%", cycles, percent(cycles, whole));
}

/* A function that takes this share with its callees is shown, however little it does itself. */
static bool leads_to_much(Cost cost, uint64_t whole)
{
    return cost.inclusive >= whole / 10;
}

/* Returns the sum of the self cycles. */
static uint64_t print_costs(Report *report, const Costs *costs, size_t most)
{
    report->count = 0;
    for (uint16_t symbol = 0; symbol < report->symbols->count; symbol++) {
        const Cost cost = costs->by_symbol[symbol];
        add_row(report, symbol, cost.inclusive ? cost.self + 1 : 0);
    }
    const size_t shown = rank_rows(report, most);
    uint64_t sum = 0, others = 0, other_count = 0;
    printf("%20s%20s  function\n", "self", "inclusive");
    for (size_t i = 0; i < report->count; i++) {
        const Cost cost = costs->by_symbol[report->rows[i].symbol];
        sum += cost.self;
        if (i >= shown && !leads_to_much(cost, costs->awake)) {
            others += cost.self;
            other_count++;
            continue;
        }
        print_cycles(cost.self, costs->awake);
        print_cycles(cost.inclusive, costs->awake);
        print_name(report, report->rows[i].symbol);
    }
    if (other_count) {
        print_cycles(others, costs->awake);
        printf("%20s  (%" PRIu64 " more)\n", "", other_count);
    }
    return sum;
}

static void print_whole_run(Report *report, const Profile *profile)
{
    puts("Cycles by function, with their share of the time awake");
    const uint64_t awake = print_costs(report, &profile->whole, WHOLE_RUN_ROWS);
    const uint64_t total = awake + profile->asleep;
    printf("Total: %" PRIu64 " cycles, %" PRIu64 " awake (%.1f%%) and %" PRIu64 " asleep\n", total,
           awake, percent(awake, total), profile->asleep);
}

static void print_worst(Report *report, const Worst *worst, const char *heading)
{
    if (!worst->costs.awake)
        return;
    printf("\n%s %" PRIu64 ", at %.2f s: %" PRIu64 " cycles awake, %.0f%% of a tick at 16 MHz\n",
           heading, worst->number, (double)worst->time / BOARD_CLOCK_HZ, worst->costs.awake,
           percent(worst->costs.awake, BOARD_TICK_CYCLES));
    print_costs(report, &worst->costs, INTERVAL_ROWS);
}

static void print_stack(const Profile *profile, const Symbols *symbols)
{
    char chain[2000];
    tracer_describe(&profile->deepest, symbols, chain, sizeof chain);
    const int32_t spare = RAM_END - symbols->variables_end - profile->stack_bytes;
    printf("\nDeepest stack: %u bytes", profile->stack_bytes);
    if (spare < 0 || !profile->heap_bytes)
        printf(", %d %s", abs(spare),
               spare < 0 ? "of them OVER THE VARIABLES" : "short of the variables");
    printf("\n  %s\n", chain);
}

static void print_heap(const Profile *profile, const Symbols *symbols)
{
    if (!profile->heap_bytes)
        return;
    char chain[2000];
    tracer_describe(&profile->closest, symbols, chain, sizeof chain);
    printf("\nLargest heap: %u bytes. At worst the stack is %d bytes %s\n  %s\n",
           profile->heap_bytes, abs(profile->least_gap),
           profile->least_gap < 0 ? "OVER THE HEAP" : "short of the heap", chain);
}

static void print_sizes(Report *report)
{
    const size_t shown = rank_rows(report, SIZE_ROWS);
    uint64_t others = 0;
    for (size_t i = shown; i < report->count; i++)
        others += report->rows[i].rank;
    for (size_t i = 0; i < shown; i++) {
        printf("%7" PRIu64, report->rows[i].rank);
        print_name(report, report->rows[i].symbol);
    }
    if (others)
        printf("%7" PRIu64 "  (%zu more)\n", others, report->count - shown);
}

static void print_memories(Report *report)
{
    const Symbols *symbols = report->symbols;
    printf("\nFlash: %u of %d bytes\n", symbols->program_bytes, BOARD_FLASH_BYTES);
    report->count = 0;
    for (uint16_t symbol = 0; symbol < symbols->count; symbol++)
        add_row(report, symbol, symbols->list[symbol].flash_bytes);
    print_sizes(report);
    printf("\nRAM: %d of %d bytes are variables\n", symbols->variables_end - RAM_START,
           BOARD_RAM_BYTES);
    report->count = 0;
    for (uint16_t symbol = 0; symbol < symbols->count; symbol++)
        add_row(report, symbol, symbols->list[symbol].ram_bytes);
    print_sizes(report);
}

void profile_report(const Profile *profile, const Symbols *symbols, bool all)
{
    Report report = {.symbols = symbols, .all = all};
    print_whole_run(&report, profile);
    print_worst(&report, &profile->tick, "Worst tick: tick");
    print_worst(&report, &profile->screen, "Slowest screen: screen");
    if (profile->waited && profile->screen.costs.awake)
        puts("Time spent waiting for a button is left out.");
    print_stack(profile, symbols);
    print_heap(profile, symbols);
    print_memories(&report);
}

void profile_report_sizes(const Symbols *symbols, bool all)
{
    Report report = {.symbols = symbols, .all = all};
    print_memories(&report);
}
