#include "emulator/chip/shortcuts/footprint.h"

enum { LOADED = 1, STORED = 2 };
enum { RETURN_BYTES = 2, MOST_ACCESSES = 4 };

static const Places all_flags = (Places)UINT8_MAX << FIRST_FLAG;

static uint32_t pair_at(const Core *core, uint32_t address)
{
    return (uint32_t)(core->data[address] | core->data[address + 1] << 8);
}

static void use_places(Footprint *footprint, Places reads, Places writes)
{
    footprint->inputs |= reads & ~footprint->outputs;
    footprint->outputs |= writes;
}

static void load(Footprint *footprint, const Core *core, uint32_t address)
{
    if (footprint->saved[address])
        footprint->inputs |= (Places)1 << (footprint->saved[address] - 1);
    if (!footprint->uses[address]) {
        footprint->uses[address] = LOADED;
        footprint->cells[footprint->load_count++] =
            (Cell){(uint16_t)address, core->data[address], false};
    }
}

static void store(Footprint *footprint, uint32_t address)
{
    if (!(footprint->uses[address] & STORED))
        footprint->stored[footprint->store_count++] = (uint16_t)address;
    footprint->uses[address] |= STORED;
    footprint->saved[address] = 0;
}

/* A register that is only saved and restored is neither an input nor an output. */
static bool use_stack(Footprint *footprint, const Core *core, const Action *action)
{
    const bool grows = action->deed == DEED_PUSHES || action->deed == DEED_CALLS;
    const uint32_t size = action->deed >= DEED_CALLS ? RETURN_BYTES : 1;
    const uint32_t first = pair_at(core, SPL) + 1 - (grows ? size : 0);
    if (first < RAM_START || first > RAM_END - size)
        return false;
    for (uint32_t address = SPL; address <= SPL + 1; address++) {
        load(footprint, core, address);
        store(footprint, address);
    }
    const uint8_t number = (uint8_t)__builtin_ffsll((int64_t)(action->reads | action->writes));
    if (action->deed == DEED_PUSHES && !(action->reads & footprint->outputs)) {
        store(footprint, first);
        footprint->saved[first] = number;
    } else if (action->deed == DEED_POPS && footprint->saved[first] == number) {
        footprint->outputs &= ~action->writes;
    } else {
        for (uint32_t address = first; address < first + size; address++) {
            if (grows)
                store(footprint, address);
            else
                load(footprint, core, address);
        }
        use_places(footprint, action->reads, action->writes);
    }
    return true;
}

uint32_t footprint_address(const Core *core, const Action *action)
{
    return (action->pointer ? pair_at(core, action->pointer) : 0) + (uint32_t)action->offset;
}

static bool use_data(Footprint *footprint, const Core *core, const Action *action)
{
    const uint32_t address = footprint_address(core, action);
    const bool loads = action->deed != DEED_STORES;
    if (pin_memo_covers(address)) {
        footprint->inputs |= PLACE_PINS;
        if (address == PINB && loads)
            store(footprint, address);
    } else if (address == SREG) {
        use_places(footprint, loads ? all_flags : PLACE_INTERRUPT_FLAG, loads ? 0 : all_flags);
        store(footprint, address);
    } else if (address < SPL || address >= RAM_END) {
        return false;
    } else if (loads) {
        load(footprint, core, address);
    } else {
        store(footprint, address);
    }
    use_places(footprint, action->reads, action->writes);
    return true;
}

bool footprint_add(Footprint *footprint, const Core *core, const Action *action)
{
    if (action->deed == DEED_COMPUTES) {
        use_places(footprint, action->reads, action->writes);
        return true;
    }
    if (action->deed == DEED_OTHER || footprint->load_count + MOST_ACCESSES > MOST_LOADS ||
        footprint->store_count + MOST_ACCESSES > MOST_STORES)
        return false;
    return (action->deed >= DEED_PUSHES ? use_stack : use_data)(footprint, core, action);
}

static bool is_unchanged(const Footprint *footprint, Cell cell)
{
    for (uint32_t index = 0; index < footprint->load_count && !cell.saves; index++)
        if (footprint->cells[index].address == cell.address)
            return footprint->cells[index].value == cell.value;
    return false;
}

void footprint_finish(Footprint *footprint, const Core *core, Memo *memo)
{
    memo->inputs = footprint->inputs;
    memo->outputs = footprint->outputs;
    memo->after = memos_values(core);
    memo->cells = footprint->cells;
    memo->load_count = (uint8_t)footprint->load_count;
    for (uint32_t index = 0; index < footprint->store_count; index++) {
        const uint16_t address = footprint->stored[index];
        const uint8_t saved = footprint->saved[address];
        const Cell cell = {address, (uint8_t)(saved ? saved - 1 : core->data[address]), saved};
        if (!(footprint->uses[address] & LOADED) || !is_unchanged(footprint, cell))
            footprint->cells[memo->load_count + memo->store_count++] = cell;
    }
}
