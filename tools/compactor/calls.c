/* The compiler assumes the worst of every call. With the whole program in view, a call reads and
 * changes only what its function really does, and a function keeps only what its callers need. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tools/compactor/program.h"

enum { ROUNDS = 2, ACCESSES_FOR_A_BASE = 3 };

typedef struct Function {
    Program body;
    const char *name;
    bool open;   /* may be called from where we cannot see, so it keeps to the convention */
    bool simple; /* only such a function may depart from the convention */
    bool visited, ordered, recursive;
    Places reads, writes; /* by a call of it */
    Places needed;        /* by its callers, after it returns */
} Function;

typedef struct Graph {
    Function *functions;
    Function **order; /* each after those that it calls */
    size_t count, ordered;
} Graph;

static Function *function_named(const Graph *graph, const char *name)
{
    for (size_t i = 0; i < graph->count; i++) {
        if (graph->functions[i].name == name)
            return &graph->functions[i];
    }
    return NULL;
}

static Function *callee_of(const Graph *graph, const Instruction *at)
{
    return at->operation.kind == CALL ? function_named(graph, at->operation.first) : NULL;
}

static void list_functions(Graph *graph, const Program *program)
{
    for (Instruction *at = program->first->next; at != program->shared; at = at->next) {
        if (at->previous->operation.kind != END || at->operation.kind == END)
            continue;
        const char *name = at->preamble + strlen(".type");
        name += strspn(name, " \t");
        Function function = {.body.first = at->previous, .name = intern(name, strcspn(name, ","))};
        while (at->operation.kind != END)
            at = at->next;
        function.body.last = function.body.shared = at;
        function.reads = CONVENTION_READS;
        function.writes = CONVENTION_WRITES;
        graph->functions = memory_resize(graph->functions, ++graph->count * sizeof function);
        graph->functions[graph->count - 1] = function;
    }
}

static bool is_in_name(char letter)
{
    return isalnum((uint8_t)letter) || letter == '_' || letter == '.' || letter == '$';
}

static void open_those_named(const Graph *graph, const char *text, const char *end)
{
    while (text < end) {
        const char *word = text;
        while (text < end && is_in_name(*text))
            text++;
        const bool may_be_function = text > word && (isalpha((uint8_t)*word) || *word == '_');
        Function *named = may_be_function && *text != ':'
                              ? function_named(graph, intern(word, (size_t)(text - word)))
                              : NULL;
        if (named)
            named->open = true;
        text++;
    }
}

