/* Costs are booked only when the function changes, from a clock that counts the cycles awake. */
#include "host/inspect/profiler.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/wiring.h"
#include "host/inspect/heap.h"
#include "host/inspect/leeway.h"
#include "host/inspect/strict.h"
#include "host/inspect/waits.h"

struct Profiler {
    Profile profile;
    Tracer tracer;
    const Symbols *symbols;
    bool by_markers;
    uint16_t scope, depth, lowest_sp, heap_end;
    uint64_t scope_since, next_tick_time, next_screen_bytes, ranked_from;
    uint8_t leeway[FLASH_WORDS];
    uint16_t callers[TRACER_MAX_CALLS];
    /* How often each symbol is in the call chain, so that recursion counts once. */
    uint32_t nesting[SYMBOLS_MAX];
    uint64_t since[SYMBOLS_MAX];
    Waits waits;
    Costs screen_before_wait[WAITS_PLACES];
};

static uint64_t awake(const Profiler *self)
{
    return chip_cycle(&self->tracer.machine->chip) - self->profile.asleep;
}

static void enter(Profiler *self, uint16_t scope)
{
    do {
        const Scope link = self->symbols->scopes[scope];
        if (!self->nesting[link.symbol]++)
            self->since[link.symbol] = awake(self);
        scope = link.outer;
    } while (scope);
}

static void leave(Profiler *self, uint16_t scope)
{
    Cost *costs = self->profile.whole.by_symbol;
    do {
        const Scope link = self->symbols->scopes[scope];
        if (!--self->nesting[link.symbol])
            costs[link.symbol].inclusive += awake(self) - self->since[link.symbol];
        scope = link.outer;
    } while (scope);
}

static void move_to(Profiler *self, uint16_t scope)
{
    const uint16_t symbol = self->symbols->scopes[self->scope].symbol;
    self->profile.whole.by_symbol[symbol].self += awake(self) - self->scope_since;
    self->scope_since = awake(self);
    enter(self, scope);
    leave(self, self->scope);
    self->scope = scope;
}

static void follow_calls(Profiler *self)
{
    const CallChain *chain = &self->tracer.chain;
    while (self->depth > chain->depth)
        leave(self, self->callers[--self->depth]);
    for (; self->depth < chain->depth; self->depth++) {
        self->callers[self->depth] = self->symbols->scope_at[chain->calls[self->depth].pc];
        enter(self, self->callers[self->depth]);
    }
}

static void book_to_now(Profiler *self)
{
    Costs *whole = &self->profile.whole;
    move_to(self, self->scope);
    whole->awake = awake(self);
    for (uint16_t symbol = 0; symbol < self->symbols->count; symbol++) {
        if (self->nesting[symbol]) {
            whole->by_symbol[symbol].inclusive += whole->awake - self->since[symbol];
            self->since[symbol] = whole->awake;
        }
    }
}

static void subtract(const Profiler *self, Costs *difference, const Costs *from, const Costs *part)
{
    difference->awake = from->awake - part->awake;
    for (uint16_t symbol = 0; symbol < self->symbols->count; symbol++) {
        const Cost whole = from->by_symbol[symbol], taken = part->by_symbol[symbol];
        difference->by_symbol[symbol] =
            (Cost){whole.self - taken.self, whole.inclusive - taken.inclusive};
    }
}

static void end_interval(Profiler *self, Worst *worst)
{
    book_to_now(self);
    const Costs *now = &self->profile.whole, *then = &worst->at_start;
    if (!worst->started || worst->start_time < self->ranked_from ||
        now->awake - then->awake <= worst->costs.awake)
        return;
    subtract(self, &worst->costs, now, then);
    worst->number = worst->started - 1;
    worst->time = worst->start_time;
}

static void start_interval(Profiler *self, Worst *worst)
{
    end_interval(self, worst);
    worst->started++;
    worst->start_time = machine_time(self->tracer.machine);
    worst->at_start.awake = self->profile.whole.awake;
    memcpy(worst->at_start.by_symbol, self->profile.whole.by_symbol,
           self->symbols->count * sizeof(Cost));
}

