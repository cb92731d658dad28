/* The `controls` and `player` lines of about.txt, which a game's ready moment shows. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "host/files/file.h"
#include "tools/baker/baker.h"

enum { MOST_LINES = 2, MOST_LETTERS = 31, LETTER_WIDTH = 4, WIDTH_BESIDE_PLAYER = 103 };

typedef struct Lesson {
    const char *lines[MOST_LINES], *player;
    size_t line_count, letters;
    int64_t frame;
    uint32_t player_line;
} Lesson;

static bool read_controls(Lesson *lesson, const TextReader *reader, char *text, Error *error)
{
    const size_t letters = strlen(text);
    if (lesson->line_count == MOST_LINES)
        return TEXT_FAIL(reader, error, "a third controls line; the screen has room for two");
    for (char *at = text; *at; at++) {
        *at = *at == '\t' ? ' ' : (char)toupper((uint8_t)*at);
        if (!small_font_has(*at))
            return TEXT_FAIL(reader, error, "the font has only " SMALL_FONT_HAS);
    }
    if (!letters || letters > MOST_LETTERS)
        return TEXT_FAIL(reader, error, "a controls line has 1 to %d characters", MOST_LETTERS);
    lesson->lines[lesson->line_count++] = text;
    if (letters > lesson->letters)
        lesson->letters = letters;
    return true;
}

static bool read_player(Lesson *lesson, const TextReader *reader, char *text, Error *error)
{
    if (lesson->player)
        return TEXT_FAIL(reader, error, "a second player line; keep one");
    lesson->player = text_word(&text);
    lesson->player_line = reader->line;
    const char *frame = text_word(&text);
    if (!is_name(lesson->player) || (frame && !text_number(frame, 0, 127, &lesson->frame)) ||
        text_word(&text))
        return TEXT_FAIL(reader, error, "give the player's sprite, and perhaps a frame's number");
    return true;
}

/* The compiler knows the sprite, and reports these at the player line. */
static void emit_player_checks(FILE *out, const Lesson *lesson, const char *path)
{
    fprintf(out, "#line %u ", lesson->player_line);
    emit_string(out, path, strlen(path));
    fprintf(out,
            "\n_Static_assert(%s_WIDTH + %zu <= %d, \"the controls are too long to fit beside this "
            "sprite\"); _Static_assert(%d < %s_FRAMES, \"the sprite has no such frame\");\n",
            lesson->player, lesson->letters * LETTER_WIDTH, WIDTH_BESIDE_PLAYER, (int)lesson->frame,
            lesson->player);
}

static void emit_lesson(FILE *out, const Lesson *lesson)
{
    for (size_t i = 0; i < lesson->line_count; i++) {
        fprintf(out, "static ROM const char GAME_CONTROLS_%zu[] __attribute__((unused)) = ", i);
        emit_string(out, lesson->lines[i], strlen(lesson->lines[i]));
        fputs(";\n", out);
    }
    fprintf(out, "#undef GAME_LESSON\n#define GAME_LESSON .lesson = {GAME_CONTROLS_0, %s, %zu, ",
            lesson->line_count > 1 ? "GAME_CONTROLS_1" : "0", lesson->letters);
    if (lesson->player)
        fprintf(out, "%s, %d, %s_WIDTH, %s_HEIGHT},\n", lesson->player, (int)lesson->frame,
                lesson->player, lesson->player);
    else
        fputs("0, 0, 0, 0},\n", out);
}

bool bake_lesson(FILE *out, const char *path, Error *error)
{
    Lesson lesson = {0};
    TextReader reader;
    char *text = text_load(&reader, path, BAKER_MAX_FILE_BYTES, error);
    bool done = text;
    for (char *line; done && (line = uncommented_line(&reader));) {
        const char *key = text_key(&line);
        if (key && strcasecmp(key, "controls") == 0)
            done = read_controls(&lesson, &reader, line, error);
        else if (key && strcasecmp(key, "player") == 0)
            done = read_player(&lesson, &reader, line, error);
    }
    if (done && lesson.player && !lesson.line_count)
        done = FAIL(error, "%s: a player line needs a controls line", path);
    if (done && lesson.player)
        emit_player_checks(out, &lesson, path);
    if (done && lesson.line_count)
        emit_lesson(out, &lesson);
    free(text);
    return done;
}
