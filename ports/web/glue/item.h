/* A game or an image in the gallery. The script holds its address. */
#ifndef PORTS_WEB_GLUE_ITEM_H
#define PORTS_WEB_GLUE_ITEM_H

#include "player/console/about.h"
#include "player/ui/menu/preview.h"

typedef struct Item {
    Target target;
    Owner owner;
    About about;
    char *terms;      /* what a search looks in */
    Preview *preview; /* NULL until it is first seen */
} Item;

/* As the player has set it up. */
MachineConfig item_machine(const Item *item);
/* The next preview starts afresh. */
void item_end_preview(Item *item);

#endif
