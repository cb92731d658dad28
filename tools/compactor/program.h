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
#define REGISTERS ((Places)UINT32_MAX)
enum { REGISTER_ZERO = 1, REGISTER_X = 26, REGISTER_Y = 28, REGISTER_Z = 30, REGISTER_COUNT = 32 };
enum { UNKNOWN = -1 };

/* The variable that firmware/CMakeLists.txt reserves registers for. */
#define RESIDENT_VARIABLE "pen"
enum { RESIDENT_REGISTER = 2, RESIDENT_BYTES = 2 };
#define FIXED_REGISTERS (PLACE(REGISTER_ZERO) | PAIR(RESIDENT_REGISTER))
#define ALWAYS_LIVE (FIXED_REGISTERS | MEMORY)

/* What avr-gcc allows any call to read and to change. */
#define CONVENTION_READS ((Places)0x03ffff00 | ALWAYS_LIVE)
#define CONVENTION_WRITES ((Places)0xcffc000d | FLAGS | MEMORY)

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

/* One list of all the functions, from an END to an END. Shared routines come last. A `body` is the
 * part of that list that holds one function. */
typedef struct Program {
    Instruction *first, *last;
    Instruction *shared;         /* the END before the shared routines */
    Instruction *location_lists; /* the END whose preamble starts the debugger's, if any */
    uint32_t routines, data_bytes;
} Program;

#define FOR_EACH_INSTRUCTION(at, program)                                                          \
    for (Instruction * (at) = (program)->first->next; (at) != (program)->last; (at) = (at)->next)

/* operands.c */
const char *intern(const char *text, size_t length);
const char *intern_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* One spelling for each byte, so that 255, lo8(-1) and lo8(-(1)) match. */
const char *plain_byte(const char *text);
/* The n of an operand rn, or the lower register of a pointer such as Y+2; else UNKNOWN. */
int32_t register_number(const char *operand);
int32_t pointer_number(const char *operand);
const char *register_name(int32_t number);
/* Reads NAME, NAME+2, NAME+2-1 and the like. */
bool address_read(const char *text, size_t length, const char **variable, int32_t *offset);

/* operation.c */
/* False if it is not an instruction that avr-gcc writes. Absent operands are "". */
bool operation_decode(Operation *operation, const char *name, const char *first,
                      const char *second);
/* Also false, with `operation` unchanged, if the chip cannot do that with these registers. */
bool operation_make(Operation *operation, const char *name, const char *first, const char *second);
Operation operation_of(const char *name, const char *first, const char *second);
Operation operation_jump(Instruction *target);
Operation operation_branch(const char *name, Instruction *target);
bool operation_is(const Operation *operation, const char *name);
bool operations_equal(const Operation *one, const Operation *other);
bool is_copy(const Operation *operation);
/* The branch or skip on the opposite condition; false for cpse, which has none. */
bool operation_invert(Operation *operation);
/* Whether it is an lds or sts of the variable that lives in registers. */
bool operation_is_resident(const Operation *operation);
uint32_t operation_words(const Operation *operation);

/* program.c */
bool text_starts(const char *text, const char *start);
void text_append(char **text, const char *more);
/* Takes out the lines that have this start, and adds them to `removed` if that is given. */
void remove_lines(char *text, const char *start, char **removed);
/* Whatever reached `at` now runs `operation` first. `at` holds it, and the rest moves down. */
void instruction_insert(Instruction *at, Operation operation);
void instruction_replace(Instruction *at, Operation operation);
/* Whatever reached `at` now reaches the next. Returns the one before. */
Instruction *instruction_remove(Program *program, Instruction *at);
/* Adds a shared routine before `next`, and returns the call that runs it. */
Operation routine_add(Program *program, Instruction *next, const Operation *operations,
                      size_t count);
/* Leaves each one's index in its mark, and counts them, with the last END. */
uint32_t number_instructions(const Program *program);
/* The first instruction after the compiler has saved registers and made its frame. */
Instruction *after_prologue(const Program *body);
bool is_guarded(const Instruction *at);
bool is_entered(const Instruction *at);
bool falls_through(const Instruction *at);
/* Returns how many of the two places it filled. */
size_t successors(const Instruction *at, Instruction *after[2]);

/* analysis.c */
void find_live_places(Program *program);
/* The cpse that can stand for the test before this branch, if nothing else needs its flags. */
bool skip_if_equal(const Instruction *branch, Operation *skip);
void find_hot_loops(Program *program);
/* Leaves each instruction's address in its mark. The linker puts functions anywhere, so they are
 * counted as far apart. */
void assign_addresses(Program *program);
bool reaches(const Instruction *branch, const Instruction *target);

/* A function that holds anything unfamiliar is kept as text. */
void program_read(Program *program, TextReader *reader);
void program_write(Program *program, FILE *out);

/* saves.c */
bool is_save(const Instruction *at);
/* Whether it pushes only on entry, and pops just those before each return. */
bool saves_are_plain(const Program *body);
/* Keeps the saves of registers that the function changes and that are `needed` after it. */
void drop_saves(Program *body, Places needed);
void share_register_saves(Program *program);

void optimise_across_calls(Program *program);
/* These two say whether they changed anything. */
bool fold_known_values(Program *body);
bool join_registers(Program *body);
void remove_frame_of_main(Program *body);
void leave_saved_registers(Program *body);
void end_locals_on_entry(const Program *body, Instruction *lists);

void tidy(Program *program);
/* Also makes tail calls, after which a function may leave without returning. */
void tidy_and_shorten(Program *program);
void place_code(Program *program);
void use_base_pointers(Program *program);
void share_sequences(Program *program, int32_t least_words_saved);

#endif
