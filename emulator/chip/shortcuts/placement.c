#include <string.h>

#include "emulator/chip/chip.h"
#include "emulator/chip/opcodes.h"

enum { MOST_AT_ONCE = 2, LOWEST_JUMP = 0xc000 };

/* Pure code has to make some memos before it can pay. */
static const Credit first_credit[] = {[LOOP_COUNTDOWN] = {.left = 200, .least = 200},
                                      [LOOP_PURE] = {.left = 8000, .least = 1000},
                                      [LOOP_WAIT] = {.left = 200, .least = 200},
                                      [LOOP_TIMEOUT] = {.left = 2000, .least = 2000}};

static bool has_room(const Chip *chip)
{
    return chip->shortcuts.count + MOST_AT_ONCE <= MAX_SHORTCUTS;
}

/* A trap is one word, so it cannot stand for a longer instruction that may be skipped. */
static bool can_trap(const Chip *chip, uint32_t head)
{
    const Core *core = &chip->core;
    uint16_t before = core_word(core, head - 2);
    return has_room(chip) && !core_is_trap(core, head) && !opcode_has_address(before) &&
           !(opcode_skips(before) && opcode_has_address(core_word(core, head)));
}

static Shortcut *add(Chip *chip, uint32_t head, LoopKind kind)
{
    Shortcuts *shortcuts = &chip->shortcuts;
    Shortcut *shortcut = &shortcuts->list[shortcuts->count++];
    *shortcut = (Shortcut){.credit = first_credit[kind],
                           .kind = kind,
                           .head = (uint16_t)head,
                           .pure.keys = EVERY_PLACE};
    uint16_t *link = &shortcuts->number_at[head / 2];
    while (*link)
        link = &shortcuts->list[*link - 1].next;
    *link = (uint16_t)shortcuts->count;
    core_trap(&chip->core, head);
    return shortcut;
}

/* The last that was placed there, if it is pure. */
static Pure *pure_at(Shortcuts *shortcuts, uint32_t head)
{
    Shortcut *last = NULL;
    for (uint32_t number = shortcuts->number_at[head / 2]; number; number = last->next)
        last = &shortcuts->list[number - 1];
    return last && last->kind == LOOP_PURE ? &last->pure : NULL;
}

static void place_loop(Chip *chip, uint32_t head, uint32_t end)
{
    const Core *core = &chip->core;
    Countdown countdown;
    if (countdown_find(core, head, &countdown)) {
        add(chip, head, LOOP_COUNTDOWN)->countdown = countdown;
        return;
    }
    if (wait_find(core, head, end))
        add(chip, head, timeout_find(core, head, end) ? LOOP_TIMEOUT : LOOP_WAIT);
    if (end - head < 2 * BODY_WORDS)
        add(chip, head, LOOP_PURE)->pure.span = (uint16_t)((end - head) / 2 + 1);
}

/* A second jump back may be of the same loop or of one around it, so both readings get a try. */
static void widen_loop(Chip *chip, uint32_t head)
{
    const Pure *narrow = pure_at(&chip->shortcuts, head);
    if (narrow && narrow->span < BODY_WORDS && has_room(chip))
        add(chip, head, LOOP_PURE)->pure.span = BODY_WORDS;
}

/* For the loops whose jump back is of so many bytes. */
static void place_loops(Chip *chip, uint32_t least, uint32_t most)
{
    for (uint32_t end = 0; end < BOARD_FLASH_BYTES; end += 2) {
        const uint16_t opcode = core_word(&chip->core, end);
        if (opcode < LOWEST_JUMP)
            continue;
        const Effects effects = effects_of(opcode, 0);
        const uint32_t head = end + 2 * (uint32_t)effects.jump;
        if (!effects.jumps || head > end || end - head < least || end - head > most)
            continue;
        if (can_trap(chip, head))
            place_loop(chip, head, end);
        else
            widen_loop(chip, head);
    }
}

/* A function that is also jumped back to is remembered whole. */
static void place_function(Chip *chip, uint32_t head)
{
    Pure *loop = pure_at(&chip->shortcuts, head);
    if (loop)
        loop->span = 0;
    else if (can_trap(chip, head))
        add(chip, head, LOOP_PURE);
}

void shortcuts_place(Chip *chip)
{
    Shortcuts *shortcuts = &chip->shortcuts;
    if (shortcuts->count)
        memset(shortcuts, 0, offsetof(Shortcuts, memos));
    memos_clear(&shortcuts->memos);
    place_loops(chip, 0, LONGEST_BODY);
    place_loops(chip, LONGEST_BODY + 1, BOARD_FLASH_BYTES);
    for (uint32_t call = 0; call < BOARD_FLASH_BYTES; call += 2) {
        const uint16_t opcode = core_word(&chip->core, call);
        if (opcode_calls(opcode) && opcode != OPCODE_RCALL_NEXT)
            place_function(chip, (call + 2 + 2 * (opcode & 0xfffU)) % BOARD_FLASH_BYTES);
    }
}
