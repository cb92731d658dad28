/* Once values have changed registers, the compiler's record of where each local lives is true only
 * on entry. Its later ranges are made empty, so that a debugger shows nothing in place of a lie. */
#include <stdlib.h>
#include <string.h>

#include "tools/compactor/program.h"

/* A range may also last until .LFEn, the function's end. Those now end at .LHEn. */
static void redirect_ranges(Instruction *lists, const char *function_end)
{
    for (; lists; lists = lists->next) {
        char *text = lists->preamble ? lists->preamble : "";
        char *list_end = strstr(text, ".section");
        for (; (text = strstr(text, function_end)) && (!list_end || text < list_end); text++)
            text[2] = 'H';
        if (list_end)
            return;
    }
}

void end_locals_on_entry(const Program *body, Instruction *lists)
{
    Instruction *horizon = body->first->next;
    while (is_save(horizon))
        horizon = horizon->next;
    horizon = horizon->next;
    char *labels = NULL;
    for (Instruction *at = horizon; at != body->last->next; at = at->next)
        remove_lines(at->preamble, ".LVL", &labels);
    const char *end = strstr(body->last->preamble, ".LFE");
    if (end) {
        const int number_length = (int)strcspn(end += strlen(".LFE"), ":");
        text_append(&labels, intern_format(".LHE%.*s:\n", number_length, end));
        redirect_ranges(lists, intern_format(".LFE%.*s\n", number_length, end));
    }
    text_append(&labels, horizon->preamble);
    free(horizon->preamble);
    horizon->preamble = labels;
}
