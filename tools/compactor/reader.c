/* Assembly text into instructions. All else in the text is kept, in the preambles. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tools/compactor/program.h"

typedef struct Label {
    const char *name;
    size_t index; /* of the instruction that it stands before */
} Label;

/* The function being read. The last of its instructions is the one still to come. */
typedef struct Function {
    char *text, *tables;
    Instruction **instructions;
    size_t count;
    Label *labels;
    size_t label_count;
    bool in_table, in_inline_assembly, unfamiliar;
} Function;

static void append_line(char **text, const char *line)
{
    text_append(text, line);
    text_append(text, "\n");
}

static Instruction *coming(const Function *function)
{
    return function->instructions[function->count - 1];
}

static void await_instruction(Function *function)
{
    function->instructions =
        memory_resize(function->instructions, ++function->count * sizeof(Instruction *));
    function->instructions[function->count - 1] = memory_zeroed(sizeof(Instruction));
    coming(function)->operation.kind = END;
}

static const char *trimmed(const char *text, size_t length)
{
    for (; length && isspace((uint8_t)*text); length--)
        text++;
    while (length && isspace((uint8_t)text[length - 1]))
        length--;
    return intern(text, length);
}

static void read_instruction(Function *function, const char *line)
{
    const size_t end = strcspn(line, ";"), gap = strcspn(line, " \t;"), comma = strcspn(line, ",;");
    const char *name = intern(line, gap);
    const char *first = trimmed(line + gap, comma > gap ? comma - gap : 0);
    const char *second = trimmed(line + comma + (comma < end), end - comma - (comma < end));
    Operation *operation = &coming(function)->operation;
    function->unfamiliar |= !operation_decode(operation, name, first, second) || strchr(line, '$');
    /* Inline assembly may count its cycles, so it stays as written. */
    if (function->in_inline_assembly && !operation_is(operation, "lpm")) {
        if (operation->kind == PLAIN && !operation->variable)
            operation->kind = FIXED;
        function->unfamiliar |= operation->kind != FIXED && operation->kind != BRANCH;
    }
    await_instruction(function);
}

/* `.text` or `.section .text.NAME`, and not the table of a switch. */
static bool names_code(const char *line)
{
    const char *name = text_starts(line, ".section") ? strchr(line + 1, '.') : line;
    return name && text_starts(name, ".text");
}

static void read_line(Function *function, const char *line)
{
    if (text_starts(line, ".section") || text_starts(line, ".text"))
        function->in_table = !names_code(line);
    if (text_starts(line, "/* #"))
        function->in_inline_assembly = text_starts(line, "/* #APP");
    const size_t word = strcspn(line, " \t:");
    if (function->in_table) {
        append_line(&function->tables, line);
    } else if (line[word] == ':') {
        function->labels = memory_resize(function->labels, ++function->label_count * sizeof(Label));
        function->labels[function->label_count - 1] =
            (Label){intern(line, word), function->count - 1};
        function->unfamiliar |=
            function->in_inline_assembly && !text_starts(line, ".L") && !isdigit((uint8_t)*line);
        append_line(&coming(function)->preamble, intern(line, word + 1));
        line += word + 1;
        line += strspn(line, " \t");
    }
    if (!function->in_table && isalpha((uint8_t)*line)) {
        read_instruction(function, line);
        return;
    }
    function->unfamiliar |= function->in_inline_assembly && *line == '.' &&
                            !text_starts(line, ".loc") && !text_starts(line, ".file");
    if (*line)
        append_line(&coming(function)->preamble, line);
}

/* `.+4` is a distance in bytes from the end of the instruction. */
static Instruction *at_distance(const Function *function, size_t from, int64_t bytes)
{
    const bool backwards = bytes < 0;
    size_t index = from + 1;
    while (backwards ? bytes < 0 && index > 0 : bytes > 0 && index < function->count - 1) {
        const Operation *passed = &function->instructions[backwards ? --index : index++]->operation;
        const int64_t size = operation_is_resident(passed) ? 4 : 2 * operation_words(passed);
        bytes += backwards ? size : -size;
    }
    return bytes ? NULL : function->instructions[index];
}

