#include "emulator/chip/shortcuts/slopes.h"

#include "base/memory.h"

/* The first two numbers: whatever does not vary, and the reading. */
enum { STEADY, READING };

static const Places carry = (Places)1 << FIRST_FLAG;

static const struct Arithmetic {
    uint16_t mask, opcode;
    int8_t sign;
    bool immediate;
} arithmetic[] = {
    {0xec00, 0x0c00, 1, false},  /* ADD, ADC */
    {0xec00, 0x0800, -1, false}, /* SBC, SUB */
    {0xec00, 0x0400, -1, false}, /* CPC, CP */
    {0xe000, 0x4000, -1, true},  /* SBCI, SUBI */
    {0xf000, 0x3000, -1, true},  /* CPI */
};

void slopes_start(Slopes *slopes, uint8_t target)
{
    *slopes = (Slopes){.varying = (Places)1 << target,
                       .of_number = {[READING] = 1},
                       .sum = {.number = READING},
                       .ticks = UINT8_MAX};
    slopes->parts[target] = (Part){READING, 0};
}

static Part part_in(const Slopes *slopes, uint32_t place)
{
    return slopes->varying >> place & 1 ? slopes->parts[place] : (Part){STEADY, 0};
}

static void put_part(Slopes *slopes, uint32_t place, Part part)
{
    slopes->parts[place] = part;
    slopes->varying &= ~((Places)1 << place);
    slopes->varying |= (Places)(part.number != STEADY) << place;
}

/* Adds a term's next byte. The reading does not wrap, so any steady bytes may stand above it. */
static bool extend(Term *term, uint8_t width, Part part, uint8_t value)
{
    term->value |= (uint32_t)value << 8 * width;
    if (part.number == STEADY)
        return term->number <= READING;
    return part.number == term->number && part.byte == width;
}

static bool follow_sum(Slopes *slopes, const struct Arithmetic *form, uint32_t opcode,
                       const Effects *effects, const uint8_t *registers)
{
    uint32_t d = (opcode >> 4 & 31) | (form->immediate ? 16 : 0);
    uint32_t r = (opcode >> 5 & 16) | (opcode & 15);
    Part left = part_in(slopes, d), right = form->immediate ? (Part){0} : part_in(slopes, r);
    uint8_t operand = form->immediate ? (opcode >> 4 & 0xf0) | (opcode & 15) : registers[r];
    Sum *sum = &slopes->sum;
    if (!(effects->reads & carry)) {
        if (sum->number == MAX_NUMBERS - 1)
            return false;
        *sum = (Sum){{0, left.number}, {0, right.number}, form->sign, sum->number + 1, 0};
        slopes->of_number[sum->number] =
            slopes->of_number[left.number] + form->sign * slopes->of_number[right.number];
    } else if (!(slopes->varying & carry) || sum->sign != form->sign ||
               sum->width == sizeof sum->left.value) {
        return false;
    }
    if (effects->writes >> d & 1)
        slopes->parts[d] = (Part){sum->number, sum->width};
    slopes->varying |= effects->writes;
    uint8_t width = sum->width++;
    return extend(&sum->left, width, left, registers[d]) &&
           extend(&sum->right, width, right, operand);
}

/* Allows only as many ticks as a number can take without wrapping, at the width of the sum. */
static void keep_in_range(Slopes *slopes, uint32_t value, uint8_t number)
{
    uint32_t most = UINT32_MAX >> (32 - 8 * slopes->sum.width);
    int32_t slope = slopes->of_number[number];
    uint32_t ticks = slope > 0   ? (~value & most) / (uint32_t)slope
                     : slope < 0 ? (value & most) / (uint32_t)-slope
                                 : UINT32_MAX;
    if (ticks < slopes->ticks)
        slopes->ticks = ticks;
}

/* The carry stays as it is until a term or the result wraps. */
static void keep_carry(Slopes *slopes)
{
    const Sum *sum = &slopes->sum;
    keep_in_range(slopes, sum->left.value, sum->left.number);
    keep_in_range(slopes, sum->right.value, sum->right.number);
    keep_in_range(slopes, sum->left.value + (uint32_t)sum->sign * sum->right.value, sum->number);
}

bool slopes_follow(Slopes *slopes, uint16_t opcode, const Effects *effects,
                   const uint8_t registers[FIRST_FLAG])
{
    if (!(effects->reads & slopes->varying)) {
        slopes->varying &= ~effects->writes;
        return true;
    }
    if ((opcode & 0xf807) == 0xf000) { /* BRCS, BRCC */
        keep_carry(slopes);
        return true;
    }
    if ((opcode & 0xfc00) == 0x2c00 || (opcode & 0xff00) == 0x0100) { /* MOV, MOVW */
        for (Places from = effects->reads, to = effects->writes; to; from &= from - 1, to &= to - 1)
            put_part(slopes, (uint32_t)__builtin_ctzll(to),
                     part_in(slopes, (uint32_t)__builtin_ctzll(from)));
        return true;
    }
    for (const struct Arithmetic *form = arithmetic; form < arithmetic + COUNT_OF(arithmetic);
         form++)
        if ((opcode & form->mask) == form->opcode)
            return follow_sum(slopes, form, opcode, effects, registers);
    return false;
}
