/* A `folder`, `game` or `file` line starts a record, and the lines after it belong to it. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "player/ui/library/contents.h"

static bool is_hex_digit(char character)
{
    return character && strchr(TEXT_HEX_DIGITS, character);
}

static char *unescaped(char *text)
{
    char *to = strchr(text, '%');
    for (const char *from = to; from && *from; from++) {
        char byte = *from;
        if (byte == '%' && is_hex_digit(from[1]) && is_hex_digit(from[2])) {
            byte = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        }
        *to++ = byte;
    }
    if (to)
        *to = '\0';
    return text;
}

/* Windows copies a path with quotes around it. */
static char *path_in(char *value)
{
    const size_t length = strlen(value);
    if (length < 2 || value[0] != '"' || value[length - 1] != '"')
        return unescaped(value);
    value[length - 1] = '\0';
    return unescaped(memmove(value, value + 1, length - 1));
}

/* Whatever the line reader would trim, cut at, or take for a space. */
static bool needs_escape(const char *text, const char *at)
{
    const bool at_edge = at == text || !at[1];
    return (uint8_t)*at < ' ' || *at == '%' || (at_edge && strchr(" :=\"", *at)) ||
           (at[0] == '\xc2' && at[1] == '\xa0');
}

static void write_text(Buffer *out, const char *key, const char *text)
{
    if (!*text)
        return;
    buffer_add(out, key, strlen(key));
    buffer_add(out, " ", 1);
    for (const char *at = text; *at;) {
        const char *plain = at;
        while (*at && !needs_escape(text, at))
            at++;
        buffer_add(out, plain, (size_t)(at - plain));
        if (*at)
            buffer_format(out, "%%%02X", (uint8_t)*at++);
    }
    buffer_add(out, "\n", 1);
}

static void write_unknown(Buffer *out, const Buffer *unknown)
{
    if (unknown->size)
        buffer_add(out, unknown->bytes, unknown->size);
}

static void write_file(Buffer *out, const Entry *entry)
{
    write_text(out, "\nfile", entry->path);
    if (entry->image[0]) {
        write_text(out, "image", entry->image);
        write_text(out, "title", entry->title);
        write_text(out, "kind", entry->kind);
        write_text(out, "credit", entry->credit);
        write_text(out, "help", entry->help);
    }
    buffer_format(out, "added %u\n%s%s", entry->added, entry->removed ? "removed\n" : "",
                  entry->bad ? "unplayable\n" : "");
}

static void write_entry(Buffer *out, const Entry *entry)
{
    if (entry->path)
        write_file(out, entry);
    else if (entry->favourite || entry->played || entry->unknown.size)
        write_text(out, "\ngame", entry->game->id);
    if (entry->favourite)
        buffer_format(out, "favourite\n");
    if (entry->played)
        buffer_format(out, "played %u\n", entry->played);
    write_unknown(out, &entry->unknown);
}

void contents_write(const Contents *contents, Buffer *text)
{
    buffer_format(text, "version %d\n", CONTENTS_VERSION);
    write_unknown(text, &contents->unknown);
    for (const char *folder = NULL; (folder = buffer_next_string(&contents->folders, folder));)
        write_text(text, "folder", folder);
    for (size_t i = 0; i < contents->count; i++)
        write_entry(text, &contents->entries[i]);
}

static bool is(const char *key, const char *word)
{
    return (*key | ' ') == *word && strcasecmp(key, word) == 0;
}

static uint32_t read_count(const char *value)
{
    int64_t number = 0;
    return text_number(value, 0, INT32_MAX, &number) ? (uint32_t)number : 0;
}

static void read_about(char **field, char *value)
{
    char line[ABOUT_FIELD_BYTES];
    about_set(line, unescaped(value));
    entry_set(field, line);
}

static bool read_file_line(Entry *entry, const char *key, char *value)
{
    if (is(key, "image") && strlen(value) < sizeof entry->image)
        memmove(entry->image, value, strlen(unescaped(value)) + 1);
    else if (is(key, "title") && *value)
        read_about(&entry->title, value);
    else if (is(key, "kind"))
        read_about(&entry->kind, value);
    else if (is(key, "credit"))
        read_about(&entry->credit, value);
    else if (is(key, "help"))
        read_about(&entry->help, value);
    else if (is(key, "added"))
        entry->added = read_count(value);
    else if (is(key, "removed"))
        entry->removed = true;
    else if (is(key, "unplayable"))
        entry->bad = true;
    else
        return false;
    return true;
}

static bool read_entry_line(Entry *entry, const char *key, char *value)
{
    if (is(key, "favourite") || is(key, "favorite"))
        entry->favourite = true;
    else if (is(key, "played"))
        entry->played = read_count(value);
    else
        return entry->path && read_file_line(entry, key, value);
    return true;
}

/* The games come first, since the files are not yet settled among them. */
static Entry *find_game(const Contents *contents, const char *id)
{
    for (Entry *entry = contents->entries; entry < contents->entries + CATALOGUE_SIZE; entry++) {
        if (strcasecmp(entry_key(entry), id) == 0)
            return entry;
    }
    return NULL;
}

/* Returns the entry whose record goes on after this line, or NULL. */
static Entry *read_line(Contents *contents, Entry *entry, const char *key, char *value)
{
    if (is(key, "file"))
        return *path_in(value) ? contents_append(contents, entry_of_file(value)) : NULL;
    if (is(key, "folder")) {
        if (*path_in(value))
            buffer_add_string(&contents->folders, value);
        return NULL;
    }
    if (is(key, "game")) {
        entry = find_game(contents, value);
        if (entry)
            return entry;
    }
    const char *between = !*value ? "" : strchr(":=", *value) ? ":" : " ";
    if (!entry || !read_entry_line(entry, key, value))
        buffer_format(entry ? &entry->unknown : &contents->unknown, "%s%s%s\n", key, between,
                      value);
    return entry;
}

bool contents_parse(Contents *contents, const char *name, char *text, size_t size, Error *error)
{
    TextReader reader;
    if (!text_open(&reader, name, text, size, error))
        return false;
    bool versioned = false;
    Entry *entry = NULL;
    for (char *line; (line = text_line(&reader));) {
        const char *key = text_key(&line);
        if (!key || !*key || (!versioned && *key == '#'))
            continue;
        if (versioned)
            entry = read_line(contents, entry, key, line);
        else if (!is(key, "version") || !text_number(line, 1, INT32_MAX, &contents->version))
            return TEXT_FAIL(&reader, error, "a library starts with the line 'version 1'");
        versioned = true;
    }
    contents_settle(contents);
    return true;
}