/* Any mention of a function but a call, or a directive that only describes it, opens it. */
static void find_open_functions(const Graph *graph, const Program *program)
{
    for (const Instruction *at = program->first; at; at = at->next) {
        for (const char *line = at->preamble, *end; line && (end = strchr(line, '\n'));
             line = end + 1) {
            if (!text_starts(line, ".type") && !text_starts(line, ".size") &&
                !text_starts(line, ".string"))
                open_those_named(graph, line, end);
        }
        const Operation *operation = &at->operation;
        if (operation->kind != END && operation->kind != CALL) {
            open_those_named(graph, operation->first, strchr(operation->first, 0));
            open_those_named(graph, operation->second, strchr(operation->second, 0));
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the program's own calls
static void put_in_order(Graph *graph, Function *function)
{
    if (function->visited) {
        function->recursive |= !function->ordered;
        return;
    }
    function->visited = true;
    FOR_EACH_INSTRUCTION(at, &function->body) {
        Function *callee = callee_of(graph, at);
        if (callee)
            put_in_order(graph, callee);
    }
    function->ordered = true;
    graph->order[graph->ordered++] = function;
}

/* Whether it has no frame on the stack, and leaves only by returning. */
static bool is_simple(const Function *function)
{
    FOR_EACH_INSTRUCTION(at, &function->body) {
        const Operation *operation = &at->operation;
        if ((operation->kind == LEAVE && !operation_is(operation, "ret")) ||
            operation->writes == EVERYWHERE || text_starts(operation->first, "__SP") ||
            text_starts(operation->second, "__SP"))
            return false;
    }
    return saves_are_plain(&function->body);
}

/* Gives each call and return in the function what is known of its other end. */
static void connect(const Graph *graph, Function *function)
{
    FOR_EACH_INSTRUCTION(at, &function->body) {
        const Function *callee = callee_of(graph, at);
        if (callee) {
            at->operation.reads = callee->reads;
            at->operation.writes = callee->writes;
        } else if (operation_is(&at->operation, "ret") && !function->open) {
            at->operation.reads = function->needed;
        }
    }
    find_live_places(&function->body);
}

static void summarise(Function *function)
{
    if (!function->simple)
        return;
    const Instruction *start = function->body.first->next;
    Places saved = 0, reads = 0, writes = FLAGS;
    for (; is_save(start); start = start->next)
        saved |= start->operation.reads;
    uint32_t accesses = 0;
    for (const Instruction *at = start; at->operation.kind != END; at = at->next) {
        if (at->operation.kind != LEAVE)
            reads |= at->operation.reads;
        if (at->operation.kind != POP)
            writes |= at->operation.writes | (at->operation.kind == FIXED ? MEMORY : 0);
        accesses += at->operation.variable != NULL;
    }
    /* Later passes take Z: for the return address in shared saves, and as a base. */
    if (saved & (saved - 1) || accesses >= ACCESSES_FOR_A_BASE)
        writes |= PAIR(REGISTER_Z);
    function->writes = writes & ~saved & ~PLACE(REGISTER_ZERO);
    function->reads = (start->live & (reads | function->writes) & ~FLAGS) | ALWAYS_LIVE;
}

static bool pass_needs_on(const Graph *graph, Function *function)
{
    bool grew = false;
    connect(graph, function);
    FOR_EACH_INSTRUCTION(at, &function->body) {
        Function *callee = callee_of(graph, at);
        if (callee) {
            grew |= (at->next->live & ~callee->needed) != 0;
            callee->needed |= at->next->live;
        }
    }
    return grew;
}

/* Needs pass down the calls and reads pass up them, so both grow from nothing until they agree. */
static void find_needs(const Graph *graph, Places kept)
{
    for (size_t i = 0; i < graph->count; i++)
        graph->functions[i].needed = ALWAYS_LIVE | kept;
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < graph->count; i++) {
            connect(graph, graph->order[i]);
            summarise(graph->order[i]);
        }
        for (size_t i = graph->count; i--;)
            grew |= pass_needs_on(graph, graph->order[i]);
    }
}

static void improve(const Graph *graph, Function *function)
{
    Program *body = &function->body;
    connect(graph, function);
    do
        tidy(body);
    while (fold_known_values(body) || join_registers(body));
    if (!function->simple)
        return;
    leave_saved_registers(body);
    drop_saves(body, function->open ? EVERYWHERE : function->needed);
    find_live_places(body);
    summarise(function);
}

void optimise_across_calls(Program *program)
{
    Graph graph = {0};
    list_functions(&graph, program);
    graph.order = memory_zeroed((graph.count + 1) * sizeof(Function *));
    find_open_functions(&graph, program);
    for (size_t i = 0; i < graph.count; i++) {
        Function *function = &graph.functions[i];
        put_in_order(&graph, function);
        if (strcmp(function->name, "main") == 0 && !function->recursive)
            remove_frame_of_main(&function->body);
        function->simple = !function->recursive && is_simple(function);
        function->open |= !function->simple;
        end_locals_on_entry(&function->body, program->location_lists);
    }
    /* A function may take any register that its callers do not need, since they come later, and
     * will see that it did. They have the first pick of Y, which is worth more to them. */
    for (int32_t round = 0; round < ROUNDS; round++) {
        find_needs(&graph, round ? 0 : PAIR(REGISTER_Y));
        for (size_t i = 0; i < graph.count; i++)
            improve(&graph, graph.order[i]);
    }
    /* The passes that follow do not look across calls, so they may take nothing more. */
    find_needs(&graph, 0);
    for (size_t i = 0; i < graph.count; i++) {
        Function *function = &graph.functions[i];
        function->needed |= REGISTERS & ~function->writes;
        connect(&graph, function);
    }
    free(graph.functions);
    free(graph.order);
}
