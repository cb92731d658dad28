/* The table of games in a port, with their metadata and demos. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "tools/baker/baker.h"

enum { TITLE, AFTER, CREDIT, HELP, KIND, ALSO, FIELDS, MAX_FIELD_BYTES = 200 };
static const char *const KEYS[FIELDS] = {"title", "after", "credit", "help", "kind", "also"};

typedef struct About {
    const char *folder, *id;
    char fields[FIELDS][MAX_FIELD_BYTES + 1];
} About;

static bool read_field(About *about, const TextReader *reader, char *line, Error *error)
{
    const char *key = text_key(&line);
    /* bake_lesson() reads these two. */
    if (!key || strcasecmp(key, "controls") == 0 || strcasecmp(key, "player") == 0)
        return true;
    size_t field = 0;
    while (field < FIELDS && strcasecmp(key, KEYS[field]) != 0)
        field++;
    if (field == FIELDS)
        return TEXT_FAIL(reader, error,
                         "'%s' is not title, kind, after, also, credit, help, controls or player",
                         key);
    if (*about->fields[field])
        return TEXT_FAIL(reader, error, "a second %s line; keep one", KEYS[field]);
    if (strlen(line) > MAX_FIELD_BYTES)
        return TEXT_FAIL(reader, error, "longer than %d bytes", MAX_FIELD_BYTES);
    for (char *tab = line; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    for (char *letter = line; field == KIND && *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    memcpy(about->fields[field], line, strlen(line));
    return true;
}

static bool read_about(About *about, const char *folder, Error *error)
{
    *about = (About){.folder = folder, .id = path_name(folder)};
    char *path = memory_format("%s/about.txt", folder);
    TextReader reader;
    char *text = text_load(&reader, path, BAKER_MAX_FILE_BYTES, error);
    bool done = text;
    for (char *line; done && (line = uncommented_line(&reader));)
        done = read_field(about, &reader, line, error);
    if (done && !(*about->fields[TITLE] && *about->fields[HELP]))
        done = FAIL(error, "%s: needs a title line and a help line", path);
    free(text);
    free(path);
    return done;
}

static int by_title(const void *a, const void *b)
{
    return strcasecmp(((const About *)a)->fields[TITLE], ((const About *)b)->fields[TITLE]);
}

static void emit_field(FILE *out, const char *text)
{
    emit_string(out, text, strlen(text));
    fputs(",\n", out);
}

/* Frees `path`. */
static bool emit_demo(FILE *out, char *path, Error *error)
{
    TextReader reader;
    char *text = text_load(&reader, path, BAKER_MAX_FILE_BYTES, error);
    const bool done = text;
    if (done)
        emit_field(out, text);
    free(text);
    free(path);
    return done;
}

static bool emit_entry(FILE *out, const About *about, Error *error)
{
    const char *after = about->fields[AFTER], *credit = about->fields[CREDIT];
    char *whole_credit = *after ? memory_format("After %s%s%s", after, *credit ? ", " : "", credit)
                                : memory_format("%s", credit);
    char *classics = memory_format("%s;%s", after, about->fields[ALSO]);
    const char *const texts[] = {about->id,    about->fields[TITLE], classics,
                                 whole_credit, about->fields[HELP],  about->fields[KIND]};
    fputs("{\n", out);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        emit_field(out, texts[i]);
    free(whole_credit);
    free(classics);
    if (!emit_demo(out, memory_format("%s/demo.txt", about->folder), error))
        return false;
    char *symbol = game_symbol(about->id);
    fprintf(out, ".native = &%s},\n", symbol);
    free(symbol);
    return true;
}

bool bake_catalogue(FILE *out, char **folders, size_t count, Error *error)
{
    About *abouts = memory_zeroed(count * sizeof(About));
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        done = read_about(&abouts[i], folders[i], error);
    qsort(abouts, count, sizeof(About), by_title);
    fputs("#include \"player/console/catalogue.h\"\n", out);
    for (size_t i = 0; done && i < count; i++) {
        char *symbol = game_symbol(abouts[i].id);
        fprintf(out, "extern const struct Game %s;\n", symbol);
        free(symbol);
    }
    fprintf(out, "const size_t CATALOGUE_SIZE = %zu;\nconst GameEntry CATALOGUE[] = {\n", count);
    for (size_t i = 0; done && i < count; i++)
        done = emit_entry(out, &abouts[i], error);
    fputs("};\n", out);
    free(abouts);
    return done;
}
