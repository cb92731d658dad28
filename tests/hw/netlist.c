#include "tests/hw/netlist.h"

#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tests/support/check.h"

enum { MAX_NODES = 1 << 15, MAX_POINTS = 1024 };

/* An S-expression. A list's word is its first atom, and its children are the rest. */
typedef struct Node {
    const char *word;
    struct Node *child, *next;
} Node;

/* In micrometres. Points with the same name are joined wherever they lie. */
typedef struct Point {
    long x, y;
    const char *name;
    bool taps_wires; /* a junction or a label connects anywhere along a wire */
    size_t parent;
} Point;

typedef struct Sheet {
    Node nodes[MAX_NODES];
    Point points[MAX_POINTS];
    size_t node_count, point_count;
} Sheet;

#define FOR_EACH(node, parent, kind)                                                               \
    for (const Node *(node) = next_of((parent)->child, kind); (node);                              \
         (node) = next_of((node)->next, kind))

/* Ends the atom at `*text` with a NUL, moving it back over the character before to make room. */
static const char *cut_atom(char **text)
{
    char *start = *text;
    const bool quoted = *start == '"';
    char *end = quoted ? start + 1 : start + strcspn(start, " \t\r\n()");
    for (; quoted && *end && *end != '"'; end++)
        end += *end == '\\';
    const size_t size = (size_t)(end - start) - quoted;
    memmove(start - 1, start + quoted, size);
    (start - 1)[size] = '\0';
    *text = end + quoted;
    return start - 1;
}

static Node *parse_node(Sheet *sheet, char **text)
{
    while (isspace((unsigned char)**text))
        ++*text;
    assert_true(**text && sheet->node_count < MAX_NODES);
    const bool list = **text == '(';
    if (**text == ')') {
        ++*text;
        return NULL;
    }
    *text += list;
    Node *node = &sheet->nodes[sheet->node_count++];
    node->word = cut_atom(text);
    for (Node **link = &node->child; list && (*link = parse_node(sheet, text));)
        link = &(*link)->next;
    return node;
}

static const Node *next_of(const Node *node, const char *kind)
{
    while (node && strcmp(node->word, kind) != 0)
        node = node->next;
    return node;
}

static const Node *field(const Node *parent, const char *kind)
{
    const Node *found = next_of(parent->child, kind);
    if (!found)
        abort();
    return found;
}

/* The child of this kind whose first argument is `name`. */
static const Node *named(const Node *parent, const char *kind, const char *name)
{
    FOR_EACH(node, parent, kind) {
        if (strcmp(node->child->word, name) == 0)
            return node;
    }
    abort();
}

static Point place(const Node *coordinates)
{
    return (Point){.x = lround(strtod(coordinates->child->word, NULL) * 1000),
                   .y = lround(strtod(coordinates->child->next->word, NULL) * 1000)};
}

static size_t net_of(const Sheet *sheet, size_t point)
{
    while (sheet->points[point].parent != point)
        point = sheet->points[point].parent;
    return point;
}

static void join(Sheet *sheet, size_t one, size_t other)
{
    sheet->points[net_of(sheet, one)].parent = net_of(sheet, other);
}

static size_t add_point(Sheet *sheet, Point point)
{
    assert_true(sheet->point_count < MAX_POINTS);
    const size_t added = point.parent = sheet->point_count++;
    sheet->points[added] = point;
    for (size_t i = 0; i < added; i++) {
        const Point *other = &sheet->points[i];
        if ((other->x == point.x && other->y == point.y) ||
            (other->name && point.name && strcmp(other->name, point.name) == 0))
            join(sheet, i, added);
    }
    return added;
}

static void add_tap(Sheet *sheet, const Node *node, const char *name)
{
    Point point = place(field(node, "at"));
    point.name = name;
    point.taps_wires = true;
    add_point(sheet, point);
}

static void add_wire(Sheet *sheet, const Node *wire)
{
    const Node *ends = field(wire, "pts")->child;
    const Point from = place(ends), to = place(ends->next);
    const size_t start = add_point(sheet, from);
    join(sheet, start, add_point(sheet, to));
    for (size_t i = 0; i < start; i++) {
        const Point *at = &sheet->points[i];
        const long ax = from.x - at->x, ay = from.y - at->y, bx = to.x - at->x, by = to.y - at->y;
        if (at->taps_wires && ax * by == ay * bx && ax * bx + ay * by <= 0)
            join(sheet, i, start);
    }
}

/* In a library y points up; on the sheet, down. */
static Point place_pin(const Node *symbol, const Node *pin)
{
    const Node *at = field(symbol, "at");
    const Point origin = place(at);
    Point offset = place(field(pin, "at"));
    for (long turns = strtol(at->child->next->next->word, NULL, 10) / 90; turns > 0; turns--)
        offset = (Point){.x = -offset.y, .y = offset.x};
    return (Point){.x = origin.x + offset.x, .y = origin.y - offset.y};
}

static void copy_name(char *name, const Node *node)
{
    snprintf(name, NETLIST_NAME_BYTES, "%s", node->word);
}

static Part add_symbol(Sheet *sheet, const Node *library, const Node *symbol)
{
    assert_null(next_of(symbol->child, "mirror"));
    const Node *definition = named(library, "symbol", field(symbol, "lib_id")->child->word);
    Part part = {0};
    copy_name(part.reference, named(symbol, "property", "Reference")->child->next);
    copy_name(part.value, named(symbol, "property", "Value")->child->next);
    FOR_EACH(unit, definition, "symbol") {
        FOR_EACH(pin, unit, "pin") {
            const long number = strtol(field(pin, "number")->child->word, NULL, 10);
            const Node *name = field(pin, "name")->child;
            assert_in_range(number, 1, NETLIST_MAX_PINS);
            Point point = place_pin(symbol, pin);
            if (next_of(definition->child, "power") && strcmp(pin->child->word, "power_in") == 0)
                point.name = name->word;
            copy_name(part.pins[number].name, name);
            part.pins[number].net = add_point(sheet, point);
            part.pin_count++;
        }
    }
    return part;
}

void netlist_parse(Netlist *netlist, char *text)
{
    Sheet *sheet = memory_zeroed(sizeof *sheet);
    const Node *root = parse_node(sheet, &text);
    if (!root)
        abort();
    netlist->count = 0;
    FOR_EACH(symbol, root, "symbol") {
        const Part part = add_symbol(sheet, field(root, "lib_symbols"), symbol);
        assert_true(netlist->count < NETLIST_MAX_PARTS);
        if (part.reference[0] != '#')
            netlist->parts[netlist->count++] = part;
    }
    FOR_EACH(label, root, "label")
        add_tap(sheet, label, label->child->word);
    FOR_EACH(junction, root, "junction")
        add_tap(sheet, junction, NULL);
    FOR_EACH(wire, root, "wire")
        add_wire(sheet, wire);
    for (Part *part = netlist->parts; part < netlist->parts + netlist->count; part++) {
        for (size_t i = 1; i <= part->pin_count; i++)
            part->pins[i].net = net_of(sheet, part->pins[i].net);
    }
    free(sheet);
}
