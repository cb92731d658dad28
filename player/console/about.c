#include "player/console/about.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "player/console/published.h"

enum { TITLE, KIND, AFTER, CREDIT, AUTHOR, HELP, FIELDS };
static const char *const KEYS[FIELDS] = {"title", "kind", "after", "credit", "author", "help"};

void about_set(char field[ABOUT_FIELD_BYTES], const char *text)
{
    size_t length = strlen(text);
    if (length >= ABOUT_FIELD_BYTES) {
        length = ABOUT_FIELD_BYTES - 1;
        while (length && (text[length] & 0xc0) == 0x80)
            length--;
    }
    for (size_t i = 0; i < length; i++)
        field[i] = (char)((uint8_t)text[i] < ' ' || text[i] == '\177' ? ' ' : text[i]);
    field[length] = '\0';
}

/* Frees `text`. */
static void give_field(char field[ABOUT_FIELD_BYTES], char *text)
{
    about_set(field, text);
    free(text);
}

static void cut_suffix(char *name, const char *suffix)
{
    if (strlen(name) > strlen(suffix) && path_has_extension(name, suffix))
        name[strlen(name) - strlen(suffix)] = '\0';
}

void about_name(About *about, const char *path)
{
    about_set(about->title, path_name(path));
    cut_suffix(about->title, path_has_extension(about->title, ".elf") ? ".elf" : ".hex");
    cut_suffix(about->title, ".ino");
    about->kind[0] = about->credit[0] = about->help[0] = '\0';
}

void about_image(About *about, const char *path, const Owner *owner)
{
    const Published *published = published_find(owner->image_name);
    about_name(about, path);
    if (published) {
        about_set(about->title, published->title);
        about_set(about->kind, published->kind);
        give_field(about->credit, memory_format("By %s", published->author));
    } else if (owner->game) {
        /* The file's name tells this build from the game itself. */
        about_set(about->kind, owner->game->kind);
        about_set(about->credit, owner->game->credit);
        about_set(about->help, owner->game->help);
    }
}

static void cut_comment(char *line)
{
    for (char *at = line; (at = strstr(at, "//")); at += 2) {
        if (at == line || strchr(" \t", at[-1])) {
            while (at > line && strchr(" \t", at[-1]))
                at--;
            *at = '\0';
            return;
        }
    }
}

/* Other lines are for the baker, or for people. */
static void read_fields(TextReader *reader, const char *fields[FIELDS])
{
    for (char *line; (line = text_line(reader));) {
        cut_comment(line);
        const char *key = text_key(&line);
        for (size_t i = 0; key && i < FIELDS; i++) {
            if (!*fields[i] && strcasecmp(key, KEYS[i]) == 0)
                fields[i] = line;
        }
    }
}

static void take_credit(About *about, const char *const fields[FIELDS])
{
    const bool names_author = !*fields[CREDIT] && *fields[AUTHOR];
    char *credit =
        memory_format("%s%s", names_author ? "by " : "", fields[names_author ? AUTHOR : CREDIT]);
    if (*fields[AFTER])
        give_field(about->credit,
                   memory_format("After %s%s%s", fields[AFTER], *credit ? ", " : "", credit));
    else if (*credit)
        about_set(about->credit, credit);
    if (strncmp(about->credit, "by ", strlen("by ")) == 0)
        about->credit[0] = 'B';
    free(credit);
}

void about_read(About *about, const Owner *owner, char *text, size_t size, bool shared)
{
    Error error;
    TextReader reader;
    if (shared && (owner->game || published_find(owner->image_name)))
        return;
    if (!text_open(&reader, "about.txt", text, size, &error)) {
        about_set(about->help, error.text);
        return;
    }
    const char *fields[FIELDS] = {"", "", "", "", "", ""};
    read_fields(&reader, fields);
    for (size_t i = 0; i < FIELDS; i++) {
        if (!text_is_utf8(fields[i]))
            fields[HELP] = "about.txt: not UTF-8, so some letters are lost; save it as UTF-8";
    }
    if (*fields[TITLE]) {
        give_field(about->title, shared ? memory_format("%s (%s)", fields[TITLE], about->title)
                                        : memory_format("%s", fields[TITLE]));
    }
    if (*fields[KIND])
        about_set(about->kind, fields[KIND]);
    for (char *letter = about->kind; *letter; letter++)
        *letter = (char)tolower((uint8_t)*letter);
    if (*fields[HELP])
        about_set(about->help, fields[HELP]);
    take_credit(about, fields);
}
