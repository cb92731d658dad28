/* Cuts asset files into blocks, and bakes each. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "tools/baker/baker.h"

typedef struct Kind {
    const char *keyword;
    bool (*bake)(FILE *out, Block *block, Error *error);
} Kind;

static const Kind KINDS[] = {{"sprite", bake_sprite}, {"map", bake_map}, {"tune", bake_tune}};

static const Kind *kind_of(const char *line)
{
    const size_t length = strcspn(line, " \t");
    for (const Kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        if (length == strlen(kind->keyword) && strncasecmp(line, kind->keyword, length) == 0)
            return kind;
    }
    return NULL;
}

/* What the rows under a heading are made of. All zeros where `//` is always a comment. */
typedef struct Cells {
    const char *legend; /* of a map, if it has a slash */
    size_t width;       /* 0 before the first row */
} Cells;

static size_t word_length(const char *word)
{
    return strcspn(word, " \t");
}

static const char *next_word(const char *word)
{
    word += word_length(word);
    return word + strspn(word, " \t");
}

static bool only_cells(const char *word, const Cells *cells)
{
    return strspn(word, cells->legend) >= word_length(word);
}

/* A word as wide as a row counts as one even with a wrong cell, so that the slip is reported. */
static bool starts_comment(const char *word, const Cells *cells)
{
    if (strncmp(word, "//", 2) != 0)
        return false;
    if (!cells->legend)
        return true;
    if (word_length(word) == 2)
        return cells->width > 2 || cells->width == 1 || !only_cells(next_word(word), cells);
    return !only_cells(word, cells) && word_length(word) != cells->width;
}

static char *next_line(TextReader *reader, const Cells *cells)
{
    char *line = text_line(reader);
    while (line && starts_comment(line, cells))
        line = text_line(reader);
    for (char *at = line; at && *at; at++) {
        const char *after = at + strspn(at, " \t");
        if (after > at && starts_comment(after, kind_of(line) ? &(Cells){0} : cells)) {
            *at = '\0';
            break;
        }
    }
    return line;
}

char *uncommented_line(TextReader *reader)
{
    return next_line(reader, &(Cells){0});
}

bool is_name(const char *word)
{
    for (const char *at = word; at && *at; at++) {
        if (!isalnum((uint8_t)*at) && *at != '_')
            return false;
    }
    return word && isalpha((uint8_t)*word);
}

/* Leaves `*line` at the next heading. */
static bool bake_block(FILE *out, TextReader *reader, char **line, Error *error)
{
    const Kind *kind = kind_of(*line);
    if (!kind)
        return TEXT_FAIL(reader, error, "expected sprite, map or tune; a comment starts with //");
    Block block = {.path = reader->name, .heading_line = reader->line, .options = *line};
    text_word(&block.options);
    block.name = text_word(&block.options);
    if (!is_name(block.name))
        return TEXT_FAIL(reader, error, "a %s needs a name of letters, digits and _",
                         kind->keyword);
    Cells cells = {0};
    if (kind->bake == bake_map && strchr(block.options, '/'))
        cells.legend = block.options;
    while ((*line = next_line(reader, &cells)) && !kind_of(*line)) {
        if (!cells.width)
            cells.width = word_length(*line);
        block.lines = memory_resize(block.lines, (block.line_count + 1) * sizeof(Line));
        block.lines[block.line_count++] = (Line){*line, reader->line};
    }
    /* So that the compiler reports a name used twice at its place in the asset file. */
    fprintf(out, "#line %u ", block.heading_line);
    emit_string(out, block.path, strlen(block.path));
    fputc('\n', out);
    const bool done = kind->bake(out, &block, error);
    free(block.lines);
    return done;
}

static bool bake_file(FILE *out, const char *path, Error *error)
{
    TextReader reader;
    char *text = text_load(&reader, path, BAKER_MAX_FILE_BYTES, error);
    bool done = text;
    for (char *line = done ? uncommented_line(&reader) : NULL; done && line;) {
        if (*line)
            done = bake_block(out, &reader, &line, error);
        else
            line = uncommented_line(&reader);
    }
    free(text);
    return done;
}

/* Stored in every save: FNV-1a folded to 16 bits, and never what a blank EEPROM holds. */
static uint32_t tag_of(const char *id)
{
    uint32_t hash = 2166136261U;
    for (; *id; id++)
        hash = (hash ^ (uint8_t)*id) * 16777619U;
    return hash % 0xfffe + 1;
}

bool bake_assets(FILE *out, char **words, size_t count, Error *error)
{
    if (!count)
        return FAIL(error, "give the game's id, or - for none");
    const char *id = strcmp(words[0], "-") == 0 ? NULL : words[0];
    fputs("#pragma once\n#include \"gameworld/machineDependent.h\"\n", out);
    if (id) {
        char *symbol = game_symbol(id);
        fprintf(out, "#define GAME_SYMBOL %s\n#define GAME_TAG %u\n", symbol, tag_of(id));
        free(symbol);
    }
    const char *about = NULL;
    for (size_t i = 1; i < count; i++) {
        if (strcmp(path_name(words[i]), "about.txt") == 0)
            about = words[i];
        else if (!bake_file(out, words[i], error))
            return false;
    }
    return !about || bake_lesson(out, about, error);
}
