/* The asset baker: readable art, levels and tunes in, C out. docs/assets.md has the formats. */
#ifndef TOOLS_BAKER_BAKER_H
#define TOOLS_BAKER_BAKER_H

#include <stdio.h>

#include "base/text.h"

enum { BAKER_MAX_FILE_BYTES = 1 << 20, ASSET_MAX_BYTES = 8192 };

typedef struct Line {
    char *text;
    uint32_t number;
} Line;

/* One asset: its heading, and the lines under it without their comments. */
typedef struct Block {
    const char *path;
    uint32_t heading_line;
    const char *name;
    char *options;
    Line *lines;
    size_t line_count;
} Block;

/* The next line that is not only a comment, without the comment at its end. */
char *uncommented_line(TextReader *reader);
/* Letters, digits and _, starting with a letter; NULL is not a name. */
bool is_name(const char *word);

#define SMALL_FONT_HAS "letters, digits and + , - . / : ; < = > ? !"
bool small_font_has(char character);

#define BLOCK_FAIL(block, line_number, error, ...)                                                 \
    TEXT_FAIL((&(TextReader){.name = (block)->path, .line = (line_number)}), error, __VA_ARGS__)

/* Pictures of one size, as one character a cell. */
typedef struct Grid {
    size_t width, height, frames;
    char *cells;
} Grid;

/* Frames stand side by side, and a blank line starts more of them. */
bool grid_read(Grid *grid, const Block *block, const char *alphabet, Error *error);
/* White is '#', black is 'o' if anything is transparent, and the rest is '.'. */
bool grid_read_png(Grid *grid, const char *path, size_t frames, Error *error);
char *grid_cell(const Grid *grid, size_t frame, size_t x, size_t y);

typedef struct Bytes {
    uint8_t values[ASSET_MAX_BYTES];
    size_t count; /* may pass the capacity, which emit_asset() reports */
} Bytes;

void bytes_add(Bytes *bytes, size_t value);
bool emit_asset(FILE *out, const Block *block, const Bytes *bytes, Error *error);
void emit_grid_size(FILE *out, const Block *block, const Grid *grid, const char *frames_suffix);
void emit_string(FILE *out, const char *bytes, size_t size);

bool bake_sprite(FILE *out, Block *block, Error *error);
bool bake_map(FILE *out, Block *block, Error *error);
bool bake_tune(FILE *out, Block *block, Error *error);
/* `path` is an about.txt. It names a sprite, so it is baked last. */
bool bake_lesson(FILE *out, const char *path, Error *error);
/* The first word is the game's id, or - for assets that belong to no game; the rest are files. */
bool bake_assets(FILE *out, char **words, size_t count, Error *error);
bool bake_catalogue(FILE *out, char **folders, size_t count, Error *error);
/* The one path is a game's preprocessed source. Refuses its mistakes, or writes its text.c. */
bool bake_check(FILE *out, char **paths, size_t count, Error *error);
/* `paths` are ID.bin and ID.symbols files. */
bool bake_images(FILE *out, char **paths, size_t count, Error *error);
bool bake_symbols(FILE *out, char **paths, size_t count, Error *error);
/* "game_" and the id as a C name, for the caller to free. */
char *game_symbol(const char *id);

#endif