/* `1b` is the last label 1 so far, and `1f` the next. */
static Instruction *find_target(const Function *function, size_t from, const char *name)
{
    if (name[0] == '.' && name[1] != 'L')
        return at_distance(function, from, strtol(name + 1, NULL, 10));
    const bool numbered = isdigit((uint8_t)*name), backwards = numbered && strchr(name, 'b');
    name = intern(name, strlen(name) - numbered);
    Instruction *found = NULL;
    for (const Label *label = function->labels; label < function->labels + function->label_count;
         label++) {
        if (label->name == name &&
            (!numbered || (backwards ? label->index <= from : !found && label->index > from)))
            found = function->instructions[label->index];
    }
    return found;
}

static void pin_mentioned_labels(const Function *function, const char *text)
{
    for (; text && (text = strstr(text, ".L")); text++) {
        Instruction *mentioned =
            find_target(function, 0, intern(text, 2 + strspn(text + 2, "0123456789")));
        if (mentioned)
            mentioned->pinned = true;
    }
}

static bool link_instruction(const Function *function, size_t index)
{
    Instruction *at = function->instructions[index];
    Operation *operation = &at->operation;
    pin_mentioned_labels(function, operation->second);
    /* -mcall-prologues comes back to the label 1. */
    Instruction *resumed =
        strstr(operation->second, "gs(1f)") ? find_target(function, index, "1f") : NULL;
    if (resumed)
        resumed->pinned = true;
    const Kind next = function->instructions[index + 1]->operation.kind;
    if (operation->kind == SKIP)
        return next != BRANCH && next != SKIP && next != END;
    const bool local = *operation->first == '.' || isdigit((uint8_t)*operation->first);
    if (operation->kind == CALL)
        return !local;
    if (operation->kind != BRANCH && !(operation->kind == LEAVE && local))
        return true;
    Instruction *target = find_target(function, index, operation->first);
    Operation linked = operation->kind == BRANCH ? *operation : operation_jump(target);
    linked.first = linked.second;
    linked.target = target;
    instruction_replace(at, linked);
    /* A jump to the next instruction is there to pass time. */
    return target && (linked.kind == BRANCH || target != function->instructions[index + 1]);
}

/* Adds the function to the program, as instructions if it can, and starts afresh. */
static void finish_function(Program *program, Function *function)
{
    for (size_t i = 0; i + 1 < function->count && !function->unfamiliar; i++)
        function->unfamiliar = !link_instruction(function, i);
    pin_mentioned_labels(function, function->tables);
    if (function->unfamiliar)
        text_append(&program->last->preamble, function->text);
    function->instructions[0]->pinned = true;
    for (size_t i = 0; i < function->count; i++) {
        Instruction *at = function->instructions[i];
        if (function->unfamiliar) {
            free(at->preamble);
            free(at);
        } else {
            at->previous = program->last;
            program->last = program->last->next = at;
        }
    }
    free(function->text);
    free(function->tables);
    free(function->instructions);
    free(function->labels);
    *function = (Function){0};
}

static void add_end(Program *program)
{
    Instruction *end = memory_zeroed(sizeof *end);
    *end = (Instruction){.operation.kind = END, .previous = program->last};
    *(program->last ? &program->last->next : &program->first) = end;
    program->last = end;
}

void program_read(Program *program, TextReader *reader)
{
    *program = (Program){0};
    add_end(program);
    Function function = {0};
    for (const char *line; (line = text_line(reader));) {
        if (!function.count && text_starts(line, ".type") && strstr(line, "@function"))
            await_instruction(&function);
        if (function.count) {
            append_line(&function.text, line);
            read_line(&function, line);
            if (text_starts(line, ".size") && !function.in_table)
                finish_function(program, &function);
        } else {
            /* Short preambles keep appending quick; the debugging data is most of the file. */
            if (program->last->preamble && strlen(program->last->preamble) > 4096)
                add_end(program);
            append_line(&program->last->preamble, line);
            if (text_starts(line, ".section") && strstr(line, ".debug_loc")) {
                add_end(program);
                program->location_lists = program->last;
            }
            if (text_starts(line, ".size") && strchr(line, ','))
                program->data_bytes += (uint32_t)strtoul(strchr(line, ',') + 1, NULL, 10);
        }
    }
    if (function.count) {
        function.unfamiliar = true;
        finish_function(program, &function);
    }
    add_end(program);
    program->shared = program->last;
    add_end(program);
}
