/* The parts of the library that the menu can show, and the orders that it can show them in. */
#ifndef PLAYER_UI_LIBRARY_SHELF_H
#define PLAYER_UI_LIBRARY_SHELF_H

#include "player/ui/library/contents.h"

enum { SHELVES_MOST = 32, SHELF_NAME_BYTES = 20, SHELF_MOST_RECENT = 30 };

typedef enum ShelfRule {
    SHELF_ALL,
    SHELF_FAVOURITES,
    SHELF_RECENT,
    SHELF_FILES,
    SHELF_BUILT_IN,
    SHELF_KIND
} ShelfRule;

typedef struct Shelf {
    ShelfRule rule;
    char name[SHELF_NAME_BYTES]; /* in lower case; for SHELF_KIND, the kind */
} Shelf;

typedef enum Order {
    ORDER_TITLE,
    ORDER_KIND,
    ORDER_AUTHOR,
    ORDER_PLAYED,
    ORDER_ADDED,
    ORDER_COUNT
} Order;

/* As the menu and settings.txt call them. */
extern const char *const ORDER_NAMES[ORDER_COUNT];

/* An entry, with its place in the order of all titles, from 1. */
typedef struct Row {
    Entry *entry;
    size_t number;
} Row;

/* Returns how many there are. */
size_t shelves_of(const Contents *contents, Shelf shelves[SHELVES_MOST]);
bool shelf_holds(const Shelf *shelf, const Entry *entry);
/* Numbers all that is not removed, in order of title. `rows` has room for every entry. */
size_t rows_of(const Contents *contents, Row *rows);
/* Of rows that are in order of title. */
void rows_sort(Row *rows, size_t count, Order order);

#endif