Profiler *profiler_open(Machine *machine, const Symbols *symbols, bool by_markers)
{
    Profiler *self = memory_zeroed(sizeof *self);
    self->tracer = tracer_start(machine);
    self->symbols = symbols;
    self->by_markers = by_markers;
    self->lowest_sp = RAM_END - 1;
    self->profile.least_gap = BOARD_RAM_BYTES;
    self->next_tick_time = by_markers ? NEVER : 0;
    self->next_screen_bytes = by_markers ? NEVER : sizeof(Frame);
    leeway_find(machine, symbols, self->leeway);
    enter(self, self->scope);
    return self;
}

/* A wait sets the screen's costs back to what they were when it began. */
static void follow_input(Profiler *self, uint16_t pc)
{
    size_t place = 0;
    const WaitNews news = waits_follow(&self->waits, &self->tracer, pc, &place);
    if (news == WAIT_NO_NEWS)
        return;
    Profile *profile = &self->profile;
    Costs *before = &self->screen_before_wait[place], *start = &profile->screen.at_start;
    book_to_now(self);
    if (news == WAIT_MAY_BEGIN)
        subtract(self, before, &profile->whole, start);
    else
        subtract(self, start, &profile->whole, before);
    profile->waited |= news == WAIT_GOES_ON;
}

static void follow_heap(Profiler *self)
{
    Profile *profile = &self->profile;
    self->heap_end = heap_end(&self->tracer, self->symbols, self->heap_end);
    const int32_t gap = self->tracer.sp + 1 - self->heap_end;
    if (self->heap_end - self->symbols->variables_end > profile->heap_bytes)
        profile->heap_bytes = (uint16_t)(self->heap_end - self->symbols->variables_end);
    if (gap < profile->least_gap) {
        profile->least_gap = gap;
        profile->closest = self->tracer.chain;
    }
}

static void step(Profiler *self, uint64_t until)
{
    Tracer *tracer = &self->tracer;
    Chip *chip = &tracer->machine->chip;
    const uint16_t scope = self->symbols->scope_at[core_pc(&chip->core)];
    if (scope != self->scope)
        move_to(self, scope);
    const uint64_t before = chip_cycle(chip);
    chip->input_read_at = 0;
    tracer_step(tracer, until, self->leeway[core_pc(&chip->core) / 2]);
    if (tracer->step == DEBUG_SLEPT)
        self->profile.asleep += chip_cycle(chip) - before;
    if (tracer->chain.depth != self->depth)
        follow_calls(self);
    if (tracer->sp < self->lowest_sp) {
        self->lowest_sp = tracer->sp;
        self->profile.deepest = tracer->chain;
    }
    if (self->symbols->heap_pointer)
        follow_heap(self);
    if (chip->input_read_at && !self->by_markers)
        follow_input(self, chip->input_read_at);
}

MachineStop profiler_run(Profiler *self, uint64_t until, Error *error)
{
    const Machine *machine = self->tracer.machine;
    MachineStop stop = MACHINE_REACHED_TIME;
    for (uint64_t time; !stop && (time = machine_time(machine)) < until;) {
        if (time >= self->next_tick_time) {
            self->next_tick_time += BOARD_TICK_CYCLES;
            start_interval(self, &self->profile.tick);
        }
        if (machine->board.panel.data_bytes >= self->next_screen_bytes) {
            self->next_screen_bytes += sizeof(Frame);
            start_interval(self, &self->profile.screen);
        }
        step(self, until < self->next_tick_time ? until : self->next_tick_time);
        stop = self->tracer.marker;
    }
    if (stop == MACHINE_INPUT_LATCHED && self->by_markers)
        start_interval(self, &self->profile.tick);
    if (stop == MACHINE_CRASHED) {
        error_set(error, "the firmware crashed: %s", machine_fault(machine));
        strict_locate(&self->tracer, self->symbols, error);
    }
    return stop;
}

void profiler_forget_worst(Profiler *self)
{
    self->ranked_from = machine_time(self->tracer.machine);
    self->profile.tick.costs.awake = self->profile.screen.costs.awake = 0;
}

const Profile *profiler_finish(Profiler *self)
{
    end_interval(self, &self->profile.tick);
    self->profile.stack_bytes = (uint16_t)(RAM_END - 1 - self->lowest_sp);
    return &self->profile;
}

void profiler_close(Profiler *self)
{
    free(self);
}
