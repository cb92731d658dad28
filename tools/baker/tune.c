/* tune NAME [loop]: notes such as C4, F#5:12 or Bb3, and - for a rest. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "gameworld/runtime/sound.h"
#include "tools/baker/baker.h"

enum { DEFAULT_LENGTH = 8, MAX_LENGTH = 127, MAX_LOOP_BYTES = 255 };

static bool read_pitch(const char *word, int64_t *pitch)
{
    static const char KEYS[] = "C D EF G A B";
    *pitch = 0;
    if (strcmp(word, "-") == 0)
        return true;
    const char *key = isalpha((uint8_t)*word) ? strchr(KEYS, toupper(*word)) : NULL;
    if (!key)
        return false;
    const int64_t accidental = (word[1] == '#') - (tolower((uint8_t)word[1]) == 'b');
    int64_t octave = 0;
    if (!text_number(word + 1 + (accidental != 0), 2, 8, &octave))
        return false;
    *pitch = NOTE_C2 + (octave - 2) * 12 + (key - KEYS) + accidental;
    return *pitch >= NOTE_C2 && *pitch <= NOTE_HIGHEST;
}

static bool read_notes(Bytes *bytes, const Block *block, Error *error)
{
    int64_t length = DEFAULT_LENGTH, stored_length = 0;
    for (Line *line = block->lines; line < block->lines + block->line_count; line++) {
        for (char *word; (word = text_word(&line->text));) {
            if (strcmp(word, "|") == 0)
                continue;
            char *colon = strchr(word, ':');
            if (colon && !text_number(colon + 1, 1, MAX_LENGTH, &length))
                return BLOCK_FAIL(block, line->number, error, "'%s': a length is 1 to %d ticks",
                                  word, MAX_LENGTH);
            if (colon)
                *colon = '\0';
            int64_t pitch = 0;
            if (!read_pitch(word, &pitch))
                return BLOCK_FAIL(block, line->number, error,
                                  "'%s' is not a note from C2 to B8, or - for a rest", word);
            if (length != stored_length)
                bytes_add(bytes, (size_t)(TUNE_END + length));
            stored_length = length;
            bytes_add(bytes, (size_t)pitch);
        }
    }
    return bytes->count ||
           BLOCK_FAIL(block, block->heading_line, error, "%s has no notes", block->name);
}

bool bake_tune(FILE *out, Block *block, Error *error)
{
    const bool loops = strcasecmp(block->options + strspn(block->options, " \t"), "loop") == 0;
    if (!loops && text_word(&block->options))
        return BLOCK_FAIL(block, block->heading_line, error,
                          "write tune NAME [loop], with the notes on the lines below");
    Bytes bytes = {.count = 0};
    if (!read_notes(&bytes, block, error))
        return false;
    bytes_add(&bytes, loops ? TUNE_LOOP : TUNE_END);
    if (loops && bytes.count > MAX_LOOP_BYTES)
        return BLOCK_FAIL(block, block->heading_line, error,
                          "a loop is at most %d bytes, and %s is %zu", MAX_LOOP_BYTES, block->name,
                          bytes.count);
    if (loops)
        bytes_add(&bytes, bytes.count);
    return emit_asset(out, block, &bytes, error);
}
