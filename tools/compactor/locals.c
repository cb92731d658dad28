/* Once values have changed registers, the compiler's record of where each local lives is true only
 * on entry. Its later ranges are made empty, so that a debugger shows nothing in place of a lie. */
#include <stdlib.h>
#include <string.h>

#include "tools/compactor/program.h"

/* A range may also last until .LFEn, the function's end. Those now end at .LHEn, unless they start
 * at an .LCFI label: such a range says where the frame is, which does not change. */
static void redirect_ranges(Instruction *lists, const char *function_end)
{
    bool is_of_frame = false;
    for (; lists; lists = lists->next) {
        for (char *line = lists->preamble, *end; line && (end = strchr(line, '\n'));
             line = end + 1) {
            if (text_starts(line, ".section"))
                return;
            char *operand = line + strcspn(line, "\t\n");
            if (!is_of_frame && text_starts(operand, function_end))
                operand[strlen("\t.L")] = 'H';
            is_of_frame = text_starts(operand, "\t.LCFI");
        }
    }
}

void end_locals_on_entry(const Program *body, Instruction *lists)
{
    Instruction *horizon = after_prologue(body)->next;
    char *labels = NULL;
    for (Instruction *at = horizon; at != body->last->next; at = at->next)
        remove_lines(at->preamble, ".LVL", &labels);
    const char *end = strstr(body->last->preamble, ".LFE");
    if (end) {
        const int number_length = (int)strcspn(end += strlen(".LFE"), ":");
        text_append(&labels, intern_format(".LHE%.*s:\n", number_length, end));
        redirect_ranges(lists, intern_format("\t.LFE%.*s\n", number_length, end));
    }
    text_append(&labels, horizon->preamble);
    free(horizon->preamble);
    horizon->preamble = labels;
}
