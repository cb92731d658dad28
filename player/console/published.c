#include "player/console/published.h"

#include <string.h>

#include "base/memory.h"

/* The board is held with its stick at the bottom. */
enum { PORTRAIT = 3 };

static const Published IMAGES[] = {
    /* From phoenixbozo/TinyJoypad. */
    {"image-0ae99474b0c5695d", "Tiny Arkanoid", "arcade", "Daniel C", PORTRAIT},
    {"image-4e6d7c9e1a7c95ba", "Tiny Bert", "arcade", "Daniel C", 0},
    {"image-139fd51a98363286", "Tiny Bike", "sport", "Daniel C", 0},
    {"image-4249c2a23735ef94", "Tiny Bomber", "arcade", "Daniel C", 0},
    {"image-23c6a007d30fc995", "Tiny DDug", "arcade", "Daniel C", 0},
    {"image-85f0beb38e8440b9", "Tiny Doc", "puzzle", "Daniel C", 0},
    {"image-1fdb7384fa09d48d", "Tiny Gilbert", "adventure", "Daniel C", 0},
    {"image-027568937ae9cb13", "Tiny Invaders", "shooter", "Daniel C", 0},
    {"image-a3248417aa3605ef", "Tiny Missile", "shooter", "Daniel C", 0},
    {"image-64c2f203dd3231fd", "Tiny Morpion", "puzzle", "Daniel C", 0},
    {"image-a1e2c31f1696ce1d", "Tiny Pacman", "arcade", "Daniel C", PORTRAIT},
    {"image-6fbeb7dea5df8a71", "Tiny Pinball", "arcade", "Daniel C", PORTRAIT},
    {"image-d1a2bff2afa896eb", "Tiny Pipe", "arcade", "Daniel C", 0},
    {"image-676b721d9a03fe5a", "Tiny Plaque", "shooter", "Daniel C", 0},
    {"image-81101b87183bc0ba", "Tiny SQuest", "shooter", "Daniel C", 0},
    {"image-9331efc84428067d", "Tiny Trick", "sport", "Daniel C", 0},
    {"image-a97aba28809ad821", "Tiny Tris", "puzzle", "Daniel C", 0},
    {"image-2c9b57ed4e777950", "TinyJoypad Test", "tool", "Daniel C", 0},
    {"image-0b534cd13df1f4f3", "VU Meter", "tool", "Daniel C", 0},
    /* From obono/TinyJoypadWorks. */
    {"image-df00c0ec7c6d3782", "2048", "puzzle", "Obono", 0},
    {"image-83cab523d3a8cdf1", "Hollow Seeker", "reflex", "Obono", 0},
    {"image-32decbdb11a83f30", "NumberPlace", "puzzle", "Obono", 0},
    {"image-9e3280ae82b88a61", "Test Tool", "tool", "Obono", 0},
    /* From Lorandil's Tiny-invaders-v4.2, TinyDungeon and TinyMinez. */
    {"image-a6854142f8f3fe28", "Tiny Invaders 4.2", "shooter", "Daniel C / Sven B / Lorandil", 0},
    {"image-db1ae8ec0ec532a1", "Tiny Dungeon 2.2.1", "adventure", "Sven B / Lorandil", 0},
    {"image-8e6ac9dd9da65c06", "Tiny Dungeon 2.2.0", "adventure", "Sven B / Lorandil", 0},
    {"image-9239f430d8828d6e", "Tiny Dungeon 2.1.3", "adventure", "Sven B / Lorandil", 0},
    {"image-18e4737c54d4d323", "Tiny Dungeon 2.0", "adventure", "Sven B / Lorandil", 0},
    {"image-8559bf6d12b61486", "Tiny Dungeon 1.1", "adventure", "Sven B / Lorandil", 0},
    {"image-c300cbd840b893be", "Tiny Dungeon (2023)", "adventure", "Sven B / Lorandil", 0},
    {"image-9c704aff6a138d40", "Tiny Minez", "puzzle", "Sven B / Lorandil", 0},
    {"image-8a64ab4bc5020dac", "Tiny Minez", "puzzle", "Sven B / Lorandil", 0},
};

const Published *published_find(const char *image_name)
{
    for (size_t i = 0; i < COUNT_OF(IMAGES); i++) {
        if (strcmp(IMAGES[i].image_name, image_name) == 0)
            return &IMAGES[i];
    }
    return NULL;
}

uint8_t published_turns(const char *image_name)
{
    const Published *published = published_find(image_name);
    return published ? published->turns : 0;
}
