/* The compactor: avr-gcc's assembly for a whole image in, the same program in fewer bytes out.
 * docs/architecture.md says what it does and what it leaves alone. */
#ifndef TOOLS_COMPACTOR_PROGRAM_H
#define TOOLS_COMPACTOR_PROGRAM_H

#include <stdio.h>

#include "base/text.h"

/* What an instruction reads or writes: bit n is register n, and then come these. */
typedef uint64_t Places;
#define PLACE(number) ((Places)1 << (number))
#define PAIR(low) ((Places)3 << (low))
#define CARRY PLACE(32)
#define ZERO PLACE(33)
#define SIGNS PLACE(34)
#define TRANSFER PLACE(35)
#define FLAGS (CARRY | ZERO | SIGNS | TRANSFER)
/* Each named byte of RAM has one of these bits; a pointer may reach them all. */
enum { FIRST_MEMORY_PLACE = 36, MEMORY_PLACES = 64 - FIRST_MEMORY_PLACE };
#define MEMORY (~(Places)0 << FIRST_MEMORY_PLACE)
#define EVERYWHERE (~(Places)0)
enum { REGISTER_X = 26, REGISTER_Y = 28, REGISTER_Z = 30 };

typedef enum Kind {
    PLAIN,
    POP,
    FIXED,  /* touches the hardware or the stack, so nothing moves past it */
    SKIP,   /* may skip the next instruction, which is then "guarded" */
    BRANCH, /* to `target`, on a flag */
    JUMP,   /* to `target` */
    CALL,
    LEAVE, /* a return, or a jump out of the function */
    END,   /* no instruction: the end of a function */
} Kind;

/* Every string is interned, so equal strings are one pointer. */
typedef struct Operation {
    const char *name, *first, *second;
    struct Instruction *target;
    Kind kind;
    Places reads, writes;
    /* The byte of RAM that an lds or sts names. */
    const char *variable;
    int32_t offset;
} Operation;

typedef struct Instruction {
    Operation operation;
    struct Instruction *previous, *next;
    char *preamble;   /* the labels and directives before it, which carry the debugging data */
    uint32_t entries; /* branches and jumps to it */
    bool pinned;      /* reached in ways that cannot be seen: a function's start, a switch's case */
    bool hot;         /* in a loop that makes no calls */
    Places live;      /* what is read later, from just before it */
    uint32_t mark;    /* for the use of one pass at a time */
} Instruction;

/* One list of all the functions, from an END to an END. Shared routines come last. */
typedef struct Program {
    Instruction *first, *last;
    Instruction *shared; /* the END before the shared routines */
    uint32_t routines;
} Program;

#define FOR_EACH_INSTRUCTION(at, program)                                                          \
    for (Instruction * (at) = (program)->first->next; (at) != (program)->last; (at) = (at)->next)

/* operation.c */
const char *intern(const char *text, size_t length);
const char *intern_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* False if it is not an instruction that avr-gcc writes. Absent operands are "". */
bool operation_decode(Operation *operation, const char *name, const char *first,
                      const char *second);
Operation operation_of(const char *name, const char *first, const char *second);
Operation operation_jump(Instruction *target);
bool operation_is(const Operation *operation, const char *name);
bool operations_equal(const Operation *one, const Operation *other);
/* The branch or skip on the opposite condition; false for cpse, which has none. */
bool operation_invert(Operation *operation);
/* Whether it is an lds or sts of the variable that lives in registers. */
bool operation_is_resident(const Operation *operation);
uint32_t operation_words(const Operation *operation);
/* Reads NAME, NAME+2, NAME+2-1 and the like. */
bool address_read(const char *text, size_t length, const char **variable, int32_t *offset);

/* The variable that firmware/CMakeLists.txt reserves registers for. */
#define RESIDENT_VARIABLE "pen"
enum { RESIDENT_REGISTER = 2, RESIDENT_BYTES = 2 };

/* program.c */
void text_append(char **text, const char *more);
/* Whatever reached `at` now runs `operation` first. `at` holds it, and the rest moves down. */
void instruction_insert(Instruction *at, Operation operation);
void instruction_replace(Instruction *at, Operation operation);
/* Whatever reached `at` now reaches the next. Returns the one before. */
Instruction *instruction_remove(Program *program, Instruction *at);
/* Adds a shared routine before `next`, and returns the call that runs it. */
Operation routine_add(Program *program, Instruction *next, const Operation *operations,
                      size_t count);
bool is_guarded(const Instruction *at);
bool is_entered(const Instruction *at);
bool falls_through(const Instruction *at);
/* Returns how many of the two places it filled. */
size_t successors(const Instruction *at, Instruction *after[2]);

/* analysis.c */
void find_live_places(Program *program);
void find_hot_loops(Program *program);

/* A function that holds anything unfamiliar is kept as text. */
void program_read(Program *program, TextReader *reader);
void program_write(Program *program, FILE *out);

void share_register_saves(Program *program);
void tidy(Program *program);
void use_base_pointers(Program *program);
void share_sequences(Program *program, int32_t least_words_saved);

#endif
