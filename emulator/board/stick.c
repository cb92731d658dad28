#include "emulator/board/stick.h"

#include "hw/board.h"

enum { SUPPLY_UV = BOARD_SUPPLY_MV * 1000, PIN_PULL_UP_OHMS = 35000 };
/* RESET's typical pull-up is a transistor. This line fits its curve (datasheet Figure 22-17). */
enum { TYPICAL_RESET_OHMS = 46000, TYPICAL_RESET_UV = SUPPLY_UV - 295000 };
enum {
    LEFT_DOWN = BOARD_SWITCH_LEFT | BOARD_SWITCH_DOWN,
    RIGHT_UP = BOARD_SWITCH_RIGHT | BOARD_SWITCH_UP,
};

/* A point that resistors tie to several voltages. */
typedef struct Node {
    double microamps, siemens;
} Node;

static void tie(Node *node, uint32_t ohms, uint32_t standard_ohms, double microvolts)
{
    double siemens = 1.0 / (ohms ? ohms : standard_ohms);
    node->microamps += microvolts * siemens;
    node->siemens += siemens;
}

static double settled_microvolts(const StickParts *parts, Axis axis, bool pulled_up, uint8_t held)
{
    Node node = {0};
    if (!held)
        return SUPPLY_UV;
    tie(&node, parts->pull_up_ohms, BOARD_LADDER_PULL_UP_OHMS, SUPPLY_UV);
    if (held & LEFT_DOWN)
        tie(&node, parts->left_down_ohms, BOARD_LADDER_LEFT_DOWN_OHMS, 0);
    if (held & RIGHT_UP)
        tie(&node, parts->right_up_ohms, BOARD_LADDER_RIGHT_UP_OHMS, 0);
    if (axis == AXIS_X)
        tie(&node, parts->reset_pull_up_ohms, TYPICAL_RESET_OHMS,
            parts->reset_pull_up_ohms ? SUPPLY_UV : TYPICAL_RESET_UV);
    else if (pulled_up)
        tie(&node, 0, PIN_PULL_UP_OHMS, SUPPLY_UV);
    return node.microamps / node.siemens;
}

void stick_move(Stick *stick, uint64_t time, uint8_t switches)
{
    static const uint8_t switches_of[AXIS_COUNT] = {BOARD_SWITCH_LEFT | BOARD_SWITCH_RIGHT,
                                                    BOARD_SWITCH_UP | BOARD_SWITCH_DOWN};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        uint8_t held = switches & switches_of[axis];
        if (held != stick->held[axis]) {
            stick->held_before[axis] = stick->held[axis];
            stick->held[axis] = held;
            stick->moved_at[axis] = time;
        }
    }
}

uint32_t stick_microvolts(const Stick *stick, const StickParts *parts, Axis axis, bool pulled_up,
                          uint64_t time)
{
    double level = settled_microvolts(parts, axis, pulled_up, stick->held[axis]);
    double elapsed_us = (double)(time - stick->moved_at[axis]) * 1e6 / BOARD_CLOCK_HZ;
    if (elapsed_us < parts->settle_us) {
        double before = settled_microvolts(parts, axis, pulled_up, stick->held_before[axis]);
        if (before < level)
            level = before + (level - before) * elapsed_us / parts->settle_us;
    }
    return (uint32_t)level;
}
