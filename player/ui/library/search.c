#include "player/ui/library/search.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/path.h"
#include "player/ui/draw/font.h"

/* A game whose title or credit holds the first is also found by the rest. All are folded. */
static const char *const COMMON_NAMES[][2] = {
    {"astrobarrier", "shootinggallery penguin"},
    {"batbonanza", "pong tennis"},
    {"bullsandcows", "mastermind wordle safe logic"},
    {"dinogame", "dinosaur trex runner"},
    {"flappybird", "puffin onebutton"},
    {"fourinarow", "connectfour connect4"},
    {"frogger", "crossyroad"},
    {"gilbertinthedownland", "pitfall junglehunt tarzan swing platformer"},
    {"jumpslime", "platformer celeste meatboy"},
    {"meteorstorm", "asteroids helicopter"},
    {"nohzdyve", "nosedive parachute"},
    {"numberplace", "sudoku"},
    {"oroboros", "snake"},
    {"tinyarena", "doom wolfenstein 3d"},
    {"tinyarkanoid", "breakout"},
    {"tinybert", "qbert"},
    {"tinybike", "excitebike racing"},
    {"tinybomber", "bomberman"},
    {"tinyddug", "digdug"},
    {"tinydoc", "drmario doctormario"},
    {"tinydungeon", "rpg crawler"},
    {"tinyfi", "beatemup fighting kungfu karate streetfighter"},
    {"tinygilbert", "platformer"},
    {"tinyinvaders", "spaceinvaders"},
    {"tinylander", "lunarlander moon"},
    {"tinymania", "pacmania pacman rabbit bunny"},
    {"tinyminez", "minesweeper"},
    {"tinymissile", "missilecommand"},
    {"tinymorpion", "tictactoe noughtsandcrosses"},
    {"tinypacman", "maze"},
    {"tinypipe", "mariobros platformer"},
    {"tinyplaque", "plaqueattack"},
    {"tinyrog", "roguelike rpg crawler tactics"},
    {"tinysquest", "seaquest submarine"},
    {"tinytrick", "icehockey"},
    {"tinytris", "tetris"},
    {"wrenrollercoaster", "tinywings"},
};

/* Letters of other alphabets, which the font lacks, are kept as they are. */
static void add_folded(Buffer *out, const char *text, bool keeps_spaces)
{
    const size_t start = out->size;
    buffer_add(out, text, strlen(text));
    char *to = out->bytes + start;
    while (*text) {
        const char *from = text;
        const char character = font_take(&text);
        const uint8_t first = (uint8_t)*from;
        if (isalnum(character) || (keeps_spaces && character == ' ')) {
            *to++ = (char)tolower(character);
        } else if (first > 0xc3 && first != 0xe2) {
            memcpy(to, from, (size_t)(text - from));
            to += text - from;
        }
    }
    *to = '\0';
    out->size = (size_t)(to - out->bytes);
}

char *search_fold(const char *text)
{
    Buffer folded = {0};
    add_folded(&folded, text, false);
    return folded.bytes;
}

static char *terms_of(const char *title, const char *kind, const char *credit, const char *name)
{
    const char *const texts[] = {title, kind, credit, name};
    Buffer terms = {0};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        add_folded(&terms, texts[i], false);
        buffer_add(&terms, " ", 1);
    }
    for (size_t i = 0; i < COUNT_OF(COMMON_NAMES); i++) {
        if (strstr(terms.bytes, COMMON_NAMES[i][0]))
            buffer_format(&terms, "%s ", COMMON_NAMES[i][1]);
    }
    return terms.bytes;
}

char *search_terms_of_game(const GameEntry *game)
{
    char *names = memory_format("%s %s", game->id, game->classics);
    char *terms = terms_of(game->title, game->kind, game->credit, names);
    free(names);
    return terms;
}

char *search_terms_of_file(const char *title, const char *kind, const char *credit,
                           const char *path)
{
    char *stem = path_stem(path), *terms = terms_of(title, kind, credit, stem);
    free(stem);
    return terms;
}

/* Each word ends in a NUL, and an empty one follows the last. */
char *search_words(const char *query)
{
    Buffer folded = {0}, words = {0};
    add_folded(&folded, query, true);
    for (const char *at = folded.bytes; *(at += strspn(at, " "));) {
        const size_t length = strcspn(at, " ");
        buffer_format(&words, "%.*s%c", (int)length, at, '\0');
        at += length;
    }
    buffer_add(&words, "", 1);
    buffer_free(&folded);
    return words.bytes;
}

bool search_matches(const char *terms, const char *words)
{
    while (*words && strstr(terms, words))
        words += strlen(words) + 1;
    return !*words;
}
