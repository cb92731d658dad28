/* Instructions into assembly text, with each branch in its shortest form. */
#include <stdlib.h>

#include "base/memory.h"
#include "tools/compactor/program.h"

/* Branches to a jump nearby that goes to the same place, or else round a new one. */
static void extend(Program *program, Instruction *branch)
{
    Operation operation = branch->operation;
    const Operation jump = operation_jump(operation.target);
    FOR_EACH_INSTRUCTION(at, program) {
        if (operations_equal(&at->operation, &jump) && reaches(branch, at)) {
            operation.target = at;
            instruction_replace(branch, operation);
            return;
        }
    }
    if (operation_is(&operation, "brne") && skip_if_equal(branch, &branch->previous->operation)) {
        instruction_replace(branch, jump);
        return;
    }
    operation_invert(&operation);
    operation.target = branch->next;
    instruction_replace(branch, jump);
    instruction_insert(branch, operation);
}

static void extend_far_branches(Program *program)
{
    find_live_places(program);
    for (bool changed = true; changed;) {
        changed = false;
        assign_addresses(program);
        FOR_EACH_INSTRUCTION(at, program) {
            if (at->operation.kind == BRANCH && !reaches(at, at->operation.target)) {
                extend(program, at);
                assign_addresses(program);
                changed = true;
            }
        }
    }
}

static void write_operation(const Operation *operation, FILE *out)
{
    const int32_t resident = RESIDENT_REGISTER + operation->offset;
    if (operation->target)
        fprintf(out, "\t%s .Lat%u\n", operation->name, operation->target->mark);
    else if (operation_is_resident(operation) && operation_is(operation, "lds"))
        fprintf(out, "\tmov %s,r%d\n", operation->first, resident);
    else if (operation_is_resident(operation))
        fprintf(out, "\tmov r%d,%s\n", resident, operation->second);
    else if (operation->kind != END)
        fprintf(out, "\t%s %s%s%s\n", operation->name, operation->first,
                *operation->second ? "," : "", operation->second);
}

void program_write(Program *program, FILE *out)
{
    extend_far_branches(program);
    for (const Instruction *at = program->first; at; at = at->next) {
        /* An END's preamble leaves the function, and another's may enter it. */
        if (at->entries && at->operation.kind == END)
            fprintf(out, ".Lat%u:\n", at->mark);
        fputs(at->preamble ? at->preamble : "", out);
        if (at->entries && at->operation.kind != END)
            fprintf(out, ".Lat%u:\n", at->mark);
        write_operation(&at->operation, out);
        if (at == program->shared && program->routines)
            fputs(".section .text.shared_code,\"ax\",@progbits\n.type shared_code, @function\n"
                  "shared_code:\n.cfi_startproc\n",
                  out);
    }
    if (program->routines)
        fputs(".cfi_endproc\n.size shared_code, .-shared_code\n", out);
}
